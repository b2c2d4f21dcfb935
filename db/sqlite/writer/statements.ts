import { and, eq, getTableColumns, is, Param, Placeholder, sql, type SQL } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Mode } from '../../../api/games/index.ts';
import type { Finish } from '../../../api/engine/table/rating.ts';
import { type Connection, placeholders } from '../connection.ts';
import { board, events, gameStatus, highScores, players, requests, wins } from '../tables.ts';

/** A statement's number, then its parameters as SQLite takes them. */
export type Step = [number, ...unknown[]];

/** A commit as plain data, which can cross to another thread. */
export interface Plan {
  /** If it adds no row, the call is a retry, and nothing more is done. */
  readonly receipt: Step | null;
  readonly steps: readonly Step[];
  /** For the end of a rated game. */
  readonly rated: { readonly mode: Mode; readonly finishes: readonly Finish[] } | null;
}

const given = sql.placeholder;

const wholeRow = <Table extends SQLiteTable>(table: Table) =>
  placeholders(Object.keys(getTableColumns(table)) as (keyof Table['$inferSelect'] & string)[]);

/** Drizzle binds placeholders in `set` as it does in `values`, though its types do not say so. */
const assigned = <Key extends string>(keys: readonly Key[]) =>
  placeholders(keys) as unknown as Record<Key, SQL>;

function queriesOn(db: Connection) {
  const thisGame = eq(gameStatus.id, given('id'));
  const thisPlayer = and(eq(players.gameId, given('gameId')), eq(players.seat, given('seat')));
  const thisCell = and(
    eq(board.gameId, given('gameId')),
    eq(board.player, given('player')),
    eq(board.coordinate, given('coordinate')),
  );
  const clock = assigned(['deadline', 'clockMs', 'clockSince']);
  return {
    addRequest: db.insert(requests).values(wholeRow(requests)).onConflictDoNothing(),
    addEvent: db.insert(events).values(wholeRow(events)),
    replaceEvent: db
      .insert(events)
      .values(wholeRow(events))
      .onConflictDoUpdate({
        target: [events.gameId, events.version],
        set: {
          at: sql`excluded.at`,
          actor: sql`excluded.actor`,
          type: sql`excluded.type`,
          data: sql`excluded.data`,
          requestId: sql`excluded.request_id`,
        },
      }),
    addGame: db.insert(gameStatus).values(wholeRow(gameStatus)),
    // Apart from `setStatus`, since setting an indexed column rewrites its index, changed or not.
    setProgress: db
      .update(gameStatus)
      .set({ ...assigned(['version', 'playerTurn', 'details', 'lastChange']), ...clock })
      .where(thisGame),
    setStatus: db
      .update(gameStatus)
      .set(assigned(['hostId', 'status', 'result', 'winner']))
      .where(thisGame),
    addPlayer: db.insert(players).values(wholeRow(players)),
    setPlayer: db
      .update(players)
      .set(assigned(['lastAction', 'hasLeft', 'details']))
      .where(thisPlayer),
    removePlayer: db.delete(players).where(thisPlayer),
    setCell: db
      .insert(board)
      .values(wholeRow(board))
      .onConflictDoUpdate({
        target: [board.gameId, board.player, board.coordinate],
        set: {
          ship: sql`excluded.ship`,
          shipNumber: sql`excluded.ship_number`,
          state: sql`excluded.state`,
          step: sql`excluded.step`,
        },
      }),
    removeCell: db.delete(board).where(thisCell),
    addWin: db
      .insert(wins)
      .values({ ...placeholders(['accountId', 'mode']), count: 1 })
      .onConflictDoUpdate({ target: [wins.accountId, wins.mode], set: { count: sql`count + 1` } }),
    addScore: db
      .insert(highScores)
      .values(wholeRow(highScores))
      .onConflictDoUpdate({
        target: highScores.accountId,
        set: { share: sql`excluded.share`, at: sql`excluded.at` },
        setWhere: sql`excluded.share > share`,
      }),
  };
}

type Row = Readonly<Record<string, unknown>>;

/** Drizzle's own statements work out what each parameter is anew, every time that they run. */
function readerFor(param: unknown): (row: Row) => unknown {
  if (is(param, Placeholder)) return (row) => row[param.name];
  if (!is(param, Param) || !is(param.value, Placeholder)) return () => param;
  const [{ name }, { encoder }] = [param.value, param];
  return (row) => encoder.mapToDriverValue(row[name]);
}

export type StepMakers = Record<keyof ReturnType<typeof queriesOn>, (row: object) => Step>;

export function stepMakers(db: Connection): StepMakers {
  const makers = Object.entries(queriesOn(db)).map(([name, query], number) => {
    const readers = [() => number, ...query.toSQL().params.map(readerFor)];
    return [name, (row: Row) => readers.map((read) => read(row))];
  });
  return Object.fromEntries(makers) as StepMakers;
}

/** What it returns runs a step, and gives the number of rows that changed. */
export function stepRunner(db: Connection): (step: Step) => number {
  const statements = Object.values(queriesOn(db)).map((each) =>
    db.$client.prepare(each.toSQL().sql),
  );
  return (step) => {
    const statement = statements[step[0]];
    if (!statement) throw new RangeError(`There is no statement ${step[0]}.`);
    return statement.run(...step.slice(1)).changes;
  };
}
