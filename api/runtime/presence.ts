import type { Cluster } from '../../db/cluster.ts';
import type { BackgroundJobs } from '../concurrency/background-jobs.ts';
import type { Time } from '../concurrency/time.ts';
import { accountsAt } from '../engine/table/absences.ts';
import { type Game, playerOf } from '../engine/table/game.ts';

/** An account is online for this long after a call. */
export const ONLINE_MS = 20_000;

/** How often a node tells the others again of an account that is online. */
const RENEWAL_MS = 5000;

/** An open socket is reported as a call this long ago, so that it lapses soon after it closes. */
const SOCKET_AGE_MS = 8000;

const CHANNEL = 'disconnects';

export interface Visitor {
  readonly accountId: string;
  readonly isBot: boolean;
}

interface Sighting {
  readonly isBot: boolean;
  sockets: number;
  /** Whether it has followed its games since it last had no socket. */
  isSubscriber: boolean;
  calledAt: number;
  /** When the other nodes were last told. */
  reportedAt: number;
}

/** Without a time, it takes back an earlier one: the account is connected after all. */
interface Disconnect extends Visitor {
  readonly at?: number;
}

/** Who is online, on any node. */
export class Presence {
  readonly #seen = new Map<string, Sighting>();
  /** By account, when a subscriber's last socket closed. Other nodes' messages about it may be lost. */
  readonly #disconnects = new Map<string, number>();
  readonly #startedAt: number;
  #sweptAt: number;

  constructor(private readonly core: { cluster: Cluster; jobs: BackgroundJobs; time: Time }) {
    const { cluster, jobs, time } = core;
    this.#startedAt = this.#sweptAt = time.now();
    jobs.every(cluster.pollMs, () => this.#report());
    void cluster.bus.listen(CHANNEL, ({ at, ...visitor }: Disconnect) => {
      const { accountId } = visitor;
      if (at === undefined) {
        // It counts as a call, or the account would seem absent until its node's next report.
        if (this.#disconnects.delete(accountId)) this.noteCall(visitor);
      } else if (this.#seen.get(accountId)?.sockets) this.#announce(visitor);
      else this.#disconnects.set(accountId, at);
    });
  }

  noteCall(visitor: Visitor): void {
    this.#see(visitor).calledAt = this.core.time.now();
  }

  /** For a socket or a stream. Returns what to call when it closes. */
  noteSocket(visitor: Visitor): () => void {
    const sighting = this.#see(visitor);
    sighting.sockets++;
    return () => {
      if (--sighting.sockets > 0 || !sighting.isSubscriber) return;
      sighting.isSubscriber = false;
      const disconnect = { ...visitor, at: this.core.time.now() };
      this.#disconnects.set(disconnect.accountId, disconnect.at);
      this.#announce(disconnect);
    };
  }

  /** Some programs open a socket for each call. Only a subscriber has gone when its socket has. */
  noteSubscription(accountId: string | null): void {
    const sighting = accountId === null ? undefined : this.#seen.get(accountId);
    if (sighting?.sockets) sighting.isSubscriber = true;
  }

  /** With `after`, a call before that time does not count. */
  async isOnline(accountId: string, after = -Infinity): Promise<boolean> {
    const since = Math.max(after, this.core.time.now() - ONLINE_MS);
    if (isHere(this.#seen.get(accountId), since)) return true;
    return ((await this.core.cluster.sightings.lastSeen(accountId)) ?? -Infinity) > since;
  }

  /** Of a game's host and players. */
  onlineAt(game: Game): Promise<Set<string>> {
    return those(game, (id) => this.#isOnlineAt(game, id));
  }

  /** Those who are online, less any who have only just closed their page. A newcomer may join them. */
  attendingAt(game: Game): Promise<Set<string>> {
    return those(game, (id) => this.#isOnlineAt(game, id, this.#disconnects.get(id)));
  }

  /** Those who are online, and any who may only be reloading their page. They keep their seats. */
  expectedAt(game: Game): Promise<Set<string>> {
    const since = this.core.time.now() - ONLINE_MS;
    const hasJustGone = (id: string) => (this.#disconnects.get(id) ?? since) > since;
    return those(game, async (id) => hasJustGone(id) || this.#isOnlineAt(game, id));
  }

  /** In no order. */
  async onlineBots(limit: number): Promise<string[]> {
    const since = this.core.time.now() - ONLINE_MS;
    const ids = new Set(await this.core.cluster.sightings.botsSince(since, limit));
    for (const [id, sighting] of this.#seen)
      if (sighting.isBot && isHere(sighting, since)) ids.add(id);
    return [...ids].slice(0, limit);
  }

  /** False until all have had `ms` to come back from a restart or an outage. Nobody is absent before. */
  async isReliable(ms = ONLINE_MS): Promise<boolean> {
    const since = Math.max(this.#startedAt, await this.core.cluster.membership.heartbeat());
    return this.core.time.now() - since >= ms;
  }

  /** What someone has just done at the table counts before their node has reported it. */
  async #isOnlineAt(game: Game, accountId: string, after = -Infinity): Promise<boolean> {
    const since = Math.max(after, this.core.time.now() - ONLINE_MS);
    const { hostId, createdAt } = game.config;
    if (hostId === accountId && createdAt > since) return true;
    if ((playerOf(game, accountId)?.lastAction ?? since) > since) return true;
    return this.isOnline(accountId, after);
  }

  /** A caller's `Visitor` may be a whole session, which no other node needs. */
  #announce({ accountId, isBot, at }: Disconnect): void {
    void this.core.cluster.bus.publish(CHANNEL, { accountId, isBot, at });
  }

  #see({ accountId, isBot }: Visitor): Sighting {
    if (this.#disconnects.delete(accountId)) this.#announce({ accountId, isBot });
    let sighting = this.#seen.get(accountId);
    if (!sighting) {
      this.#sweep();
      sighting = { isBot, sockets: 0, isSubscriber: false, calledAt: 0, reportedAt: 0 };
      this.#seen.set(accountId, sighting);
    }
    return sighting;
  }

  /** It runs as accounts come, so that a server with nobody on it needs no timer. */
  #sweep(): void {
    const now = this.core.time.now();
    if (Math.abs(now - this.#sweptAt) < ONLINE_MS) return;
    this.#sweptAt = now;
    const since = now - ONLINE_MS;
    for (const [id, sighting] of this.#seen) if (!isHere(sighting, since)) this.#seen.delete(id);
    for (const [id, at] of this.#disconnects) if (at <= since) this.#disconnects.delete(id);
  }

  /** A report can fail or skip an account, so each is made again for as long as it is true. */
  async #report(): Promise<void> {
    this.#sweep();
    const now = this.core.time.now();
    const due = new Map<string, number>();
    for (const [id, sighting] of this.#seen) {
      const isRecent = Math.abs(now - sighting.reportedAt) < RENEWAL_MS;
      if (isRecent || !isHere(sighting, now - ONLINE_MS)) continue;
      sighting.reportedAt = now;
      due.set(id, Math.max(sighting.calledAt, sighting.sockets > 0 ? now - SOCKET_AGE_MS : 0));
    }
    if (due.size > 0) await this.core.cluster.sightings.report(due);
  }
}

const isHere = (sighting: Sighting | undefined, since: number) =>
  sighting !== undefined && (sighting.sockets > 0 || sighting.calledAt > since);

async function those(game: Game, counts: (accountId: string) => Promise<boolean>) {
  const accountIds = accountsAt(game);
  const answers = await Promise.all(accountIds.map(counts));
  return new Set(accountIds.filter((_, index) => answers[index]));
}
