import type { Mode } from '../api/engine/game-type.ts';
import type { GameEvent } from '../api/engine/table/facts.ts';
import type { Change, Game, Status } from '../api/engine/table/game.ts';

export type AccountKind = 'GUEST' | 'REGISTERED' | 'BOT' | 'HOUSE_BOT';

export interface Account {
  readonly id: string;
  readonly username: string;
  readonly kind: AccountKind;
  /** Who made a bot. Null for any other kind. */
  readonly ownerId: string | null;
}

export interface StoredAccount extends Account {
  /** The name with its letter case folded, which is unique. Null for a guest. */
  readonly nameKey: string | null;
  readonly passwordHash: string | null;
  readonly createdAt: number;
}

export interface StoredToken {
  readonly hash: string;
  readonly accountId: string;
  readonly createdAt: number;
  readonly lastUsed: number;
}

interface TokenHolder {
  readonly accountId: string;
  readonly kind: AccountKind;
  readonly lastUsed: number;
}

/** What has not been used since these times is deleted. */
interface Cutoffs {
  /** Any but a bot's. */
  readonly tokens: number;
  /** Those with no seat, no table and no bot. */
  readonly guests: number;
}

export interface Cleared {
  /** Where the next page begins; null if there is none. */
  readonly lastId: string | null;
  readonly guests: number;
  /** Their hashes. */
  readonly tokens: readonly string[];
}

export interface AccountStore {
  /**
   * Adds an account with its first token. If `guestId` names someone who is still a guest, they
   * become the account instead. Gives the id that it ends up with; null if its name is taken.
   */
  add(account: StoredAccount, token: StoredToken, guestId: string | null): Promise<string | null>;
  byIds(ids: readonly string[]): Promise<Account[]>;
  byName(nameKey: string): Promise<StoredAccount | null>;
  /** The oldest first. */
  botsOf(ownerId: string): Promise<Account[]>;
  holderOf(hash: string): Promise<TokenHolder | null>;
  renewTokens(hashes: readonly string[], now: number): Promise<void>;
  addToken(token: StoredToken): Promise<void>;
  /** Makes this its account's only token. Gives the hashes of those that it had. */
  replaceTokens(token: StoredToken): Promise<string[]>;
  removeToken(hash: string): Promise<void>;
  /** Goes through one page of accounts, in the order of their ids. */
  clear(before: Cutoffs, afterId: string, size: number): Promise<Cleared>;
}

/** A call that carried a `requestId`. */
export interface Request {
  readonly accountId: string;
  readonly requestId: string;
  /** A hash of the call's name and input. */
  readonly fingerprint: string;
}

/** Where to find the events of a call that was carried out. */
interface Receipt extends Request {
  readonly gameId: string;
  readonly afterVersion: number;
  readonly eventCount: number;
}

export interface Commit extends Change {
  /** Null when the table is new. */
  readonly before: Game | null;
  readonly request: Request | null;
}

export interface Listing {
  readonly mode?: Mode | null;
  readonly status?: Status | null;
  /** Only games that are over and were not abandoned. */
  readonly onlyFinished?: boolean | null;
  /** This account's games, with those private ones that the viewer has a part in. */
  readonly of?: { readonly accountId: string; readonly viewerId: string | null };
  readonly olderThan?: string | null;
  readonly limit: number;
}

export interface OpenTables {
  readonly mode: Mode;
  /** Asks for the games that run, in place of the tables that wait. */
  readonly isRunning: boolean;
  readonly limit: number;
}

export interface HighScore {
  readonly accountId: string;
  readonly share: number;
  readonly at: number;
}

export interface Rating {
  readonly accountId: string;
  readonly mode: Mode;
  readonly rating: number;
  readonly games: number;
  readonly wins: number;
}

export interface GameStore {
  /**
   * Resolves once the change is on disk. False, with nothing stored, if its request id is used.
   * Rejects with a CommitConflict unless the stored game still has `before`'s version and deadline.
   */
  commit(commit: Commit): Promise<boolean>;

  load(id: string): Promise<Game | null>;
  /** Newest first. A game that its rules cannot restore is left out. */
  list(listing: Listing): Promise<Game[]>;
  /** Oldest first. */
  events(id: string, afterVersion: number, limit: number): Promise<GameEvent[]>;
  receipt(accountId: string, requestId: string): Promise<Receipt | null>;

  /** How many games of this mode the account has won, sandboxes apart. */
  wins(accountId: string, mode: Mode): Promise<number>;
  /** The best first. */
  highScores(limit: number): Promise<HighScore[]>;
  /** The best first. */
  leaderboard(mode: Mode, limit: number): Promise<Rating[]>;
  ratingsOf(accountId: string): Promise<Rating[]>;

  /** The newest game that was given this join code. */
  idByCode(code: string): Promise<string | null>;
  idOfRematch(id: string): Promise<string | null>;
  /** The public tables that anyone may join, the oldest first. */
  idsOfOpenTables(wanted: OpenTables): Promise<string[]>;
  /** The started games in which the account has a seat that it has not left, the oldest first. */
  idsOfRunningGames(accountId: string): Promise<string[]>;
}

export interface Store {
  readonly accounts: AccountStore;
  readonly games: GameStore;
  /** Rejects if a commit would fail now. */
  probe(): Promise<void>;
  close(): Promise<void>;
}

/** Is given how long each transaction took, and the outage that failed it, if one did. */
export type OnTransaction = (ms: number, outage: Error | null) => void;
