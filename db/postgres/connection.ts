import { DrizzleQueryError } from 'drizzle-orm';
import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { StoreFailure, UnfitDatabase } from '../store.ts';
import { isPostgresUrl, readUrl } from '../urls.ts';
import { escaped } from './strings.ts';

export const CONNECT_MS = 3000;

/** PostgreSQL gives up first, so a statement that was given up on rarely commits afterwards. */
export const STATEMENT_MS = 3000;
export const ANSWER_MS = 4000;

/** How long a frozen node can keep its locks. Those who wait for them must outlast it. */
const IDLE_TRANSACTION_MS = 2000;

/** Once PostgreSQL has left a call unanswered, the next may take this long before others fail. */
const TRIAL_MS = 500;

/** A call queues for a connection this many times CONNECT_MS, while others are being answered. */
const WAITS = 5;

/**
 * Every query has an index. A prepared one keeps its plan, and one made while the tables were small
 * would go on reading them whole.
 */
const SETTINGS = `
  set search_path = public;
  set default_transaction_isolation = 'read committed';
  set enable_seqscan = off; set enable_hashjoin = off; set enable_mergejoin = off;
  set jit = off; set max_parallel_workers_per_gather = 0;
  select set_config('synchronous_commit', 'on', false)
    where current_setting('synchronous_commit') = 'off'`;

type Query = <Row extends pg.QueryResultRow>(
  statement: string | pg.QueryConfig,
  values?: readonly unknown[],
) => Promise<pg.QueryResult<Row>>;

/** `query` rejects with a StoreFailure, and so does `db` within `attempt`. */
export interface Session {
  readonly db: NodePgDatabase;
  readonly query: Query;
}

export interface Postgres extends Session {
  readonly transaction: <T>(work: (session: Session) => Promise<T>) => Promise<T>;
  readonly close: () => Promise<void>;
}

/** The driver's error is not kept as the cause, since it can quote a row with its secrets. */
export class PostgresFailure extends StoreFailure {
  /** PostgreSQL's own. Undefined if it did not answer. */
  readonly code: string | undefined;
  readonly constraint: string | undefined;

  constructor(error: unknown) {
    const { message, code } = error as NodeJS.ErrnoException;
    super(message === '' ? code : message);
    if (!(error instanceof pg.DatabaseError)) return;
    this.code = error.code;
    this.constraint = error.constraint;
  }

  /** False for a bad value, a broken constraint or a deadlock, which are one statement's own. */
  get isOutage(): boolean {
    return !/^(22|23|40|54)/.test(this.code ?? '');
  }
}

function fail(error: unknown): never {
  throw new PostgresFailure(error);
}

/** Drizzle wraps a failure in an error that quotes the SQL and its parameters. */
export async function attempt<T>(work: () => PromiseLike<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof DrizzleQueryError ? error.cause : error;
  }
}

const queryOn =
  (client: pg.ClientBase): Query =>
  (statement, values) =>
    client.query(statement, values?.map(escaped)).catch(fail);

const sessionOf = (query: Query): Session => ({
  query,
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Drizzle calls only `query`
  db: drizzle({ client: { query } as pg.Client }),
});

function configFor(url: string): pg.ClientConfig {
  if (!isPostgresUrl(url) || !readUrl(url)) {
    const advice = 'write postgres://USER:PASSWORD@HOST:PORT/NAME, with / ? # percent-encoded';
    throw new UnfitDatabase('it is no PostgreSQL URL', advice);
  }
  return {
    connectionString: url.trim(),
    fallback_application_name: 'wardroom',
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_MS,
    statement_timeout: STATEMENT_MS,
    query_timeout: ANSWER_MS,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
  };
}

/** A broken connection fails its next query. Unheard, its error would end the process. */
const ignore = () => undefined;

/** One connection, outside the pool. */
export async function sessionTo(url: string, overrides: pg.ClientConfig = {}) {
  const config = { ...configFor(url), ...overrides };
  let client: pg.Client | undefined;
  try {
    client = new pg.Client(config).on('error', ignore);
    await client.connect();
    await client.query(SETTINGS);
    return { ...sessionOf(queryOn(client)), client };
  } catch (error) {
    void client?.end();
    return fail(error);
  }
}

export function connect(url: string, connections: number): Postgres {
  const pool = new pg.Pool({
    ...configFor(url),
    min: 1,
    max: connections,
    idleTimeoutMillis: 60_000,
    allowExitOnIdle: true,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool does await it
    onConnect: (client) => client.on('error', ignore).query(SETTINGS),
  }).on('error', ignore);

  let isSilent = false;
  let trialStart: number | undefined;
  let answeredAt = -Infinity;

  /** A long queue is no outage. One forms when the clients of a dead node all come here. */
  async function borrow(waitsLeft = WAITS): Promise<pg.PoolClient> {
    try {
      return await pool.connect();
    } catch (error) {
      const hasTimedOut = (error as Error).message.includes('timeout');
      const isMoving = performance.now() - answeredAt < CONNECT_MS / 2;
      return hasTimedOut && isMoving && waitsLeft > 1 ? borrow(waitsLeft - 1) : fail(error);
    }
  }

  async function using<T>(work: (query: Query) => Promise<T>, isTransaction = false): Promise<T> {
    if (isSilent && performance.now() - (trialStart ??= performance.now()) > TRIAL_MS) {
      fail(new Error('PostgreSQL does not answer'));
    }
    let client: pg.PoolClient | undefined;
    try {
      client = await borrow();
      const result = await work(queryOn(client));
      client.release();
      isSilent = false;
      answeredAt = performance.now();
      return result;
    } catch (error) {
      const failure = error instanceof PostgresFailure ? error : undefined;
      // Closing the connection is the rollback that needs no answer.
      client?.release(isTransaction || failure?.isOutage);
      isSilent = failure !== undefined && failure.code === undefined;
      throw error;
    } finally {
      trialStart = undefined;
    }
  }

  return {
    ...sessionOf((statement, values) => using((query) => query(statement, values))),
    transaction: (work) =>
      using(async (query) => {
        await query('begin');
        const result = await attempt(() => work(sessionOf(query)));
        await query('commit');
        return result;
      }, true),
    close: () => pool.end(),
  };
}
