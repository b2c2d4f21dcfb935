import { INTERRUPTION_MS } from '../../concurrency/time.ts';
import type { Clocks } from '../clocks/clocks.ts';
import type { Core } from '../core.ts';
import type { HouseBots } from '../house-bots.ts';
import type { Rounds } from '../real-time/rounds.ts';

/** How late the node that set a clock or a bot may be, before others step in. */
const GRACE_MS = 1000;

/** After an outage, the nodes that live have this long to take their rounds' locks again. */
const RELOCK_MS = 4000;

interface Parts {
  readonly clocks: Clocks;
  readonly houseBots: HouseBots;
  readonly rounds: Rounds;
  readonly botDelayMs: number;
}

/** Shows that this node lives, and takes up what dead ones have left undone. */
export function startFailover(core: Core, { clocks, houseBots, rounds, botDelayMs }: Parts): void {
  const { jobs, cluster, executor, time } = core;
  const { pollMs, membership, overdue } = cluster;

  jobs.every(pollMs, () => membership.heartbeat());

  // These two walk all unfinished games, so the nodes take turns. Without Redis, each does both.
  const searches = cluster.counters({ keyPrefix: 'sweeps', points: 1, duration: 1 });
  const isFirst = async (name: string) =>
    membership.holdsLocks() && (await searches.penalty(name)).consumedPoints === 1;

  jobs.every(pollMs, async () => {
    if (!(await isFirst('clocks'))) return;
    const now = time.now();
    for (const { id } of await overdue.clocks(now - GRACE_MS, now + 2 * INTERRUPTION_MS))
      clocks.check(id);
  });

  // Most of these wait for a person, who may act at the same time, so each is woken only once.
  let woken = new Map<string, number>();
  jobs.every(pollMs, async () => {
    if (!(await isFirst('bots'))) return;
    const games = await overdue.houseBots(time.now() - botDelayMs - GRACE_MS);
    for (const { id, version } of games) if (woken.get(id) !== version) houseBots.wake(id);
    woken = new Map(games.map(({ id, version }) => [id, version]));
  });

  // A round must be found unlocked twice, since its node may only be opening a new connection.
  let unlockedBefore = new Set<string>();
  jobs.every(pollMs, async () => {
    const earlier = unlockedBefore;
    unlockedBefore = new Set();
    const unlocked = (await overdue.rounds()).filter((id) => rounds.worldOf(id) === undefined);
    unlockedBefore = new Set(unlocked);
    const dead = unlocked.filter((id) => earlier.has(id));
    if (dead.length === 0 || time.now() - (await membership.heartbeat()) < RELOCK_MS) return;
    await Promise.all(dead.map((id) => executor.abort(id)));
  });
}
