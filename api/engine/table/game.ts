import type { Chance } from '../chance.ts';
import type { GameType, Mode } from '../game-type.ts';
import type { MoveContext, Seating } from '../rules.ts';
import type { Seat } from '../vocabulary.ts';
import type { GameEvent, Participant, Result } from './facts.ts';

export type Status = 'NOT_ACTIVE' | 'INITIALIZED' | 'STARTED' | 'ENDED' | 'ABORTED';

export interface Player extends Participant {
  readonly seat: Seat;
  readonly color: string;
  readonly lastAction: number;
  /** Once a game has started, those who leave it stay on its record. */
  readonly hasLeft: boolean;
  readonly hasMoved: boolean;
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
  /** Set for a bot. */
  readonly ownerId?: string | null;
  readonly isDeclined?: boolean;
}

/** What is settled when a table opens, before any event. Only the host and the kept seats can change. */
export interface GameConfig {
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
  readonly tournamentId: string | null;
  readonly tournamentRound: number | null;
  /** Those of the invited. In a rematch, all seats. */
  readonly keptSeats: readonly KeptSeat[];
}

/** A game with all of its secrets. It leaves the runtime only as a view. */
export interface Game {
  readonly type: GameType;
  readonly config: GameConfig;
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

export function openTable(type: GameType, config: GameConfig): Game {
  const position = type.rules.setUp(config.settings);
  // Those who play a move a day may take as long to see an invitation.
  const turnSeconds = config.keptSeats.length > 0 ? type.rules.turnSeconds?.(position) : 0;
  const ms = Math.max(WAITING_MS, (turnSeconds ?? 0) * 1000);
  return {
    type,
    config,
    status: 'NOT_ACTIVE',
    version: 0,
    players: [],
    position,
    clock: { deadline: config.createdAt + ms, ms, since: 0 },
    result: null,
    lastChange: config.createdAt,
  };
}

export const rulesOf = (game: Game) => game.type.rules;

/** The capacity here counts house bots. A rematch is full once all who have not declined are back. */
export function seatingOf(game: Game): Seating {
  const { settings, keptSeats, rematchOf, tournamentId } = game.config;
  const seating = rulesOf(game).seating(settings);
  if (seating.dropIn && tournamentId !== null) return { ...seating, capacity: 2 };
  if (seating.dropIn) return { ...seating, capacity: seating.capacity + houseSeats(game).length };
  if (rematchOf === null) return seating;
  return { ...seating, capacity: keptSeats.filter(({ isDeclined }) => !isDeclined).length };
}

export const isSandbox = (game: Game) => rulesOf(game).isSandbox?.(game.config.settings) ?? false;

export const isDropIn = (game: Game) => seatingOf(game).dropIn !== undefined;

const houseSeats = ({ players }: Game) =>
  players.filter(({ botLevel }) => botLevel).map(({ seat }) => seat);

export function moveContext(game: Game, now: number, chance: Chance, world?: unknown): MoveContext {
  return { now, chance, houseSeats: houseSeats(game), world };
}

export const isWaiting = ({ status }: { status: Status }) =>
  status === 'NOT_ACTIVE' || status === 'INITIALIZED';

export const isOver = ({ status }: { status: Status }) =>
  status === 'ENDED' || status === 'ABORTED';

/** A turn lasts as long as its clock, and is named by the version at which that was started. */
export const turnOf = ({ status, clock }: Game) =>
  status === 'STARTED' && clock ? clock.since : null;

export const neverStarted = (game: Game) => game.result?.reason === 'ABANDONED' && !isDropIn(game);

/** Whether everyone but the house bots has left. False if nobody else ever sat down. */
export function isDeserted({ players }: Game): boolean {
  const people = players.filter(({ botLevel }) => !botLevel);
  return people.length > 0 && people.every(({ hasLeft }) => hasLeft);
}

/** Whether players can still join, if there is room. */
export const isOpen = (game: Game) => isWaiting(game) || (!isOver(game) && isDropIn(game));

export const playerOf = (game: Game, accountId: string | null): Player | undefined =>
  game.players.find((player) => player.accountId === accountId);

/** The kept seats whose accounts have neither come nor declined, while they still can. */
export const openInvitations = (game: Game): readonly KeptSeat[] =>
  game.config.keptSeats.filter(
    ({ accountId, isDeclined }) => !isDeclined && !playerOf(game, accountId) && isOpen(game),
  );

export const isInvited = (game: Game, accountId: string | null) =>
  openInvitations(game).some((kept) => kept.accountId === accountId);

/** The host, the players and the invited have a part in a game, and so do the owners of such bots. */
export function hasPart({ config, players }: Game, accountId: string | null): boolean {
  if (accountId === null) return false;
  const isTheirs = (each: Player | KeptSeat) =>
    each.accountId === accountId || each.ownerId === accountId;
  return config.hostId === accountId || players.some(isTheirs) || config.keptSeats.some(isTheirs);
}

/** To a stranger, a private game does not exist. */
export const existsFor = (game: Game, accountId: string | null) =>
  !game.config.isPrivate || hasPart(game, accountId);
