import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { socketClient } from '../rig/clients.ts';
import { modes } from '../rig/games.ts';
import { player } from '../rig/operations.ts';
import { gamesWith } from '../rig/plugin-games.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import { serve } from '../rig/server.ts';
import { ask } from '../rig/servers.ts';
import { it as withServers } from '../rig/with-servers.ts';
import { releases } from './releases.ts';
import { playOn, playTournamentOn, STATE } from './samples.ts';

/** The recorded tokens must not expire. */
const A_CENTURY = { tokenDays: 36_500, guestDays: 36_500 };

const ENDING = `query ($id: ID!) {
  game(id: $id) { version result { reason } state { ${STATE} } }
}`;
const REPLAY = `query ($id: ID!, $at: Int) { game(id: $id) { state(atVersion: $at) { ${STATE} } } }`;

const ROUND_REPLAY = `query ($id: ID!) {
  game(id: $id) { state { ... on TerritoryState { replay { ticks } } } }
}`;

const unzipped = (file) => `${gunzipSync(readFileSync(file))}`;

function sqliteSchemaOf(file) {
  const sqlite = new Database(file, { readonly: true });
  onTestFinished(() => sqlite.close());
  const damage = [
    sqlite.pragma('integrity_check', { simple: true }),
    sqlite.pragma('foreign_key_check'),
  ];
  expect(damage).toEqual(['ok', []]);
  return sqlite.prepare('select name, sql from sqlite_master order by name').all();
}

const postgresSchemaOf = (url) =>
  ask(
    url,
    `select concat_ws(' ', table_name, column_name, data_type, collation_name, is_nullable, column_default) as part
    from information_schema.columns where table_schema = 'public'
    union all select indexdef from pg_indexes where schemaname = 'public'
    union all select conname || pg_get_constraintdef(oid) from pg_constraint
    where connamespace = 'public'::regnamespace and contype <> 'n'
    order by part`,
  );

const ON_SQLITE = {
  it: test.extend({ newDatabase: ({ task }, use) => use(task && scratchDatabase) }),
  toldIn: (files) => files.told,
  restore: (files, database) => copyFileSync(files.database, database),
  schemaOf: sqliteSchemaOf,
};

const ON_POSTGRES = {
  it: withServers.extend({ newDatabase: ({ emptyDatabase }, use) => use(emptyDatabase) }),
  toldIn: (files) => files.toldOnPostgres,
  restore: (files, database) => ask(database, unzipped(files.postgres)),
  schemaOf: postgresSchemaOf,
};

/** 0.1.0 was recorded on SQLite alone, and had no plug-ins or tournaments. */
const RECORDS = releases().flatMap(([version, files]) => [
  [version, 'SQLite', files, ON_SQLITE],
  ...(version === '0.1.0' ? [] : [[version, 'PostgreSQL', files, ON_POSTGRES]]),
]);

describe.each(RECORDS)('a database of %s on %s', (version, _, files, kind) => {
  const { games, tournaments = [], calls, waiting } = JSON.parse(unzipped(kind.toldIn(files)));
  const it = kind.it.extend({
    async copy({ newDatabase }, use) {
      const database = await newDatabase();
      await kind.restore(files, database);
      const plugins = [files.plugin].filter(existsSync);
      const server = await serve({ database, games: gamesWith(plugins), ...A_CENTURY });
      const clients = new Map();
      const as = (token) =>
        clients.get(token) ??
        clients.set(token, player(socketClient(server.url, token))).get(token);
      await use({ ...server, database, as });
    },
  });

  it('is migrated to the very tables and indexes of a new one', async ({ copy, newDatabase }) => {
    const database = await newDatabase();
    await serve({ database });
    expect(await kind.schemaOf(copy.database)).toEqual(await kind.schemaOf(database));
  });

  it('answers as it did then: positions, events, replays, retries, sign-in and ratings', async ({
    copy: { as, logged },
  }) => {
    for (const { token, query, variables, data } of calls) {
      const what = `${JSON.stringify(variables)} in ${query}`;
      expect(await as(token).send(query, variables), what).toEqual({ data });
    }
    expect(logged).toEqual([]);
  });

  it.for(tournaments.filter(({ isFinished }) => !isFinished))(
    'plays its tournament on to the end',
    async ({ id, tokens }, { copy: { as } }) => {
      const { status, results } = await playTournamentOn(tokens.map(as), id);
      expect([status, results.length]).toEqual(['FINISHED', 2]);
    },
  );

  const running = games.filter(({ isFinished }) => !isFinished);
  const turnBased = running.filter(({ mode }) => !modes[mode]?.realTime);

  it.for(turnBased)(
    'plays $mode on to its end, with $tokens.length of the seats not the house',
    async ({ id, tokens }, { copy: { as, logged } }) => {
      const clients = tokens.map(as);
      expect(await clients[0].ask(ENDING, { id })).toMatchObject({ result: null });
      await playOn(clients, id);
      const { version, result, state } = await clients[0].ask(ENDING, { id });
      expect(result.reason).toMatch(/^(PLAYED_OUT|OUT_OF_.*)$/);
      expect(await clients[0].ask(REPLAY, { id, at: version }), 'the replay').toEqual({ state });
      expect(logged).toEqual([]);
    },
  );

  it('has replays of its finished rounds, unless it is from before they were recorded', async ({
    copy: { as },
  }) => {
    const rounds = games.filter(({ mode, isFinished }) => isFinished && modes[mode]?.realTime);
    expect(rounds).not.toEqual([]);
    for (const { id, tokens } of rounds) {
      const { state } = await as(tokens[0]).ask(ROUND_REPLAY, { id });
      expect(state.replay).toEqual(version === '0.1.0' ? null : { ticks: expect.any(Number) });
    }
  });

  it('ends the round that was running, and seats a player at the table that waited', async ({
    copy: { as },
  }) => {
    for (const { id, tokens } of running.filter((game) => !turnBased.includes(game))) {
      expect((await as(tokens[0]).ask(ENDING, { id })).result).toEqual({ reason: 'ABANDONED' });
    }
    const { game } = await as(waiting.token).joinGame({ code: waiting.code });
    expect(game.status).toBe('STARTED');
  });
});
