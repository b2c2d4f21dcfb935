import type { Cluster } from '../../db/cluster.ts';
import { StoreFailure } from '../../db/errors.ts';
import type { TournamentStore } from '../../db/tournament-store.ts';
import { BackgroundJobs, type Report } from '../concurrency/background-jobs.ts';
import { Queues } from '../concurrency/queues.ts';
import type { GameTypes } from '../engine/game-type.ts';
import type { Limits } from '../limits/limits.ts';
import { Throttle } from '../limits/throttle.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { type AccountLookUp, TournamentCommands } from './commands.ts';
import { TournamentFeeds } from './feeds.ts';
import { TournamentGames } from './games.ts';
import { TournamentQueries } from './queries.ts';
import { Runner } from './runner.ts';
import { TournamentStates } from './states.ts';

interface Options {
  readonly store: TournamentStore;
  readonly runtime: Runtime;
  readonly accounts: AccountLookUp;
  readonly cluster: Cluster;
  readonly types: GameTypes;
  readonly limits: Limits;
  readonly report: Report;
}

export interface Tournaments {
  readonly commands: TournamentCommands;
  readonly queries: TournamentQueries;
  /** Waits until no step is under way. */
  idle(): Promise<void>;
  /** Before the runtime is closed. */
  close(): Promise<void>;
}

export async function openTournaments(options: Options): Promise<Tournaments> {
  const { store, runtime, accounts, cluster, types, limits } = options;
  const [{ time }, { pollMs, counters }] = [runtime, cluster];
  // What an outage fails is made up for by the next tick.
  const report: Report = (error, id) => {
    if (!(error instanceof StoreFailure)) options.report(error, id);
  };
  const jobs = new BackgroundJobs(time, report);
  const states = new TournamentStates(store);
  const feeds = new TournamentFeeds(states, { time, jobs, pollMs, report });
  const queries = new TournamentQueries(store, states, feeds, types);
  const games = new TournamentGames(store, runtime, (id) => accounts.byId(id));
  const runner = new Runner({ ...options, states, games, jobs, pollMs, report });
  // The cluster's lock keeps out only other nodes.
  const queues = new Queues();
  const commands = new TournamentCommands({
    ...options,
    states,
    queries,
    runner,
    time,
    openings: new Throttle(counters, limits, 'tournamentOpenings'),
    entries: new Throttle(counters, limits, 'entries'),
    withLock: (key, task) => queues.run(key, () => cluster.withLock(key, task)),
  });
  await runner.resume();
  return {
    commands,
    queries,
    idle: () => jobs.idle(),
    close() {
      runner.stop();
      feeds.stop();
      return jobs.stop();
    },
  };
}
