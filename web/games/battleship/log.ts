import type { GameEvent, Update } from '../../play/game.ts';
import type { Entry } from '../../play/hud/log.tsx';
import { by } from '../../play/hud/who.tsx';
import { deedOf, fateOf } from './battle/report.tsx';

function told(event: GameEvent) {
  switch (event.__typename) {
    case 'ShipsPlaced':
      return event.ready && { seat: event.seat, deed: 'placed the fleet', isAside: true };
    case 'MineResolved':
      return { seat: event.seat, deed: fateOf(event), isAside: false };
    case 'ShotFired':
      return { seat: event.seat, deed: deedOf(event), isAside: false };
    default:
      return null;
  }
}

/** A line for each fleet, mine and shot. */
export const storyOf = ({ game, events }: Update): Entry[] =>
  events.flatMap((event) => {
    const line = told(event);
    if (!line) return [];
    const { seat, deed, isAside } = line;
    return [{ version: event.version, text: by(game, seat, `${deed}.`), isAside }];
  });
