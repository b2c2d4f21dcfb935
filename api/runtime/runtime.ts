import { randomBytes } from 'node:crypto';
import { StoreFailure } from '../../db/errors.ts';
import type { Commit } from '../../db/store.ts';
import { BackgroundJobs } from '../concurrency/background-jobs.ts';
import type { Time } from '../concurrency/time.ts';
import type { GameTypes } from '../engine/game-type.ts';
import { isWaiting } from '../engine/table/game.ts';
import type { Limits } from '../limits/limits.ts';
import { Clocks } from './clocks/clocks.ts';
import { startFailover } from './cluster/failover.ts';
import { Replication } from './cluster/replication.ts';
import { SeatFollower } from './cluster/seat-follower.ts';
import { Executor } from './commit/executor.ts';
import { Idempotency } from './commit/idempotency.ts';
import type { Core } from './core.ts';
import { Notices } from './feeds/notices.ts';
import { Turns } from './feeds/turns.ts';
import { GameQueries } from './game-queries.ts';
import { HouseBots } from './house-bots.ts';
import { GameLists } from './lists/game-lists.ts';
import { Absences } from './lobby/absences.ts';
import { ArrangedGames } from './lobby/arranged-games.ts';
import { Lobby } from './lobby/lobby.ts';
import { Quota } from './lobby/quota.ts';
import { TableOpener } from './lobby/table-opener.ts';
import { Moderation } from './moderation.ts';
import { Play } from './play.ts';
import { Presence } from './presence.ts';
import { Rounds } from './real-time/rounds.ts';

export interface RuntimeOptions extends Omit<Core, 'executor' | 'jobs' | 'presence'> {
  readonly limits: Limits;
  readonly botDelayMs: number;
  /** Called with this node's own commits. */
  readonly onCommit?: ((commit: Commit) => void) | undefined;
  readonly onTick?: ((lateMs: number) => void) | undefined;
  readonly newSeed?: () => string;
}

/** Runs games of any kind, alone or as one of several nodes. */
export interface Runtime {
  readonly lobby: Lobby;
  readonly play: Play;
  readonly rounds: Rounds;
  readonly queries: GameQueries;
  readonly lists: GameLists;
  readonly turns: Turns;
  readonly notices: Notices;
  readonly presence: Presence;
  readonly arranged: ArrangedGames;
  readonly types: GameTypes;
  readonly quota: Quota;
  readonly moderation: Moderation;
  readonly time: Time;
  /** Waits until no action and no background job is under way. */
  idle(): Promise<void>;
  /** Stops the clocks and the bots, ends its rounds, and waits for what is under way. */
  close(): Promise<void>;
}

const randomSeed = () => randomBytes(32).toString('hex');

export async function openRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { store, directory, cluster, types, time, report, botDelayMs, onCommit, onTick } = options;
  const executor = new Executor(options, () => rounds);
  // What an outage fails is made up for by the next poll.
  const jobs = new BackgroundJobs(time, (error, gameId) => {
    if (!(error instanceof StoreFailure)) report(error, gameId);
  });
  const presence = new Presence({ cluster, jobs, time });
  const core: Core = { store, directory, cluster, types, time, report, executor, jobs, presence };
  executor.onCommit((commit, isOwn) => {
    if (isOwn) onCommit?.(commit);
  });

  const replication = new Replication(core);
  const quota = new Quota(core, options.limits);
  const idempotency = new Idempotency(core);
  const rounds: Rounds = new Rounds(core, replication, {
    onTick,
    // A tournament needs its round's result, also if only house bots play it.
    isFollowed: (game) =>
      game.config.tournamentId !== null ||
      queries.isFollowed(game.config.id) ||
      turns.isFollowed(game),
    onLivesChanged: (game) => {
      turns.announce(game);
    },
    leave: (accountId, call) => play.leave(accountId, call),
  });
  const play: Play = new Play(executor, idempotency, quota, rounds);
  const absences = new Absences(core);
  const queries = new GameQueries(core, replication, rounds, absences);
  const seats = new SeatFollower(core, replication, (game) => {
    rounds.keepAlive(game.config.id);
    turns.announce(game);
  });
  const turns: Turns = new Turns(core, rounds, seats);
  const houseBots = new HouseBots(core, botDelayMs);
  const clocks = new Clocks(core, rounds, houseBots);
  const opener = new TableOpener(core, quota, rounds, options.newSeed ?? randomSeed);

  const runtime: Runtime = {
    lobby: new Lobby(core, idempotency, opener, quota),
    play,
    rounds,
    queries,
    lists: new GameLists(core),
    turns,
    notices: new Notices(core),
    presence,
    arranged: new ArrangedGames(core, opener),
    types,
    quota,
    moderation: new Moderation(core, play),
    time,
    async idle() {
      await jobs.idle();
      await executor.idle();
    },
    async close() {
      clocks.stop();
      absences.stop();
      await Promise.all([houseBots.stop(), rounds.stop(), jobs.stop()]);
      await executor.stop();
    },
  };

  // A game whose plug-in is missing waits.
  const interrupted = (await cluster.recover(time.now())).filter(({ mode }) => types.has(mode));
  const isRound = ({ mode }: { mode: string }) => types.realTimeModes.includes(mode);
  // A round's world was only in memory.
  await Promise.all(interrupted.filter(isRound).map(({ id }) => executor.abort(id)));
  for (const game of interrupted.filter((each) => !isRound(each))) {
    if (game.tournamentId === null) quota.resume(game);
    if (isWaiting(game)) absences.watch(game.id);
    clocks.watch(game.id, game.deadline);
    if (game.hasHouseBot) houseBots.wake(game.id);
  }
  startFailover(core, { clocks, houseBots, rounds, botDelayMs });
  await rounds.listen();
  return runtime;
}
