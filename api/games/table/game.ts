import { type Mode, modes } from '../modes.ts';
import type { Seat, Seating } from '../rules.ts';
import type { Entrant, GameEvent, Result } from './facts.ts';

export type Status = 'NOT_ACTIVE' | 'INITIALIZED' | 'STARTED' | 'ENDED' | 'ABORTED';

export interface Player extends Entrant {
  readonly seat: Seat;
  readonly color: string;
  readonly lastAction: number;
}

export interface Clock {
  readonly deadline: number;
  /** The whole length, which a restart grants again. */
  readonly ms: number;
  /** The version of the event that started it. */
  readonly since: number;
}

export interface KeptSeat {
  readonly seat: Seat;
  readonly accountId: string;
}

/** What is settled when a table opens, before any event. */
export interface Charter {
  readonly id: string;
  readonly mode: Mode;
  readonly settings: unknown;
  readonly hostId: string;
  readonly isPrivate: boolean;
  readonly code: string;
  readonly seed: string;
  readonly commitment: string;
  readonly createdAt: number;
  readonly rematchOf: string | null;
  /** In a rematch, whose each seat is. Empty at any other table. */
  readonly keptSeats: readonly KeptSeat[];
}

/** A game with all of its secrets. It leaves the hall only as a view. */
export interface Game {
  readonly charter: Charter;
  readonly status: Status;
  readonly version: number;
  /** By seat. */
  readonly players: readonly Player[];
  readonly position: unknown;
  readonly clock: Clock | null;
  readonly result: Result | null;
  readonly lastChange: number;
}

/** A game, and the events that one action added to it. */
export interface Change {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

const WAITING_MS = 10 * 60_000;

export function openTable(charter: Charter): Game {
  return {
    charter,
    status: 'NOT_ACTIVE',
    version: 0,
    players: [],
    position: modes[charter.mode].setUp(charter.settings),
    clock: { deadline: charter.createdAt + WAITING_MS, ms: WAITING_MS, since: 0 },
    result: null,
    lastChange: charter.createdAt,
  };
}

export const rulesOf = (game: Game) => modes[game.charter.mode];

export const seatingOf = (game: Game): Seating => rulesOf(game).seating(game.charter.settings);

export const isWaiting = ({ status }: { status: Status }) =>
  status === 'NOT_ACTIVE' || status === 'INITIALIZED';

export const isOver = ({ status }: { status: Status }) =>
  status === 'ENDED' || status === 'ABORTED';

export const playerOf = (game: Game, accountId: string | null): Player | undefined =>
  game.players.find((player) => player.accountId === accountId);

function hasPart(game: Game, accountId: string | null): boolean {
  return (
    game.charter.hostId === accountId ||
    playerOf(game, accountId) !== undefined ||
    game.charter.keptSeats.some((kept) => kept.accountId === accountId)
  );
}

/** To a stranger, a private game does not exist. */
export const existsFor = (game: Game, accountId: string | null) =>
  !game.charter.isPrivate || hasPart(game, accountId);
