import { by } from '../../hud/index.ts';
import type { LogEntry } from '../../modes/mode.ts';
import { mineText, shotText } from './battle/report.tsx';
import type { GameEvent, Update } from './fragments.ts';

function told(event: GameEvent) {
  switch (event.__typename) {
    case 'ShipsPlaced':
      return event.ready && { seat: event.seat, deed: 'placed the fleet', isNotMove: true };
    case 'MineResolved':
      return { seat: event.seat, deed: mineText(event), isNotMove: false };
    case 'ShotFired':
      return { seat: event.seat, deed: shotText(event), isNotMove: false };
    default:
      return null;
  }
}

/** A line for each fleet, mine and shot. */
export const logOf = ({ game, events }: Update): LogEntry[] =>
  events.flatMap((event) => {
    const line = told(event);
    if (!line) return [];
    const { seat, deed, isNotMove } = line;
    return [{ version: event.version, text: by(game, seat, `${deed}.`), isNotMove }];
  });
