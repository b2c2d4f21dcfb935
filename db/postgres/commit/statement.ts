// Any number of commits, each to another game, as one statement. Drizzle's builder cannot take rows
// from a parameter, and without that every size of group would be parsed and planned anew.
import type { CommitPlan, RowChange } from '../../commit-plan.ts';
import type { Session } from '../connection.ts';
import { type Records, recordsOf } from '../records.ts';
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

interface Part {
  readonly records: Records;
  readonly sql: (parameter: string) => string;
}

const part = (records: Records, sql: (records: Records, parameter: string) => string): Part => ({
  records,
  sql: (parameter) => sql(records, parameter),
});

const CALL = { caller: 'text', request: 'text' };
const OF_GAME = { game: 'text' };

const IS_NEW_CALL = `(select true from requests
  where account = r.caller and request_id = r.request) is null`;

/** The game's own row is written first. Only if that succeeds are the rest of its rows. */
const IS_STORED = 'array[r.game] <@ (select ids from stored)';

const inserted = ({ insert }: Records, rows: string) => `${insert(rows)} where ${IS_STORED}`;

const assignment = (names: string, source: string) =>
  names
    .split(',')
    .map((name) => `${name} = ${source}.${name}`)
    .join();

const MOVED = [
  ...(['id', 'hostId', 'status', 'result', 'winner', 'version', 'playerTurn', 'details'] as const),
  ...(['deadline', 'clockMs', 'clockSince', 'lastChange', 'endedAt', 'keptSeats'] as const),
];

const parts: Readonly<Record<RowChange, Part>> = {
  newGames: part(
    recordsOf(gameStatus, undefined, CALL),
    ({ insert }, rows) => `${insert(rows)} where ${IS_NEW_CALL}
      on conflict do nothing returning id`,
  ),
  movedGames: part(
    recordsOf(gameStatus, MOVED, { ...CALL, was_version: 'integer', was_deadline: 'bigint' }),
    ({ names, from }, rows) => `update game_status g set ${assignment(names, 'r')}
      from ${from(rows)} where g.id = r.id and g.version = r.was_version
      and g.deadline is not distinct from r.was_deadline and ${IS_NEW_CALL} returning g.id`,
  ),
  receipts: part(recordsOf(requests), inserted),
  newEvents: part(recordsOf(events), inserted),
  replacedEvents: part(
    recordsOf(events),
    (records, rows) => `${inserted(records, rows)} on conflict (game, version)
      do update set ${assignment('at,actor,type,data,request_id', 'excluded')}`,
  ),
  newPlayers: part(recordsOf(players), inserted),
  changedPlayers: part(
    recordsOf(players, ['gameId', 'seat', 'lastAction', 'hasLeft', 'hasMoved', 'details']),
    ({ names, from }, rows) => `update players p set ${assignment(names, 'r')} from ${from(rows)}
      where (p.game, p.player_number) = (r.game, r.player_number) and ${IS_STORED}`,
  ),
  gonePlayers: part(
    recordsOf(players, ['gameId', 'seat']),
    ({ from }, rows) => `delete from players p using ${from(rows)}
      where (p.game, p.player_number) = (r.game, r.player_number) and ${IS_STORED}`,
  ),
  writtenCells: part(
    recordsOf(board),
    (records, rows) => `${inserted(records, rows)} on conflict (game, player, coordinate)
      do update set ${assignment('ship,ship_number,state,step', 'excluded')}`,
  ),
  goneCells: part(
    recordsOf(board, ['gameId', 'player', 'coordinate']),
    ({ from }, rows) => `delete from board b using ${from(rows)}
      where (b.game, b.player, b.coordinate) = (r.game, r.player, r.coordinate) and ${IS_STORED}`,
  ),
  newInvitations: part(
    recordsOf(invitations),
    (records, rows) => `${inserted(records, rows)} on conflict do nothing`,
  ),
  goneInvitations: part(
    recordsOf(invitations),
    ({ from }, rows) => `delete from invitations i using ${from(rows)}
      where (i.account, i.game) = (r.account, r.game) and ${IS_STORED}`,
  ),
  recordingParts: part(
    recordsOf(recordings),
    (records, rows) => `${inserted(records, rows)} on conflict (game, part)
      do update set ${assignment('ticks,inputs', 'excluded')}`,
  ),
  newWins: part(
    recordsOf(wins, ['accountId', 'mode'], OF_GAME),
    ({ from }, rows) => `insert into wins (account, mode, count)
      select account, mode, count(*) from ${from(rows)} where ${IS_STORED}
      group by account, mode order by account, mode
      on conflict (account, mode) do update set count = wins.count + excluded.count`,
  ),
  scores: part(
    recordsOf(highScores, undefined, OF_GAME),
    ({ from }, rows) => `insert into high_scores (account, share, at)
      select distinct on (account) account, share, at from ${from(rows)} where ${IS_STORED}
      order by account, share desc, at
      on conflict (account) do update set share = excluded.share, at = excluded.at
      where excluded.share > high_scores.share`,
  ),
};

const KINDS = Object.keys(parts) as RowChange[];

const statements = new Map<string, { name: string; text: string }>();

/** A part costs time even with no rows, so each combination of them has its own statement. */
function statementOf(kinds: readonly RowChange[]) {
  const name = `commit_${kinds.map((kind) => KINDS.indexOf(kind).toString(36)).join('')}`;
  const known = statements.get(name);
  if (known) return known;
  const steps = kinds.map((kind, index) => `${kind} as (${parts[kind].sql(`$${index + 1}`)})`);
  const games = kinds.filter((kind) => kind === 'newGames' || kind === 'movedGames');
  const ids = games.map((kind) => `select id from ${kind}`).join(' union all ');
  steps.splice(games.length, 0, `stored as (select array(${ids}) as ids)`);
  const statement = { name, text: `with ${steps.join(',\n')} select unnest(ids) id from stored` };
  statements.set(name, statement);
  return statement;
}

/** Gives the ids of the games that were as expected, and whose calls were new. */
export async function write({ query }: Session, all: readonly CommitPlan[]): Promise<Set<string>> {
  const kinds = KINDS.filter((kind) => all.some(({ rows }) => rows[kind]?.length));
  const values = kinds.map((kind) =>
    parts[kind].records.encode(all.flatMap(({ rows }) => rows[kind] ?? [])),
  );
  const { rows } = await query<{ id: string }>(statementOf(kinds), values);
  return new Set(rows.map(({ id }) => id));
}
