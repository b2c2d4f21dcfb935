// What a node needs beside the store, to run along with others.
import { type RateLimiterAbstract, RateLimiterMemory } from 'rate-limiter-flexible';
import type { Mode } from '../api/games/index.ts';
import type { EndReason, GameEvent } from '../api/engine/table/facts.ts';

/** How far a game has come. A clock that is renewed changes the deadline and not the version. */
export interface Mark {
  readonly id: string;
  readonly version: number;
  readonly deadline: number | null;
}

/** A mark, and the last events that led to it. */
export interface Tidings extends Mark {
  readonly events: readonly GameEvent[];
}

export interface TableNotice {
  readonly id: string;
  readonly version: number;
}

/** The questions that only the database can settle. Each rejects with a StoreFailure. */
export interface Coordination {
  /** Null if the stored game is still at `mark`. Those asked together share one query. */
  since(mark: Mark): Promise<Tidings | null>;
  /** The started games in which any of these accounts has a seat that it has not left. */
  runningGamesOf(accountIds: readonly string[]): Promise<string[]>;
  /** Public tables that have opened, changed their players, started or closed. */
  tablesChanged(modes: readonly Mode[], since: number): Promise<TableNotice[]>;
  finishedAmong(ids: readonly string[]): Promise<{ id: string; reason: EndReason }[]>;
  revokedAmong(tokenHashes: readonly string[]): Promise<string[]>;

  /** Turn-based games whose clock ran out before one time, or seems to start after the other. */
  overdueClocks(endedBefore: number, startsAfter: number): Promise<Mark[]>;
  /** Turn-based games that may have been waiting for a house bot since before this time. */
  overdueBots(before: number): Promise<Mark[]>;
  /** Running rounds whose lock no node holds. */
  unheldRounds(): Promise<string[]>;

  /** Runs `task` while no other node runs one with the same key. */
  alone<T>(key: string, task: () => Promise<T>): Promise<T>;

  readonly presence: Presence;
}

/** A node's standing with the database: that it is alive, and which rounds are its own. */
export interface Presence {
  /** The database's time, as of the last beat. All nodes go by it, whatever their own clocks say. */
  now(): number;
  /** Says that this node is alive. Gives the end of the last outage. */
  beat(): Promise<number>;
  /** The next beat tells all nodes that this one could not serve a game. */
  noteOutage(): void;
  hold(roundId: string): Promise<void>;
  release(roundId: string): void;
  /** False from when the database may have taken this node for dead, until it has its locks back. */
  isSure(): boolean;
  close(): Promise<void>;
}

/** Makes a count, by key, that is forgotten `duration` seconds after its first. */
export type Counters = (terms: {
  keyPrefix: string;
  points: number;
  duration: number;
}) => RateLimiterAbstract;

export const ownCounters: Counters = (terms) => new RateLimiterMemory(terms);

/** Sets of ids, by key. They may be forgotten at any time, and nothing here rejects. */
export interface Rosters {
  /** Gives how many the set then has. */
  add(key: string, id: string): Promise<number>;
  members(key: string): Promise<string[]>;
  remove(key: string, ids: readonly string[]): Promise<void>;
}

/** Carries JSON to the other nodes, and may lose any of it. Nothing here rejects. */
export interface Bus {
  /** One listener a channel. Resolves once it is listening, or has failed to for now. */
  listen(channel: string, hear: (message: never) => void): Promise<void>;
  leave(channel: string): void;
  /** Gives whether any node was listening. */
  publish(channel: string, message: unknown): Promise<boolean>;
  close(): void;
}

/** What Redis gives. No stored game depends on it. */
export interface Grapevine {
  readonly bus: Bus;
  readonly counters: Counters;
  readonly rosters: Rosters;
}

export interface Peers extends Grapevine {
  readonly coordination: Coordination;
}

/** For a node that was given no Redis. */
export const noGrapevine: Grapevine = {
  bus: {
    listen: () => Promise.resolve(),
    leave: () => undefined,
    publish: () => Promise.resolve(false),
    close: () => undefined,
  },
  counters: ownCounters,
  rosters: {
    add: () => Promise.resolve(0),
    members: () => Promise.resolve([]),
    remove: () => Promise.resolve(),
  },
};
