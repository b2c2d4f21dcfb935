import { LRUCache } from 'lru-cache';
import type { Account } from '../../db/store.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { GRACE_MS } from './attendance.ts';

const REMEMBERED_GAMES = 10_000;

/**
 * Some games give minutes to set up, as for placing ships. A tournament leaves them only to a person
 * who is there. A bot has a turn's time, and whoever is offline is waited for as before a game.
 */
export class SetUpClock {
  /** By game and account: when a bot was first seen, or a person last. False once it is under way. */
  readonly #sightings = new LRUCache<string, Map<string, number> | false>({
    max: REMEMBERED_GAMES,
  });

  constructor(
    private readonly runtime: Pick<Runtime, 'arranged' | 'presence' | 'time'>,
    private readonly accountOf: (id: string) => Promise<Account>,
  ) {}

  /** Ends the game if someone is late. */
  async check(gameId: string, turnMs: number): Promise<void> {
    const { arranged, presence, time } = this.runtime;
    const earlier = this.#sightings.get(gameId);
    const setUp = earlier === false ? null : await arranged.setUpOf(gameId, turnMs);
    const seenAt = earlier instanceof Map ? earlier : new Map<string, number>();
    this.#sightings.set(gameId, setUp ? seenAt : false);
    if (!setUp) return;

    // Time in which the server was failing counts against nobody.
    const hasHad = async (ms: number, id: string) =>
      time.now() - Math.max(setUp.since, seenAt.get(id) ?? 0) >= ms && presence.isReliable(ms);
    const isLate = async ({ id, kind }: Account) => {
      const isThere = await presence.isOnline(id, setUp.since);
      if (kind === 'BOT') {
        if (isThere && !seenAt.has(id)) seenAt.set(id, earlier ? time.now() : setUp.since);
        return hasHad(seenAt.has(id) ? turnMs : turnMs + GRACE_MS, id);
      }
      if (isThere) seenAt.set(id, time.now());
      // A socket on another node can take longer than that wait to show as a sign of life.
      return (await hasHad(turnMs + GRACE_MS, id)) && !(await presence.isOnline(id));
    };
    const accounts = await Promise.all(setUp.awaited.map(this.accountOf));
    const verdicts = await Promise.all(accounts.map(isLate));
    const late = setUp.awaited.filter((_, index) => verdicts[index]);
    if (late.length > 0) await arranged.timeOutSetUp(gameId, late);
  }
}
