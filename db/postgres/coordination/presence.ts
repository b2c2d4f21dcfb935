import type { Presence } from '../../nodes.ts';
import { Queues } from '../../queues.ts';
import { sessionTo } from '../connection.ts';

/** PostgreSQL ends the session of a node that is silent for this long, which frees its locks. */
const SILENCE_MS = 5000;

/** A spell this long in which no node reached the database was an outage. */
const GAP_MS = 3000;

/** Every node holds this lock shared, so one that gets it to itself is the first. */
const ALIVE = '1, 0';

export const roundLock = (id: string) => `hashtextextended(${id}, 0)`;

/** It goes by PostgreSQL's clock alone, so that nodes whose clocks differ see no gap in that. */
const BEAT = `
  insert into pulse as last (id, alive_at, outage_ended_at)
  select 1, now, now from (select (extract(epoch from clock_timestamp()) * 1000)::bigint now) time
  on conflict (id) do update set
    alive_at = excluded.alive_at,
    outage_ended_at = case when $1 or excluded.alive_at - last.alive_at > ${GAP_MS}
      then excluded.alive_at else last.outage_ended_at end
  returning (alive_at - outage_ended_at)::float8 as ago`;

type Line = Awaited<ReturnType<typeof sessionTo>>;

/** One connection, on which a node beats and holds its locks. It is opened again when it breaks. */
export class PostgresPresence implements Presence {
  readonly #turns = new Queues();
  readonly #rounds = new Set<string>();
  #line: Line | undefined;
  #nextBeat: Promise<number> | undefined;
  #outages = 0;
  #sureUntil = 0;
  #isClosed = false;

  constructor(private readonly url: string) {}

  /** All who ask before a beat begins share it. */
  beat(): Promise<number> {
    const beat = (this.#nextBeat ??= this.#use(async ({ query }) => {
      this.#nextBeat = undefined;
      const [sentAt, outages] = [Date.now(), this.#outages];
      const { rows } = await query<{ ago: number }>({ name: 'beat', text: BEAT }, [outages > 0]);
      this.#outages -= outages;
      this.#sureUntil = sentAt + SILENCE_MS;
      // Strictly before any clock that is renewed on the strength of it.
      return sentAt - (rows[0]?.ago ?? 0) - 1;
    }));
    return beat.finally(() => {
      if (this.#nextBeat === beat) this.#nextBeat = undefined;
    });
  }

  noteOutage(): void {
    this.#outages++;
  }

  hold(roundId: string): Promise<void> {
    return this.#use(async ({ query }) => {
      await query(`select pg_advisory_lock(${roundLock('$1')})`, [roundId]);
      this.#rounds.add(roundId);
    });
  }

  release(roundId: string): void {
    if (!this.#rounds.delete(roundId) || this.#isClosed) return;
    const unlock = `select pg_advisory_unlock(${roundLock('$1')})`;
    // A failure ends the session, and that frees the lock as well.
    this.#use(({ query }) => query(unlock, [roundId])).catch(() => undefined);
  }

  isSure(): boolean {
    return Date.now() < this.#sureUntil;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#turns.drained();
    this.#hangUp();
  }

  #use<T>(work: (line: Line) => Promise<T>): Promise<T> {
    return this.#turns.run('', async () => {
      try {
        return await work(this.#line ?? (await this.#connect()));
      } catch (failure) {
        this.#hangUp();
        throw failure;
      }
    });
  }

  async #connect(): Promise<Line> {
    const line = (this.#line = await sessionTo(this.url));
    line.client.on('error', () => {
      if (this.#line === line) this.#hangUp();
    });
    const { query } = line;
    // A beat that a crash loses shows as a longer gap, so it need not wait for the disk.
    await query(`set idle_session_timeout = ${SILENCE_MS}; set synchronous_commit = off`);
    await query(`select pg_advisory_lock(${roundLock('id')}) from unnest($1::text[]) id`, [
      [...this.#rounds],
    ]);
    // The first node after a restart, its own or PostgreSQL's, marks an outage however short.
    const { rowCount: isFirst } = await query(`select where pg_try_advisory_lock(${ALIVE})`);
    await query(`select pg_advisory_lock_shared(${ALIVE})`);
    if (isFirst) {
      await query(BEAT, [true]);
      await query(`select pg_advisory_unlock(${ALIVE})`);
    }
    return line;
  }

  #hangUp(): void {
    void this.#line?.client.end();
    this.#line = undefined;
    this.#sureUntil = 0;
  }
}
