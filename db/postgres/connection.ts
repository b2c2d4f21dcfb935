import { DrizzleQueryError } from 'drizzle-orm';
import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { BadRows, CommitConflict, DuplicateKey, isOutage, StoreFailure } from '../errors.ts';
import { adviceFor } from './connecting/advice.ts';
import { clientFor, connectToFirst, ignore, type Route, verify } from './connecting/hosts.ts';
import { type Options, optionsOf, type Timeouts } from './connecting/options.ts';
import { escaped } from './strings.ts';

export const CONNECT_MS = 3000;

/** PostgreSQL gives up first, so a statement that was given up on rarely commits afterwards. */
const STATEMENT_MS = 3000;
export const ANSWER_MS = 4000;

/** How long a frozen node can keep its locks. Those who wait for them must outlast it. */
const IDLE_TRANSACTION_MS = 2000;

const TIMEOUTS: Timeouts = {
  statement_timeout: STATEMENT_MS,
  query_timeout: ANSWER_MS,
  idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
};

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
  /** What to do, for an operator. Undefined if PostgreSQL could not be reached. */
  readonly advice: string | undefined;

  constructor(error: unknown) {
    const { message, code } = error as NodeJS.ErrnoException;
    super(message === '' ? code : message);
    this.advice = adviceFor(error);
    if (error instanceof pg.DatabaseError) this.code = error.code;
  }
}

/** By https://www.postgresql.org/docs/current/errcodes-appendix.html */
function fail(error: unknown): never {
  const { code = '', message } = new PostgresFailure(error);
  if (code === '23505') throw new DuplicateKey(message);
  if (/^(22|23|54)/.test(code)) throw new BadRows(message);
  throw code.startsWith('40') ? new CommitConflict(message) : new PostgresFailure(error);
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

/** The driver's part of the timeouts, and PostgreSQL's, which PgBouncer takes only by `set`. */
function setUpFor(options: Options, overrides: Timeouts = {}) {
  const { query_timeout, ...limits } = { ...TIMEOUTS, ...options.timeouts, ...overrides };
  const sets = Object.entries(limits).map(([name, ms]) => `set ${name} = ${ms};`);
  return {
    config: { keepAlive: true, connectionTimeoutMillis: CONNECT_MS, query_timeout },
    settings: sets.join(' ') + SETTINGS,
  };
}

/** One connection, outside the pool. */
export async function sessionTo(url: string, overrides: Timeouts = {}) {
  const options = optionsOf(url);
  const { config, settings } = setUpFor(options, overrides);
  const { client } = await connectToFirst(options, config).catch(fail);
  try {
    await client.query(settings);
    return { ...sessionOf(queryOn(client)), client };
  } catch (error) {
    void client.end();
    return fail(error);
  }
}

export function connect(url: string, connections: number): Postgres {
  const options = optionsOf(url);
  const { config, settings } = setUpFor(options);

  let isSilent = false;
  let trialStart: number | undefined;
  let answeredAt = -Infinity;

  // The pool can try only one route for a connection, so the route is found beforehand.
  let route: Route;
  let search: Promise<void> | undefined;
  let isRouteInDoubt = false;

  async function findRoute() {
    const found = await connectToFirst(options, config).finally(() => (search = undefined));
    void found.client.end();
    route = found.route;
    isRouteInDoubt = false;
    // PostgreSQL has answered, so calls need not fail while the pool makes its own connection.
    isSilent = false;
  }

  const pool = new pg.Pool({
    Client: function () {
      return clientFor(route);
    } as unknown as typeof pg.Client,
    connectionTimeoutMillis: CONNECT_MS,
    min: 1,
    max: connections,
    idleTimeoutMillis: 60_000,
    allowExitOnIdle: true,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool does await it
    onConnect: (client) => verify(client, options).then(() => client.query(settings)),
  }).on('error', ignore);

  /** A long queue is no outage. One forms when the clients of a dead node all come here. */
  async function borrow(waitsLeft = WAITS): Promise<pg.PoolClient> {
    const start = performance.now();
    try {
      const needsRoute = isRouteInDoubt ? pool.idleCount === 0 : pool.totalCount === 0;
      if (needsRoute) await (search ??= findRoute());
      return await pool.connect();
    } catch (error) {
      const hasTimedOut = performance.now() - start > CONNECT_MS * 0.9;
      const isMoving = performance.now() - answeredAt < CONNECT_MS / 2;
      if (hasTimedOut && isMoving && waitsLeft > 1) return borrow(waitsLeft - 1);
      isRouteInDoubt = true;
      return fail(error);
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
      // Closing the connection is the rollback that needs no answer.
      client?.release(isTransaction || isOutage(error));
      isSilent = error instanceof PostgresFailure && error.code === undefined;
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
