import { copyFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { outcomeOf } from '../rig/nodes.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import { serve } from '../rig/server.ts';
import { at } from '../api/accounts/calls.ts';
import { releases } from './releases.ts';

const BOARD = `{ leaderboard(mode: LUDO, first: 100) { account { username } rating isProvisional } }`;

/** Adds finished games, as 0.1.0 stored them, that the first of each pair has won. */
function addGames(sqlite, pairs) {
  const run = (text, ...values) => sqlite.prepare(text).run(values);
  pairs.forEach((pair, index) => {
    const game = `old ${index}`;
    run(
      `insert into game_status (id, mode, settings, host, is_private, code, seed, commitment, created_at,
        kept_seats, status, result, winner, version, details, last_change)
      values (?, 'LUDO', '{}', 'house-easy', 1, '', '', '', 0, '[]', 'ENDED', 'RESIGNED', 1, 0, '{}', 0)`,
      game,
    );
    pair.forEach((id, seat) => {
      const [level, owner] = id === 'house-easy' ? ['EASY', null] : [null, id];
      run(
        `insert or ignore into accounts values (?, ?, 'REGISTERED', lower(?), null, 0, null)`,
        id,
        id,
        id,
      );
      run(
        `insert into players values (?, ?, ?, ?, ?, '', 0, 0, '{}', ?)`,
        game,
        seat + 1,
        id,
        id,
        level,
        owner,
      );
      run(
        `insert into ratings values (?, 'LUDO', 30, 5, 1600, 1, ?)
        on conflict do update set games = games + 1, wins = wins + excluded.wins`,
        id,
        1 - seat,
      );
    });
  });
}

it('keeps the ratings of 0.1.0, establishes those that were earned, and guards its names', async () => {
  const database = scratchDatabase();
  copyFileSync(new Map(releases()).get('0.1.0').database, database);
  const sqlite = new Database(database);
  const times = (count, pair) => Array.from({ length: count }, (_, n) => pair(n));
  addGames(sqlite, [
    ...times(30, (n) => ['Farmer', `Throwaway ${n}`]),
    ...times(10, () => ['Soloist', 'house-easy']),
    ...times(9, () => ['Beginner', 'house-easy']),
    ...times(12, () => ['Paloma', 'PaIoma']),
  ]);
  const node = at(await (sqlite.close(), serve({ database })));

  const board = await node.ask(BOARD);
  const names = ['Farmer', 'Throwaway 1', 'Beginner', 'Soloist', 'Paloma', 'PaIoma'];
  const found = names.map((name) => board.find(({ account }) => account.username === name));
  expect(found.map(({ rating }) => rating)).toEqual(Array(6).fill(1600));
  expect(found.map(({ isProvisional }) => isProvisional)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
  expect(await outcomeOf(node.signInAsGuest({ username: 'SoIoist' }))).toBe('NAME_TAKEN');
});
