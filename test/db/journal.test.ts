import { copyFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { GameTypes } from '../../api/engine/game-type.ts';
import { isOver } from '../../api/engine/table/game.ts';
import { BadRows, CommitConflict, StoreFailure } from '../../db/errors.ts';
import { backUp } from '../../db/sqlite/files/backup.ts';
import { openSqlite } from '../../db/sqlite/store.ts';
import { anySeed, diceOf, seedOf } from '../rig/fleets.ts';
import { types } from '../rig/games.ts';
import { StillTime } from '../rig/runtime.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import { anyMove, closedLater, leaving, opening, requestOf, storeRig } from '../rig/stores.ts';

const TABLES = ['game_status', 'players', 'board', 'events', 'requests'];

function connectionTo(file) {
  const sql = new Database(file);
  onTestFinished(() => sql.close());
  return sql;
}

const rowsIn = (sql) =>
  TABLES.map((table) => sql.prepare(`select * from ${table} order by 1, 2, 3`).all());

async function journalRig({ isAlwaysUsed = true, hasWriterThread = false } = {}) {
  const [file, time] = [scratchDatabase(), new StillTime()];
  const journal = { time, isAlwaysUsed };
  const rig = await storeRig(openSqlite(file, types, { journal, hasWriterThread }));
  const [sql, dice] = [connectionTo(file), diceOf(seedOf('journal'))];
  let moves = 0;
  return {
    ...rig,
    file,
    sql,
    moveIn: (game, request = requestOf('ann', `move ${++moves}`)) => anyMove(game, dice, request),
    async play(game, count) {
      for (let n = 0; n < count; n++) game = await rig.put(this.moveIn(game));
      return game;
    },
    start: (mode = 'BATTLESHIP') => rig.put(opening(['ann', 'bob'], { terms: termsOf(mode) })),
    versionInRows: ({ config }) =>
      sql.prepare('select version from game_status where id = ?').pluck().get(config.id),
    /** The probe is answered after the writes that were sent before it. */
    async pass(ms) {
      await time.pass(ms);
      await rig.probe().catch(() => undefined);
    },
    /** The files as `kill -9` would leave them. */
    killed() {
      const copy = scratchDatabase();
      for (const suffix of ['', '-wal']) copyFileSync(file + suffix, copy + suffix);
      return copy;
    },
  };
}

const termsOf = (mode) => (mode === 'LUDO' ? { mode, ludo: { seats: 2 } } : { mode });

it.each(['BATTLESHIP', 'ZEESLAG', 'ARSENAL', 'LUDO'])(
  'gives %s the reads, and after any fold or crash the rows, that writing each move at once gives',
  async (mode) => {
    const rig = await journalRig();
    const plainFile = scratchDatabase();
    const neverBusy = { uptime: () => (uptime += 1000) };
    let uptime = 0;
    const plain = await storeRig(openSqlite(plainFile, types, { journal: { time: neverBusy } }));
    const plainSql = connectionTo(plainFile);
    let crashes = 0;

    const put = async (commit) => (await Promise.all([rig.put(commit), plain.put(commit)]))[0];
    const readsOf = ({ games }, { config: { id }, version }, requestId) =>
      Promise.all([
        games.load(id),
        games.list({ limit: 1 }),
        games.events(id, Math.max(0, version - 9), 6),
        games.events(id, version - 1, 9),
        games.receipt('ann', requestId),
      ]);

    await fc.assert(
      fc.asyncProperty(anySeed, async (seed) => {
        const dice = diceOf(seed);
        let game = await put(opening(['ann', 'bob'], { terms: termsOf(mode) }));
        for (let step = 0; step < 80 && !isOver(game); step++) {
          const requestId = `${game.config.id} ${step}`;
          game = await put(anyMove(game, dice, requestOf('ann', requestId)));
          expect(await readsOf(rig, game, requestId)).toEqual(
            await readsOf(plain, game, requestId),
          );
          if (dice.below(12) === 0) {
            await rig.pass(1000);
            expect(rowsIn(rig.sql)).toEqual(rowsIn(plainSql));
          } else if (dice.below(30) === 0 && rig.versionInRows(game) < game.version) {
            const copy = rig.killed();
            await closedLater(openSqlite(copy, types));
            expect(rowsIn(connectionTo(copy))).toEqual(rowsIn(plainSql));
            crashes++;
          }
        }
        if (!isOver(game)) await put(leaving(game, 'ann', null));
        expect(rowsIn(rig.sql)).toEqual(rowsIn(plainSql));
      }),
      { numRuns: 2 },
    );
    expect(crashes).toBeGreaterThan(0);
  },
);

it('writes the tables at once until moves come fast, and again once they do not', async () => {
  const rig = await journalRig({ isAlwaysUsed: false });
  const few = await rig.play(await rig.start(), 20);
  expect(rig.versionInRows(few)).toBe(few.version);
  const many = await rig.play(few, 30);
  expect(rig.versionInRows(many)).toBeLessThan(many.version);
  await rig.pass(1000);
  const later = await rig.play(many, 1);
  expect(rig.versionInRows(later)).toBe(later.version);
});

it('has every game in the tables within a second, however many wait', async () => {
  const rig = await journalRig({ hasWriterThread: true });
  const started = await Promise.all(Array.from({ length: 100 }, () => rig.start()));
  const games = await Promise.all(started.map((game) => rig.play(game, 2)));
  const unfolded = () => games.filter((game) => rig.versionInRows(game) < game.version).length;
  expect(unfolded()).toBe(100);
  await rig.pass(100);
  expect(unfolded()).toBeGreaterThan(75);
  await rig.pass(700);
  expect(unfolded()).toBe(0);
});

it('keeps in the journal only what is not folded, and nothing after an orderly stop', async () => {
  const rig = await journalRig();
  const count = () => rig.sql.prepare('select count(*) from journal').pluck().get();
  let game = await rig.play(await rig.start(), 10);
  expect(count()).toBe(10);
  await rig.pass(1000);
  game = await rig.play(game, 1);
  expect(count()).toBe(1);
  await rig.close();
  expect([count(), rig.versionInRows(game)]).toEqual([0, game.version]);
});

it('takes a request id once, wherever its first use is, and also for two calls at once', async () => {
  const rig = await journalRig();
  const [one, other] = [await rig.start(), await rig.start()];
  const { commit } = rig.games;
  const usesOf = (request) => [
    rig.moveIn(other, request),
    leaving(other, 'ann', request),
    opening(['ann'], { request }),
  ];
  const request = requestOf('ann', 'once');
  const first = rig.moveIn(one, request);
  expect(await Promise.all([first, ...usesOf(request)].map(commit))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  await rig.pass(1000);
  expect(await Promise.all(usesOf(request).map(commit))).toEqual([false, false, false]);

  const opened = requestOf('ann', 'opened');
  const race = [rig.moveIn(first.game), ...usesOf(opened).reverse()];
  expect(await Promise.all(race.map(commit))).toEqual([true, true, false, false]);
  expect(await rig.games.load(other.config.id)).toEqual(other);
});

it('refuses a commit on an old version, whether the newer one is folded or not', async () => {
  const rig = await journalRig();
  const old = await rig.start();
  const [first, second] = [rig.moveIn(old), rig.moveIn(old)].map(rig.games.commit);
  await expect(second).rejects.toThrow(CommitConflict);
  expect(await first).toBe(true);
  for (const ms of [0, 1000]) {
    await rig.pass(ms);
    for (const stale of [rig.moveIn(old), leaving(old, 'ann', null)])
      await expect(rig.games.commit(stale)).rejects.toThrow(CommitConflict);
  }
});

it('keeps its moves through an outage, and folds them after it', async () => {
  const rig = await journalRig();
  const game = await rig.play(await rig.start(), 5);
  rig.sql.exec('begin immediate');
  const refused = rig.moveIn(game);
  await expect(rig.games.commit(refused)).rejects.toThrow(StoreFailure);
  await rig.pass(1000);
  expect(await rig.games.load(game.config.id)).toEqual(game);
  expect(await rig.games.receipt('ann', refused.request.requestId)).toBeNull();
  rig.sql.exec('rollback');
  await rig.pass(1000);
  expect(rig.versionInRows(game)).toBe(game.version);
  expect(await rig.games.commit(refused)).toBe(true);
});

it('fails the next move of a game whose fold fails, loses none of its moves, and folds the others', async () => {
  const rig = await journalRig();
  const [broken, sound] = [
    await rig.play(await rig.start(), 3),
    await rig.play(await rig.start(), 3),
  ];
  rig.sql.exec(`create trigger reject before insert on board when new.game = '${broken.config.id}'
    begin select raise(abort, 'row rejected'); end`);
  await rig.pass(1000);
  expect(rig.versionInRows(sound)).toBe(sound.version);
  await expect(rig.games.commit(rig.moveIn(broken))).rejects.toThrow(BadRows);
  await rig.close();
  const again = await openSqlite(rig.file, types);
  rig.sql.exec('drop trigger reject');
  const behind = await again.games.load(broken.config.id);
  await expect(again.games.commit(rig.moveIn(behind))).rejects.toThrow(BadRows);
  await again.close();
  const { games } = await closedLater(openSqlite(rig.file, types));
  expect(await games.load(broken.config.id)).toEqual(broken);
});

it('keeps the moves of a game that a start lacks the rules of, for a start that has them', async () => {
  const rig = await journalRig();
  const [ludo, other] = [
    await rig.play(await rig.start('LUDO'), 5),
    await rig.play(await rig.start(), 5),
  ];
  const copy = rig.killed();
  const without = await storeRig(
    openSqlite(copy, new GameTypes([types.get('BATTLESHIP')]), { journal: { isAlwaysUsed: true } }),
  );
  const further = await without.put(rig.moveIn(await without.games.load(other.config.id)));
  await without.close();
  const { games } = await closedLater(openSqlite(copy, types));
  expect([await games.load(ludo.config.id), await games.load(other.config.id)]).toEqual([
    ludo,
    further,
  ]);
});

it('folds the journal in a backup', async () => {
  const rig = await journalRig();
  await rig.play(await rig.start(), 5);
  const target = scratchDatabase();
  backUp(rig.file, target, types);
  await rig.pass(1000);
  expect(rowsIn(connectionTo(target))).toEqual(rowsIn(rig.sql));
});
