import type { Mode } from '../api/engine/game-type.ts';
import type { Format, Outcome } from '../api/tournaments/rules/tournament.ts';

export type TournamentStatus = 'OPEN' | 'RUNNING' | 'FINISHED' | 'CANCELLED';

export interface TournamentRow {
  readonly id: string;
  readonly name: string;
  readonly mode: Mode;
  /** Those of each of its games. */
  readonly settings: unknown;
  readonly format: Format;
  readonly gamesPerPairing: number;
  /** Of a Swiss. Null for the usual number. */
  readonly rounds: number | null;
  readonly hostId: string;
  readonly isPrivate: boolean;
  readonly code: string;
  readonly createdAt: number;
  readonly startsAt: number | null;
  readonly endsAt: number | null;
  readonly requestId: string | null;
  readonly fingerprint: string | null;

  readonly status: TournamentStatus;
  readonly round: number;
  readonly entrantCount: number;
  /** Whether something is due without anyone asking: a start, a pairing, or a game to count. */
  readonly isActive: boolean;
  /** Each change raises it by one, and stamps the rows that it writes with it. */
  readonly version: number;
}

export interface EntrantRow {
  readonly accountId: string;
  /** The order of entering, until the start replaces it by the order of rating. */
  readonly seed: number;
  /** 0 for someone who was out before the start. */
  readonly firstRound: number;
  /** Someone whom the host has removed cannot come back. */
  readonly status: 'IN' | 'WITHDRAWN' | 'REMOVED';
  /** When they lost on time, or their last socket closed. Only a later sign of life shows that they are there. */
  readonly timedOutAt: number | null;
  /** They have been waited for in vain, and not been seen since. */
  readonly isAway: boolean;
}

export interface PairingKey {
  readonly round: number;
  readonly position: number;
}

export interface PairingRow extends PairingKey {
  readonly first: string;
  readonly second: string | null;
  /** The game that is being played. It is named here first, so that it can be opened only once. */
  readonly gameId: string | null;
  /** How often in a row the server has aborted it. */
  readonly aborts: number;
}

export interface ResultRow extends PairingKey {
  /** Within its pairing, from 0. */
  readonly number: number;
  readonly first: string;
  readonly second: string;
  readonly outcome: Outcome;
  /** Null if no game took place. */
  readonly gameId: string | null;
  readonly endedAt: number;
}

/** A tournament's own row, and those of its other rows that are new or have changed. */
export interface TournamentDelta {
  readonly tournament: TournamentRow;
  readonly entrants: readonly EntrantRow[];
  readonly pairings: readonly PairingRow[];
  readonly results: readonly ResultRow[];
}

export interface TournamentListing {
  readonly status?: TournamentStatus | null;
  readonly viewerId: string | null;
  /** Only those that the viewer has a part in. */
  readonly onlyOwn?: boolean | null;
  readonly olderThan?: string | null;
  readonly limit: number;
}

export interface TournamentStore {
  /**
   * All or nothing. Version 1 is a new tournament. Any other rejects with a CommitConflict unless the
   * stored one is the version before.
   */
  commit(delta: TournamentDelta): Promise<void>;
  /** All that came after this version, as of one moment. Null if there is no such tournament. */
  changesSince(id: string, version: number): Promise<TournamentDelta | null>;
  /** Newest first, with those private ones that the viewer has a part in. */
  list(listing: TournamentListing): Promise<TournamentRow[]>;
  byIds(ids: readonly string[]): Promise<TournamentRow[]>;
  byCode(code: string): Promise<TournamentRow | null>;
  byRequest(hostId: string, requestId: string): Promise<TournamentRow | null>;
  active(): Promise<Pick<TournamentRow, 'id' | 'status'>[]>;
  /** The ids of those that are open or running. */
  unfinishedOf(hostId: string): Promise<string[]>;
  /** Whether the account hosts it, has entered it, or owns a bot that has. */
  hasPart(id: string, accountId: string): Promise<boolean>;
  /** Of those that have been opened, whether each is over. */
  progressOf(gameIds: readonly string[]): Promise<Map<string, boolean>>;
  ratingsOf(mode: Mode, accountIds: readonly string[]): Promise<Map<string, number>>;
}
