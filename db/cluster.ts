// What a node needs, beside the store, to run along with others. api/runtime/cluster has both forms.
import { type RateLimiterAbstract, RateLimiterMemory } from 'rate-limiter-flexible';
import type { Mode } from '../api/engine/game-type.ts';
import type { EndReason, GameEvent } from '../api/engine/table/facts.ts';
import type { Status } from '../api/engine/table/game.ts';

/** How far a game has come. A clock that is renewed changes the deadline and not the version. */
export interface Revision {
  readonly id: string;
  readonly version: number;
  readonly deadline: number | null;
}

/** A revision, and the last events that led to it. */
export interface GameDelta extends Revision {
  readonly events: readonly GameEvent[];
}

export type TableNotice = Pick<Revision, 'id' | 'version'>;

/** A game that was unfinished when its only server stopped. */
export interface InterruptedGame {
  readonly id: string;
  readonly mode: Mode;
  readonly hostId: string;
  readonly tournamentId: string | null;
  readonly status: Status;
  readonly deadline: number;
  readonly hasHouseBot: boolean;
}

/** How a node learns from the database what other nodes did, in case their messages were lost. */
export interface CatchUp {
  /** Null if the stored game is still at this revision. Those asked together share one query. */
  changesSince(known: Revision): Promise<GameDelta | null>;
  /** The started games in which any of these accounts has a seat that it has not left. */
  runningGamesOf(accountIds: readonly string[]): Promise<string[]>;
  /** Public tables that have opened, changed their players, started or closed. */
  tablesChanged(modes: readonly Mode[], since: number): Promise<TableNotice[]>;
  finishedAmong(ids: readonly string[]): Promise<{ id: string; reason: EndReason }[]>;
  revokedAmong(tokenHashes: readonly string[]): Promise<string[]>;
}

/** What a node that has died left undone. */
export interface Overdue {
  /** Turn-based games whose clock ran out before `endedBefore`, or starts after `startsAfter`. */
  clocks(endedBefore: number, startsAfter: number): Promise<Revision[]>;
  /** Turn-based games that may have been waiting for a house bot since before this time. */
  houseBots(before: number): Promise<Revision[]>;
  /** Running rounds whose lock no node holds. */
  rounds(): Promise<string[]>;
}

/** Tells the other nodes that this one is alive, and which rounds it runs. */
export interface Membership {
  /** The time that all nodes go by, whatever their own clocks say. */
  now(): number;
  /** Gives the end of the last outage. */
  heartbeat(): Promise<number>;
  /** Tells all nodes that this one could not serve a game until `at`. */
  noteOutage(at: number): void;
  lockRound(id: string): Promise<void>;
  unlockRound(id: string): void;
  /** False from when the others may have taken this node for dead, until it has its locks back. */
  holdsLocks(): boolean;
}

/** When accounts were last online, as the nodes tell each other. */
export interface Sightings {
  /** By account. An earlier time than the stored one changes nothing. */
  report(times: ReadonlyMap<string, number>): Promise<void>;
  /** Those asked together share one query. */
  lastSeen(accountId: string): Promise<number | null>;
  botsSince(time: number, limit: number): Promise<string[]>;
}

/** Makes a count, by key, that is forgotten `duration` seconds after its first. */
export type Counters = (terms: {
  keyPrefix: string;
  points: number;
  duration: number;
}) => RateLimiterAbstract;

/** Sets of ids, by key. They may be forgotten at any time, and nothing here rejects. */
export interface SharedSets {
  /** Gives how many the set then has. */
  add(key: string, id: string): Promise<number>;
  members(key: string): Promise<string[]>;
  remove(key: string, ids: readonly string[]): Promise<void>;
}

/** Carries JSON to the other nodes, and may lose any of it. Nothing here rejects. */
export interface Bus {
  /** One listener a channel. Resolves once it is listening, or has failed to for now. */
  listen(channel: string, listener: (message: never) => void): Promise<void>;
  leave(channel: string): void;
  /** Gives whether any node was listening. */
  publish(channel: string, message: unknown): Promise<boolean>;
  close(): void;
}

/** No stored game depends on these. */
export interface RedisServices {
  readonly bus: Bus;
  readonly counters: Counters;
  readonly sets: SharedSets;
}

export interface Cluster extends RedisServices {
  /** How often to ask `catchUp` and `overdue`. `Infinity` if there is nobody else. */
  readonly pollMs: number;
  readonly catchUp: CatchUp;
  readonly overdue: Overdue;
  readonly membership: Membership;
  readonly sightings: Sightings;
  /** Runs `task` while no other node runs one with the same key. */
  withLock<T>(key: string, task: () => Promise<T>): Promise<T>;
  /** The games that a starting node must take up, each with a fresh clock from `now`. */
  recover(now: number): Promise<InterruptedGame[]>;
  close(): Promise<void>;
}

const [DONE, NO_LISTENER] = [Promise.resolve(), Promise.resolve(false)];

export const withoutRedis: RedisServices = {
  bus: {
    listen: () => DONE,
    leave: () => undefined,
    publish: () => NO_LISTENER,
    close: () => undefined,
  },
  counters: (terms) => new RateLimiterMemory(terms),
  sets: { add: () => Promise.resolve(0), members: () => Promise.resolve([]), remove: () => DONE },
};
