import type { GameEvent, Update } from '../battleship/fragments.ts';
import { logOf as logAtSea, textOf } from '../battleship/log.ts';
import { describeRun, runOf } from './run.ts';

function describe(event: GameEvent) {
  const text = textOf(event);
  if (!text || event.__typename !== 'ShotFired' || event.direction === null) return text;
  return `${text} along ${describeRun(runOf(event.target, event.direction))}`;
}

export const logOf = (update: Update) => logAtSea(update, describe);
