import type { Changes } from './changes.ts';
import { PostgresFailure } from './connection.ts';

interface Write {
  readonly gameId: string;
  readonly changes: Changes;
  readonly resolve: (isStored: boolean) => void;
  readonly reject: (failure: unknown) => void;
}

const LARGEST_GROUP = 200;

/** More than one, so that a group that waits for a lock does not hold up all others. */
export const GROUPS_AT_ONCE = 2;

/** Sends the commits of one turn of the event loop together, and those that gather meanwhile. */
export class CommitGroup {
  #waiting: Write[] = [];
  #isDue = false;
  #underWay = 0;

  constructor(private readonly send: (all: readonly Changes[]) => Promise<Set<string>>) {}

  /** Resolves once the changes are on disk, or with false if they did not apply. */
  write(gameId: string, changes: Changes): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ gameId, changes, resolve, reject });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#isDue || this.#waiting.length === 0 || this.#underWay === GROUPS_AT_ONCE) return;
    this.#isDue = true;
    setImmediate(this.#flush);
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
    // Every node locks games in the same order, so two groups do not deadlock.
    const writes = [...group.values()].sort((a, b) => (a.gameId < b.gameId ? -1 : 1));
    void this.#commit(writes).then(() => {
      this.#underWay--;
      this.#schedule();
    });
    this.#schedule();
  };

  async #commit(writes: readonly Write[]): Promise<void> {
    try {
      const stored = await this.send(writes.map(({ changes }) => changes));
      for (const { gameId, resolve } of writes) resolve(stored.has(gameId));
    } catch (failure) {
      if (failure instanceof PostgresFailure && failure.isOutage) {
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
