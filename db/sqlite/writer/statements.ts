import { and, eq, getTableColumns, is, Param, Placeholder, type SQL, sql } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { type CommitPlan, ROW_CHANGES } from '../../commit-plan.ts';
import { CommitConflict } from '../../errors.ts';
import { type Connection, excluded, placeholders } from '../connection.ts';
import {
  board,
  events,
  gameStatus,
  highScores,
  invitations,
  players,
  recordings,
  requests,
  wins,
} from '../tables.ts';

/** A statement's number, then its parameters as SQLite takes them. Plain data can cross threads. */
export type Step = [number, ...unknown[]];

const given = sql.placeholder;

const wholeRow = <Table extends SQLiteTable>(table: Table) =>
  placeholders(Object.keys(getTableColumns(table)) as (keyof Table['$inferSelect'] & string)[]);

/** Drizzle binds placeholders in `set` as it does in `values`, though its types do not say so. */
const assigned = <Key extends string>(keys: readonly Key[]) =>
  placeholders(keys) as unknown as Record<Key, SQL>;

function queriesOn(db: Connection) {
  const thisGame = eq(gameStatus.id, given('id'));
  const isAsExpected = sql`version = ${given('was_version')} and deadline is ${given('was_deadline')}`;
  const thisPlayer = and(eq(players.gameId, given('gameId')), eq(players.seat, given('seat')));
  const thisCell = and(
    eq(board.gameId, given('gameId')),
    eq(board.player, given('player')),
    eq(board.coordinate, given('coordinate')),
  );
  const clock = assigned(['deadline', 'clockMs', 'clockSince']);
  return {
    receipts: db.insert(requests).values(wholeRow(requests)).onConflictDoNothing(),
    newEvents: db.insert(events).values(wholeRow(events)),
    replacedEvents: db
      .insert(events)
      .values(wholeRow(events))
      .onConflictDoUpdate({
        target: [events.gameId, events.version],
        set: excluded(events, ['at', 'actor', 'type', 'data', 'requestId']),
      }),
    newGames: db.insert(gameStatus).values(wholeRow(gameStatus)),
    movedGames: db
      .update(gameStatus)
      .set({ ...assigned(['version', 'playerTurn', 'details', 'lastChange']), ...clock })
      .where(and(thisGame, isAsExpected)),
    // Apart, since setting an indexed column rewrites its index, changed or not.
    newStatus: db
      .update(gameStatus)
      .set(assigned(['hostId', 'status', 'result', 'winner', 'endedAt', 'keptSeats']))
      .where(thisGame),
    newPlayers: db.insert(players).values(wholeRow(players)),
    changedPlayers: db
      .update(players)
      .set(assigned(['lastAction', 'hasLeft', 'hasMoved', 'details']))
      .where(thisPlayer),
    gonePlayers: db.delete(players).where(thisPlayer),
    writtenCells: db
      .insert(board)
      .values(wholeRow(board))
      .onConflictDoUpdate({
        target: [board.gameId, board.player, board.coordinate],
        set: excluded(board, ['ship', 'shipNumber', 'state', 'step']),
      }),
    goneCells: db.delete(board).where(thisCell),
    newInvitations: db.insert(invitations).values(wholeRow(invitations)).onConflictDoNothing(),
    goneInvitations: db
      .delete(invitations)
      .where(
        and(eq(invitations.accountId, given('accountId')), eq(invitations.gameId, given('gameId'))),
      ),
    newWins: db
      .insert(wins)
      .values({ ...placeholders(['accountId', 'mode']), count: 1 })
      .onConflictDoUpdate({ target: [wins.accountId, wins.mode], set: { count: sql`count + 1` } }),
    scores: db
      .insert(highScores)
      .values(wholeRow(highScores))
      .onConflictDoUpdate({
        target: highScores.accountId,
        set: excluded(highScores, ['share', 'at']),
        setWhere: sql`excluded.share > share`,
      }),
    recordingParts: db
      .insert(recordings)
      .values(wholeRow(recordings))
      .onConflictDoUpdate({
        target: [recordings.gameId, recordings.part],
        set: excluded(recordings, ['ticks', 'inputs']),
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

type Name = keyof ReturnType<typeof queriesOn>;

/** Returns a function that turns a plan into steps. */
export function stepMaker(db: Connection): (plan: CommitPlan) => Step[] {
  const makers = Object.entries(queriesOn(db)).map(([name, query], number) => {
    const readers = [() => number, ...query.toSQL().params.map(readerFor)];
    return [name, (row: Row) => readers.map((read) => read(row))];
  });
  const make = Object.fromEntries(makers) as Record<Name, (row: object) => Step>;
  return ({ rows, hasNewStatus }) => {
    const steps: Step[] = [];
    for (const change of ROW_CHANGES) {
      const changed = rows[change];
      if (changed) for (const row of changed) steps.push(make[change](row));
    }
    if (hasNewStatus && rows.movedGames?.[0]) steps.push(make.newStatus(rows.movedGames[0]));
    return steps;
  };
}

/** Returns a function that writes one row with one of the statements. */
export function rowWriter(db: Connection, name: Name): (row: object) => void {
  const { sql: text, params } = queriesOn(db)[name].toSQL();
  const [statement, readers] = [db.$client.prepare(text), params.map(readerFor)];
  return (row) => statement.run(...readers.map((read) => read(row as Row)));
}

/** Returns a function that runs steps. It gives false, with nothing written, for a retry. */
export function stepRunner(db: Connection): (steps: readonly Step[]) => boolean {
  const statements = Object.entries(queriesOn(db)).map(([name, query]) => ({
    name: name as Name,
    statement: db.$client.prepare(query.toSQL().sql),
  }));
  return (steps) => {
    for (const step of steps) {
      const { name, statement } = statements[step[0]] ?? {};
      if (statement?.run(...step.slice(1)).changes) continue;
      if (name === 'receipts') return false;
      if (name === 'movedGames')
        throw new CommitConflict('The game has changed since it was read.');
    }
    return true;
  };
}
