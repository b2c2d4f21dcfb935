import type { Mode } from '../api/engine/game-type.ts';
import type { Recording, RecordingPart } from '../api/engine/recording.ts';
import type { GameEvent } from '../api/engine/table/facts.ts';
import type { Change, Game, Status } from '../api/engine/table/game.ts';
import type { Ending, ExportStore } from './export-store.ts';
import type { TournamentStore } from './tournament-store.ts';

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
  /** A hash by which its registration is recognized, if that is sent again. */
  readonly retryKey: string | null;
  readonly createdAt: number;
}

/** How a name looks. Two names look alike if they share either. */
export interface Skeletons {
  readonly skeleton: string;
  readonly foldedSkeleton: string;
}

/** A guest's has no key and no skeletons, since guests may share names. */
export interface Name extends Partial<Skeletons> {
  readonly username: string;
  readonly nameKey: string | null;
}

export interface Renamed {
  readonly id: string;
  readonly username: string;
  readonly renamedAt: number;
  readonly isDeleted: boolean;
}

export interface ResetCode {
  readonly accountId: string;
  readonly hash: string;
  readonly expiresAt: number;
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

export interface BlockStore {
  /** False, with nothing stored, if the account would then block more than `most`. */
  block(accountId: string, blockedId: string, most: number): Promise<boolean>;
  unblock(accountId: string, blockedId: string): Promise<void>;
  blockedBy(accountId: string): Promise<Account[]>;
  /** Those of `accountIds` that block any of `blockedIds`. */
  blockersAmong(accountIds: readonly string[], blockedIds: readonly string[]): Promise<string[]>;
}

export interface NameStore {
  /** A registered or bot account, other than `exceptId`, whose name looks like this. */
  lookAlike(skeletons: Skeletons, exceptId: string): Promise<Account | null>;
  /** Accounts that an earlier release stored. */
  withoutSkeletons(limit: number): Promise<Account[]>;
  setSkeletons(accounts: readonly (Account & Skeletons)[]): Promise<void>;
  /** It reads all accounts, so it is for the operator alone. */
  guestsNamed(username: string, limit: number): Promise<Account[]>;
  /** False if the name is taken, or the account has changed its kind or been deleted. */
  rename(account: Account, name: Name, now: number): Promise<boolean>;
  renamedSince(time: number): Promise<Renamed[]>;
  /** Writes an account's present name into all of its games. */
  rewriteGames(accountId: string): Promise<void>;
  /** Takes it off the list of `renamedSince`, unless it was renamed again. */
  forgetRename(renamed: Renamed): Promise<void>;
}

export interface PasswordStore {
  /** It replaces the account's last one. */
  putResetCode(code: ResetCode): Promise<void>;
  resetCode(hash: string): Promise<ResetCode | null>;
  /**
   * Also puts `token` in place of its account's others, and gives their hashes. Null, with nothing
   * changed, if the proof no longer holds.
   */
  setPassword(
    passwordHash: string,
    token: StoredToken,
    proof: { readonly oldHash: string; readonly keptToken: string } | { readonly codeHash: string },
  ): Promise<string[] | null>;
}

export interface DeletionStore {
  /** Leaves an account and its bots only their ids and this name. Gives the ids, and their tokens' hashes. */
  erase(
    accountId: string,
    username: string,
    now: number,
  ): Promise<{ ids: string[]; tokens: string[] }>;
  /** Those that it hosts or has a seat in. */
  unfinishedGamesOf(accountId: string): Promise<string[]>;
  /** Its ratings, wins, high score and invitations. */
  eraseRecords(accountId: string): Promise<void>;
}

export interface AccountStore extends BlockStore, NameStore, PasswordStore, DeletionStore {
  /**
   * Adds an account with its first token. If `guestId` names someone who is still a guest, they
   * become the account instead. Gives the id that it ends up with; null if its name is taken or
   * looks like another, or its owner has been deleted.
   */
  add(
    account: StoredAccount & Name,
    token: StoredToken,
    guestId: string | null,
  ): Promise<string | null>;
  /** Deleted ones too, since games still refer to them. */
  byIds(ids: readonly string[]): Promise<Account[]>;
  /** Null once it is deleted. */
  byId(id: string): Promise<StoredAccount | null>;
  byName(nameKey: string): Promise<StoredAccount | null>;
  /** The oldest first. */
  botsOf(ownerId: string): Promise<Account[]>;
  holderOf(hash: string): Promise<TokenHolder | null>;
  renewTokens(hashes: readonly string[], now: number): Promise<void>;
  /** False, with nothing stored, if the account's password is no longer this one. */
  addToken(token: StoredToken, passwordHash: string): Promise<boolean>;
  /** Makes this its account's only token. Gives the hashes of those that it had; null if deleted. */
  replaceTokens(token: StoredToken): Promise<string[] | null>;
  /** Gives their hashes. */
  removeTokensOf(accountId: string): Promise<string[]>;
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
  /** With a round's end, the parts of its recording that are not stored yet. */
  readonly recording?: readonly RecordingPart[] | undefined;
}

export interface Listing {
  readonly mode?: Mode | null;
  readonly status?: Status | null;
  /** Only games that are over and were not abandoned. */
  readonly onlyFinished?: boolean | null;
  /** This account's games, with those private ones that the viewer has a part in. */
  readonly of?: { readonly accountId: string; readonly viewerId: string | null };
  /** All of this tournament's games, also if it is private. */
  readonly tournamentId?: string;
  /** Only public games with two or more players who are no house bots. */
  readonly onlyBetweenPlayers?: boolean;
  /** Leaves the rows of `board` unread. A position may then lack its pieces. */
  readonly withoutBoards?: boolean;
  readonly olderThan?: string | null;
  /** Only finished games, the latest ending first. `olderThan` then has no effect. */
  readonly byEnding?: { readonly before: Ending | null };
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
  readonly deviation: number;
  /** 0 once it is established. */
  readonly gamesToEstablish: number;
  /** Among the established ratings of its mode; null while it is provisional. */
  readonly rank: number | null;
}

/** Deleted accounts are left out. */
export interface RankingStore {
  /** The best first. */
  highScores(limit: number): Promise<HighScore[]>;
  highScoreOf(accountId: string): Promise<HighScore | null>;
  /** The best first. */
  leaderboard(mode: Mode, limit: number, establishedOnly?: boolean): Promise<Rating[]>;
  ratingsOf(accountId: string): Promise<Rating[]>;
}

/** What real-time rounds are played again from. */
export interface RecordingStore {
  /** Null for a game that has none. */
  recording(id: string): Promise<Recording | null>;
  /** The same without its inputs, which may be long. */
  recordingHead(id: string): Promise<Omit<Recording, 'inputs'> | null>;
  /** Stores a whole recording, or one part of it. A part only ever replaces a shorter one. */
  saveRecording(id: string, recording: Recording | RecordingPart): Promise<void>;
}

export interface GameStore extends RankingStore, RecordingStore {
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

  /** The newest game that was given this join code. */
  idByCode(code: string): Promise<string | null>;
  /** The newest, if earlier ones were called off. */
  idOfRematch(id: string): Promise<string | null>;
  /** The public tables that anyone may join, the oldest first. */
  idsOfOpenTables(wanted: OpenTables): Promise<string[]>;
  /** The started games in which the account has a seat that it has not left, the oldest first. */
  idsOfRunningGames(accountId: string): Promise<string[]>;
  /** The tables that keep a seat for the account and wait for its answer, the newest first. */
  idsOfInvitations(accountId: string, limit: number): Promise<string[]>;
  /** Those that any of the accounts hosts, sits at or is invited to. `stage` changes with status and declines. */
  unfinishedGamesOf(accountIds: readonly string[]): Promise<{ id: string; stage: string }[]>;
}

export interface Store {
  readonly accounts: AccountStore;
  readonly games: GameStore;
  readonly tournaments: TournamentStore;
  readonly exports: ExportStore;
  /** Rejects if a commit would fail now. */
  probe(): Promise<void>;
  close(): Promise<void>;
}

/** Is given how long each transaction took, and the outage that failed it, if one did. */
export type OnTransaction = (ms: number, outage: Error | null) => void;
