import { copyFileSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { socketClient } from '../rig/clients.ts';
import { modes } from '../rig/games.ts';
import { player } from '../rig/operations.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import { serve } from '../rig/server.ts';
import { releases } from './releases.ts';
import { playOn, STATE } from './samples.ts';

/** The recorded tokens must not expire. */
const A_CENTURY = { tokenDays: 36_500, guestDays: 36_500 };

const ENDING = `query ($id: ID!) {
  game(id: $id) { version result { reason } state { ${STATE} } }
}`;
const REPLAY = `query ($id: ID!, $at: Int) { game(id: $id) { state(atVersion: $at) { ${STATE} } } }`;

const ROUND_REPLAY = `query ($id: ID!) {
  game(id: $id) { state { ... on TerritoryState { replay { ticks } } } }
}`;

function schemaOf(file) {
  const sqlite = new Database(file, { readonly: true });
  onTestFinished(() => sqlite.close());
  return {
    damage: [
      sqlite.pragma('integrity_check', { simple: true }),
      sqlite.pragma('foreign_key_check'),
    ],
    parts: sqlite.prepare('select name, sql from sqlite_master order by name').all(),
  };
}

describe.each(releases())('a database of %s', (version, files) => {
  const { games, calls, waiting } = JSON.parse(gunzipSync(readFileSync(files.told)));

  async function serveCopy() {
    const database = scratchDatabase();
    copyFileSync(files.database, database);
    const server = await serve({ database, ...A_CENTURY });
    const clients = new Map();
    const as = (token) =>
      clients.get(token) ?? clients.set(token, player(socketClient(server.url, token))).get(token);
    return { ...server, database, as };
  }

  it('is migrated to the very tables and indexes of a new one', async () => {
    const [copy, fresh] = [await serveCopy(), await serve()];
    expect(schemaOf(copy.database)).toEqual({ ...schemaOf(fresh.database), damage: ['ok', []] });
  });

  it('answers as it did then: positions, events, replays, retries, sign-in and ratings', async () => {
    const { as, logged } = await serveCopy();
    for (const { token, query, variables, data } of calls) {
      const what = `${JSON.stringify(variables)} in ${query}`;
      expect(await as(token).send(query, variables), what).toEqual({ data });
    }
    expect(logged).toEqual([]);
  });

  const running = games.filter(({ isFinished }) => !isFinished);
  const turnBased = running.filter(({ mode }) => !modes[mode].realTime);

  it.each(turnBased)(
    'plays $mode on to its end, with $tokens.length of the seats not the house',
    async ({ id, tokens }) => {
      const { as, logged } = await serveCopy();
      const clients = tokens.map(as);
      expect(await clients[0].ask(ENDING, { id })).toMatchObject({ result: null });
      await playOn(clients, id);
      const { version, result, state } = await clients[0].ask(ENDING, { id });
      expect(result.reason).toMatch(/^(PLAYED_OUT|OUT_OF_.*)$/);
      expect(await clients[0].ask(REPLAY, { id, at: version }), 'the replay').toEqual({ state });
      expect(logged).toEqual([]);
    },
  );

  it('has replays of its finished rounds, unless it is from before they were recorded', async () => {
    const { as } = await serveCopy();
    const rounds = games.filter(({ mode, isFinished }) => isFinished && modes[mode].realTime);
    expect(rounds).not.toEqual([]);
    for (const { id, tokens } of rounds) {
      const { state } = await as(tokens[0]).ask(ROUND_REPLAY, { id });
      expect(state.replay).toEqual(version === '0.1.0' ? null : { ticks: expect.any(Number) });
    }
  });

  it('ends the round that was running, and seats a player at the table that waited', async () => {
    const { as } = await serveCopy();
    for (const { id, tokens } of running.filter((game) => !turnBased.includes(game))) {
      expect((await as(tokens[0]).ask(ENDING, { id })).result).toEqual({ reason: 'ABANDONED' });
    }
    const { game } = await as(waiting.token).joinGame({ code: waiting.code });
    expect(game.status).toBe('STARTED');
  });
});
