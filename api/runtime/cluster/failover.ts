import type { Clocks } from '../clocks/clocks.ts';
import type { HouseBots } from '../house-bots.ts';
import { INTERRUPTION_MS } from '../../concurrency/time.ts';
import { POLL_MS } from './background-jobs.ts';
import type { Node } from '../nodes/node.ts';

/** How late the node that set a clock or a bot may be, before others step in. */
const GRACE_MS = 1000;

/** After an outage, the nodes that live have this long to take their rounds' locks again. */
const RELOCK_MS = 4000;

interface Duties {
  readonly clocks: Clocks;
  readonly houseBots: HouseBots;
  readonly botDelayMs: number;
  readonly isRoundHere: (id: string) => boolean;
}

/** Shows that this node lives, and takes up what dead ones have left undone. */
export function sweep(node: Node, { clocks, houseBots, botDelayMs, isRoundHere }: Duties): void {
  const { chores, coordination, referee, time } = node;

  chores.every(POLL_MS, () => coordination.presence.beat());

  // These two walk all unfinished games, so the nodes take turns. Without Redis, all have one.
  const turns = node.counters({ keyPrefix: 'sweeps', points: 1, duration: POLL_MS / 1000 });
  const hasTurn = async (name: string) =>
    coordination.presence.isSure() && (await turns.penalty(name)).consumedPoints === 1;

  chores.every(POLL_MS, async () => {
    if (!(await hasTurn('clocks'))) return;
    const now = time.now();
    const overdue = await coordination.overdueClocks(now - GRACE_MS, now + 2 * INTERRUPTION_MS);
    for (const { id } of overdue) clocks.check(id);
  });

  // Most of these wait for a person to place a fleet, so each position is looked at only once.
  let woken = new Map<string, number>();
  chores.every(POLL_MS, async () => {
    if (!(await hasTurn('bots'))) return;
    const overdue = await coordination.overdueBots(time.now() - botDelayMs - GRACE_MS);
    for (const { id, version } of overdue) if (woken.get(id) !== version) houseBots.wake(id);
    woken = new Map(overdue.map(({ id, version }) => [id, version]));
  });

  // A round must be found unheld twice, since its node may only be opening a new connection.
  let suspects = new Set<string>();
  chores.every(POLL_MS, async () => {
    const earlier = suspects;
    suspects = new Set();
    const unheld = (await coordination.unheldRounds()).filter((id) => !isRoundHere(id));
    suspects = new Set(unheld);
    const dead = unheld.filter((id) => earlier.has(id));
    if (dead.length === 0 || time.now() - (await coordination.presence.beat()) < RELOCK_MS) return;
    await Promise.all(dead.map((id) => referee.abort(id)));
  });
}
