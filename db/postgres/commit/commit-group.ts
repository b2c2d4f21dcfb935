import type { CommitPlan } from '../../commit-plan.ts';
import { isOutage } from '../../errors.ts';

interface Write {
  readonly gameId: string;
  readonly plan: CommitPlan;
  readonly resolve: (isStored: boolean) => void;
  readonly reject: (failure: unknown) => void;
}

const LARGEST_GROUP = 200;

/**
 * Large groups are cheap, so the next waits for the last. One that takes this long may be waiting
 * for a lock, and a second may pass it.
 */
const OVERTAKE_MS = 100;
export const GROUPS_AT_ONCE = 2;

/** From one group's start to the next, at the least. A busy node gathers, and a quiet one does not. */
const spacingMs = (groupSize: number) => Math.min(2 * (groupSize - 1), 15);

/** Sends the commits of one turn of the event loop together, and those that gather meanwhile. */
export class CommitGroup {
  #waiting: Write[] = [];
  #isDue = false;
  #underWay = 0;
  #notBefore = 0;
  #awaited: NodeJS.Timeout | undefined;

  constructor(private readonly send: (all: readonly CommitPlan[]) => Promise<Set<string>>) {}

  /** Resolves once the plan's rows are on disk, or with false if they did not apply. */
  write(gameId: string, plan: CommitPlan): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ gameId, plan, resolve, reject });
      this.#schedule();
    });
  }

  #schedule(): void {
    const isFree = !this.#awaited && this.#underWay < GROUPS_AT_ONCE;
    if (this.#isDue || this.#waiting.length === 0 || !isFree) return;
    this.#isDue = true;
    const waitMs = this.#notBefore - performance.now();
    if (waitMs > 0) setTimeout(this.#flush, waitMs);
    else setImmediate(this.#flush);
  }

  readonly #flush = (): void => {
    this.#isDue = false;
    const group = new Map<string, Write>();
    const later: Write[] = [];
    for (const write of this.#waiting) {
      if (group.size === LARGEST_GROUP || group.has(write.gameId)) later.push(write);
      else group.set(write.gameId, write);
    }
    this.#waiting = later;
    if (group.size === 0) return;
    this.#underWay++;
    this.#notBefore = performance.now() + spacingMs(group.size);
    // Every node locks games in the same order, so two groups do not deadlock.
    const writes = [...group.values()].sort((a, b) => (a.gameId < b.gameId ? -1 : 1));
    const letPass = () => {
      clearTimeout(timer);
      if (this.#awaited === timer) this.#awaited = undefined;
      this.#schedule();
    };
    const timer = (this.#awaited = setTimeout(letPass, OVERTAKE_MS));
    void this.#commit(writes).then(() => {
      this.#underWay--;
      letPass();
    });
  };

  async #commit(writes: readonly Write[]): Promise<void> {
    try {
      const stored = await this.send(writes.map(({ plan }) => plan));
      for (const { gameId, resolve } of writes) resolve(stored.has(gameId));
    } catch (failure) {
      if (isOutage(failure)) {
        // Those behind it would only wait as long again.
        for (const { reject } of [...writes, ...this.#waiting.splice(0)]) reject(failure);
      } else if (writes.length === 1) {
        writes[0]?.reject(failure);
      } else {
        // One write's own fault must not fail its neighbors.
        const half = writes.length >> 1;
        await this.#commit(writes.slice(0, half));
        await this.#commit(writes.slice(half));
      }
    }
  }
}
