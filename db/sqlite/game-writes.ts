import { and, eq, exists, getTableColumns, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { type Game, isOver, openTable } from '../../api/games/table/game.ts';
import { isRated } from '../../api/games/table/rating.ts';
import {
  creditedWinner,
  eventRow,
  gameRow,
  haveDetailsChanged,
  layoutOf,
  playerRow,
  progressRow,
  scoreRows,
  statusRow,
} from '../rows.ts';
import type { Commit, GameStore } from '../store.ts';
import type { CommitGroup } from './commit-group.ts';
import { type Connection, placeholders } from './connection.ts';
import { ratingWriter } from './ratings.ts';
import { board, events, gameStatus, highScores, players, requests, wins } from './tables.ts';
import { writer } from './writer.ts';

const given = sql.placeholder;

const wholeRow = <Table extends SQLiteTable>(table: Table) =>
  placeholders(Object.keys(getTableColumns(table)) as (keyof Table['$inferSelect'] & string)[]);

/** Drizzle binds placeholders in `set` as it does in `values`, though its types do not say so. */
const assigned = <Key extends string>(keys: readonly Key[]) =>
  placeholders(keys) as unknown as Record<Key, SQL>;

function prepareStatements(db: Connection) {
  const thisGame = eq(gameStatus.id, given('id'));
  const thisPlayer = and(eq(players.gameId, given('gameId')), eq(players.seat, given('seat')));
  const thisCell = and(
    eq(board.gameId, given('gameId')),
    eq(board.player, given('player')),
    eq(board.coordinate, given('coordinate')),
  );
  const clock = assigned(['deadline', 'clockMs', 'clockSince']);
  const queries = {
    addRequest: db.insert(requests).values(wholeRow(requests)).onConflictDoNothing(),
    addEvent: db.insert(events).values(wholeRow(events)),
    addGame: db.insert(gameStatus).values(wholeRow(gameStatus)),
    // Apart from `setStatus`, since setting an indexed column rewrites its index, changed or not.
    setProgress: db
      .update(gameStatus)
      .set({ ...assigned(['version', 'playerTurn', 'details', 'lastChange']), ...clock })
      .where(thisGame)
      ,
    setStatus: db
      .update(gameStatus)
      .set(assigned(['hostId', 'status', 'result', 'winner']))
      .where(thisGame)
      ,
    addPlayer: db.insert(players).values(wholeRow(players)),
    setPlayer: db
      .update(players)
      .set(assigned(['lastAction', 'hasLeft', 'details']))
      .where(thisPlayer)
      ,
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
      })
      ,
    removeCell: db.delete(board).where(thisCell),
    addWin: db
      .insert(wins)
      .values({ ...placeholders(['accountId', 'mode']), count: 1 })
      .onConflictDoUpdate({ target: [wins.accountId, wins.mode], set: { count: sql`count + 1` } })
      ,
    addScore: db
      .insert(highScores)
      .values(wholeRow(highScores))
      .onConflictDoUpdate({
        target: highScores.accountId,
        set: { share: sql`excluded.share`, at: sql`excluded.at` },
        setWhere: sql`excluded.share > share`,
      })
      ,
  };
  const prepared = Object.entries(queries).map(([name, query]) => [name, writer(db, query)]);
  return Object.fromEntries(prepared) as Record<keyof typeof queries, ReturnType<typeof writer>>;
}

export function gameWrites(
  db: Connection,
  group: CommitGroup,
): Pick<GameStore, 'commit' | 'restartClocks'> {
  const statements = prepareStatements(db);
  const rate = ratingWriter(db);

  function write({ before, game, events: added, request }: Commit): boolean {
    const gameId = game.charter.id;
    if (request) {
      const { accountId, requestId, fingerprint } = request;
      const [afterVersion, eventCount] = [before?.version ?? 0, added.length];
      const receipt = { accountId, requestId, fingerprint, gameId, afterVersion, eventCount };
      if (statements.addRequest(receipt).changes === 0) return false;
    }
    if (before === game) return true;
    if (before) {
      statements.setProgress(progressRow(game));
      if (before.status !== game.status || before.charter !== game.charter) {
        statements.setStatus(statusRow(game));
        const accountId = creditedWinner(game);
        if (accountId !== null) statements.addWin({ accountId, mode: game.charter.mode });
        if (isOver(game) && isRated(game)) rate(game);
      }
    } else {
      statements.addGame(gameRow(game));
    }
    for (const event of added) {
      statements.addEvent(eventRow(gameId, event, request?.requestId ?? null));
      for (const score of scoreRows(game, event)) statements.addScore(score);
    }
    const earlier = before ?? openTable(game.charter);
    writePlayers(earlier, game);
    const { removed, written } = layoutOf(game).changedCells(earlier.position, game.position);
    for (const cell of removed) statements.removeCell({ gameId, ...cell });
    for (const cell of written) statements.setCell({ gameId, ...cell });
    return true;
  }

  function writePlayers(before: Game, after: Game): void {
    for (const { seat } of before.players) {
      if (after.players.some((player) => player.seat === seat)) continue;
      statements.removePlayer({ gameId: after.charter.id, seat });
    }
    for (const player of after.players) {
      const earlier = before.players.find(({ seat }) => seat === player.seat);
      if (!earlier) {
        statements.addPlayer(playerRow(after, player));
      } else if (earlier !== player || haveDetailsChanged(before, after, player.seat)) {
        statements.setPlayer(playerRow(after, player));
      }
    }
  }

  function restartClocks(now: number) {
    const houseBots = db
      .select()
      .from(players)
      .where(and(eq(players.gameId, gameStatus.id), isNotNull(players.botLevel)));
    const running = inArray(gameStatus.status, ['NOT_ACTIVE', 'INITIALIZED', 'STARTED']);
    const deadline = sql<number>`${now} + ${gameStatus.clockMs}`;
    db.update(gameStatus).set({ deadline }).where(running).run();
    return db
      .select({
        gameId: gameStatus.id,
        mode: gameStatus.mode,
        hostId: gameStatus.hostId,
        deadline,
        hasHouseBot: exists(houseBots).mapWith(Boolean),
      })
      .from(gameStatus)
      .where(running)
      .all();
  }

  return {
    commit: (commit) => group.write(() => write(commit)),
    restartClocks: (now) => group.write(() => restartClocks(now)),
  };
}
