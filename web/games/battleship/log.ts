import { by } from '../../hud/index.ts';
import type { LogEntry } from '../../modes/mode.ts';
import { mineText, shotText } from './battle/report.tsx';
import type { GameEvent, Update } from './fragments.ts';

/** What an event did, to follow its player's name. */
export function textOf(event: GameEvent) {
  if (event.__typename === 'ShotFired') return shotText(event);
  if (event.__typename === 'MineResolved') return mineText(event);
  return event.__typename === 'ShipsPlaced' && event.ready && 'placed the fleet';
}

export const logOf = ({ game, events }: Update, describe = textOf): LogEntry[] =>
  events.flatMap((event) => {
    const text = describe(event);
    if (!text || !('seat' in event)) return [];
    const isNotMove = event.__typename === 'ShipsPlaced';
    return { version: event.version, text: by(game, event.seat, `${text}.`), isNotMove };
  });
