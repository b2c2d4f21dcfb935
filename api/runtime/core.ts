import type { Cluster } from '../../db/cluster.ts';
import type { GameStore } from '../../db/store.ts';
import type { BackgroundJobs, Report } from '../concurrency/background-jobs.ts';
import type { Time } from '../concurrency/time.ts';
import type { GameTypes } from '../engine/game-type.ts';
import type { Executor } from './commit/executor.ts';

/** What every part of the runtime works with. */
export interface Core {
  readonly store: GameStore;
  readonly cluster: Cluster;
  readonly types: GameTypes;
  readonly time: Time;
  readonly executor: Executor;
  readonly jobs: BackgroundJobs;
  /** Called with the faults that no caller waits for: a clock's, a house bot's or a tick's. */
  readonly report: Report;
}
