import { Queues } from '../../../api/concurrency/queues.ts';
import type { Membership } from '../../cluster.ts';
import { UnfitDatabase } from '../../errors.ts';
import { sessionTo } from '../connection.ts';

/** PostgreSQL ends the session of a node that is silent for this long, which frees its locks. */
const SILENCE_MS = 5000;

/** A node beats every second. A time this long without a beat, from one node or all, is an outage. */
const GAP_MS = 3000;

/** Every node holds this lock shared, so one that gets it to itself is the first. */
const ALIVE = '1, 0';

/** A node holds this lock shared, with the hash of its plug-ins as the second key. `withLock` has 2. */
const PLUGINS = 4;

/** Held by one node at a time, while it compares its plug-ins with the others' and joins them. */
const JOINING = '3, 0';

/** The living nodes whose plug-ins have another hash than $1, which is 0 for none. */
const DIFFERING = `
  with held as (
    select pid, classid, objid from pg_locks join pg_stat_activity using (pid)
    where locktype = 'advisory' and objsubid = 2 and datname = current_database()
  )
  select from held node where (classid, objid) = (${ALIVE}) and $1::bigint <> coalesce(
    (select objid::bigint from held where pid = node.pid and classid = ${PLUGINS}), 0)`;

export const roundLock = (id: string) => `hashtextextended(${id}, 0)`;

/**
 * An outage is marked if this node asks for it ($1), if a node that it saw at its last beat ($2) has
 * gone, if a node is silent, if all were, or if the database's clock was set. The clients of a
 * node that is lost need time to move to another.
 */
const BEAT = `
  with nodes as (
    select pid, state_change < now() - interval '${GAP_MS} ms' as is_silent
    from pg_locks join pg_stat_activity using (pid)
    where locktype = 'advisory' and (classid, objid, objsubid) = (${ALIVE}, 2)
      and datname = current_database()
  )
  insert into pulse as last (id, alive_at, outage_ended_at)
  select 1, now, now from (select floor(extract(epoch from clock_timestamp()) * 1000) now) time
  on conflict (id) do update set
    alive_at = excluded.alive_at,
    outage_ended_at = case
      when $1 or not $2::int[] <@ array(select pid from nodes)
        or exists (select from nodes where is_silent)
        or abs(excluded.alive_at - last.alive_at) > ${GAP_MS}
      then excluded.alive_at else least(last.outage_ended_at, excluded.alive_at) end
  returning alive_at::float8 as now, outage_ended_at::float8 as "outageEndedAt",
    array(select pid from nodes) as nodes`;

const otherGames = () =>
  new UnfitDatabase(
    'another node runs with other games, or with another version of one',
    'give every node the same --game files; to change them, stop all nodes first',
  );

interface Beat {
  readonly now: number;
  readonly outageEndedAt: number;
  /** Their sessions' process ids. */
  readonly nodes: number[];
}

type Session = Awaited<ReturnType<typeof sessionTo>>;

/** One connection, on which a node beats and holds its locks. It is opened again when it breaks. */
export class PostgresMembership implements Membership {
  readonly #queue = new Queues();
  readonly #rounds = new Set<string>();
  #session: Session | undefined;
  #nextBeat: Promise<number> | undefined;
  #outages = 0;
  #nodes: number[] = [];
  /** From `performance.now()` to the database's time. */
  #offset = performance.timeOrigin;
  #locksHeldUntil = 0;
  #isClosed = false;

  /** `pluginHash` has 31 bits. */
  constructor(
    private readonly url: string,
    private readonly pluginHash = 0,
  ) {}

  now(): number {
    return Math.floor(performance.now() + this.#offset);
  }

  /** All who ask before a beat begins share it. */
  heartbeat(): Promise<number> {
    const beat = (this.#nextBeat ??= this.#use(async ({ query }) => {
      this.#nextBeat = undefined;
      const [sentAt, outages] = [performance.now(), this.#outages];
      const { rows } = await query<Beat>({ name: 'beat', text: BEAT }, [outages > 0, this.#nodes]);
      const [{ now, outageEndedAt, nodes }] = rows as [Beat];
      this.#outages -= outages;
      this.#nodes = nodes;
      this.#locksHeldUntil = sentAt + SILENCE_MS;
      // The database read its clock between the sending and now. An offset that fits that is kept.
      this.#offset = Math.min(Math.max(this.#offset, now - performance.now()), now + 1 - sentAt);
      // Strictly before any clock that is renewed on the strength of it.
      return outageEndedAt - 1;
    }));
    return beat.finally(() => {
      if (this.#nextBeat === beat) this.#nextBeat = undefined;
    });
  }

  noteOutage(): void {
    this.#outages++;
  }

  lockRound(roundId: string): Promise<void> {
    return this.#use(async ({ query }) => {
      await query(`select pg_advisory_lock(${roundLock('$1')})`, [roundId]);
      this.#rounds.add(roundId);
    });
  }

  unlockRound(roundId: string): void {
    if (!this.#rounds.delete(roundId) || this.#isClosed) return;
    const unlock = `select pg_advisory_unlock(${roundLock('$1')})`;
    // A failure ends the session, and that frees the lock as well.
    this.#use(({ query }) => query(unlock, [roundId])).catch(() => undefined);
  }

  holdsLocks(): boolean {
    return performance.now() < this.#locksHeldUntil;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#queue.drained();
    this.#disconnect();
  }

  #use<T>(work: (session: Session) => Promise<T>): Promise<T> {
    return this.#queue.run('', async () => {
      try {
        return await work(this.#session ?? (await this.#connect()));
      } catch (failure) {
        this.#disconnect();
        throw failure;
      }
    });
  }

  async #connect(): Promise<Session> {
    const session = (this.#session = await sessionTo(this.url));
    session.client.on('error', () => {
      if (this.#session === session) this.#disconnect();
    });
    const { query } = session;
    // A beat that a crash loses shows as a longer gap, so it need not wait for the disk.
    await query(`set idle_session_timeout = ${SILENCE_MS}; set synchronous_commit = off`);
    await query(`select pg_advisory_lock(${roundLock('id')}) from unnest($1::text[]) id`, [
      [...this.#rounds],
    ]);
    await query(`select pg_advisory_lock(${JOINING})`);
    if ((await query(DIFFERING, [this.pluginHash])).rowCount) throw otherGames();
    await query(`select pg_advisory_lock_shared(${PLUGINS}, $1)`, [this.pluginHash]);
    // The first node after a restart, its own or PostgreSQL's, marks an outage however short.
    const { rowCount: isFirst } = await query(`select where pg_try_advisory_lock(${ALIVE})`);
    await query(`select pg_advisory_lock_shared(${ALIVE}), pg_advisory_unlock(${JOINING})`);
    if (isFirst) {
      await query(BEAT, [true, []]);
      await query(`select pg_advisory_unlock(${ALIVE})`);
    }
    return session;
  }

  #disconnect(): void {
    void this.#session?.client.end();
    this.#session = undefined;
    this.#locksHeldUntil = 0;
  }
}
