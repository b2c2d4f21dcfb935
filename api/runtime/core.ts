import type { Cluster } from '../../db/cluster.ts';
import type { Account, GameStore } from '../../db/store.ts';
import type { BackgroundJobs, Report } from '../concurrency/background-jobs.ts';
import type { Time } from '../concurrency/time.ts';
import type { GameTypes } from '../engine/game-type.ts';
import type { Executor } from './commit/executor.ts';
import type { Presence } from './presence.ts';

/** What the runtime needs to know of accounts. */
export interface Directory {
  /** A registered or bot account, in any letter case. */
  byName(username: string): Promise<Account | null>;
  /** Those among the candidates who take no invitations from the sender. */
  blockersOf(senderId: string, candidateIds: readonly string[]): Promise<string[]>;
  isInTournament(tournamentId: string, accountId: string): Promise<boolean>;
}

/** What every part of the runtime works with. */
export interface Core {
  readonly store: GameStore;
  readonly directory: Directory;
  readonly cluster: Cluster;
  readonly types: GameTypes;
  readonly time: Time;
  readonly executor: Executor;
  readonly jobs: BackgroundJobs;
  readonly presence: Presence;
  /** Called with the faults that no caller waits for: a clock's, a house bot's or a tick's. */
  readonly report: Report;
}
