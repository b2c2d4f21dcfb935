import type { Expected, Seating } from '../../../engine/rules.ts';
import { ended } from '../../../engine/table/facts.ts';
import type { Seat, Tagged } from '../../../engine/vocabulary.ts';
import { enemyOf, type Position, SEATS, watersOf } from './position.ts';

export const PLACING_MS = 5 * 60_000;

const seating: Seating = { colors: ['#2f6fde', '#e07b1a'], capacity: 2, quorum: 2 };

/** The seats, turns and clocks that Battleship and its variants share. */
export const duel = {
  seating: () => seating,

  /** A draft of a layout. */
  isSideAction: (action: Tagged & { readonly ready?: boolean }) => action.ready === false,

  leave: (_: Position, seat: Seat) => [ended('RESIGNED', enemyOf(seat))],

  timeOut: (position: Position) => {
    const winner =
      position.turn === null
        ? SEATS.find((seat) => watersOf(position, seat).ready)
        : enemyOf(position.turn);
    return [ended('TIMED_OUT', winner ?? null)];
  },

  turnSeconds: ({ setup }: Position) => setup.turnSeconds,

  clockAfter: ({ phase, setup }: Position, fact: Tagged) => {
    if (fact.type === 'GameStarted') return PLACING_MS;
    return phase === 'FIRING' ? setup.turnSeconds * 1000 : null;
  },

  turn: (position: Position) => position.turn,

  expects: (position: Position, seat: Seat): Expected | null => {
    if (position.phase === 'PLACING') return watersOf(position, seat).ready ? null : 'PLACE_SHIPS';
    return position.turn === seat ? 'FIRE' : null;
  },
};
