import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { addTypenameToDocument } from '@apollo/client/utilities';
import { codegen } from '@graphql-codegen/core';
import * as typescriptOperations from '@graphql-codegen/typescript-operations';
import { parse, print } from 'graphql';
import { createClient } from 'graphql-ws';
import { lastValueFrom } from 'rxjs';
import { Client, fetchExchange } from 'urql';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { httpClient, transports } from '../../rig/clients.ts';
import { countTo, guest } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

/** The first block of code under a heading of the API guide. */
const shownUnder = (heading) =>
  /```\w+\n(.*?)```/s.exec(readFileSync('docs/api.md', 'utf8').split(`### ${heading}\n`)[1])[1];

describe('at the root', () => {
  it('urql is answered, though it asks by GET', async () => {
    const methods = [];
    const client = new Client({
      url: (await serve()).url,
      exchanges: [fetchExchange],
      fetch: (address, init) => (methods.push(init.method), fetch(address, init)),
    });
    expect([(await client.query('{ me { id } }', {})).data, methods]).toEqual([
      { me: null },
      ['GET'],
    ]);
  });

  it('a page of another origin may send a token', async () => {
    const { status, headers } = await fetch((await serve()).url, {
      method: 'OPTIONS',
      headers: { origin: 'https://example.org', 'access-control-request-headers': 'authorization' },
    });
    expect([status, headers.get('access-control-allow-headers')]).toEqual([204, 'authorization']);
  });

  it('a browser gets the page whatever the query string', async () => {
    const { url } = await serve();
    const response = await fetch(`${url}/?query=ships`, { headers: { accept: 'text/html' } });
    expect(await response.text()).toContain('<div id="root">');
  });
});

describe('Apollo Client', () => {
  const QUERY = gql(`query ($id: ID!) { game(id: $id) {
    id version status fairness { commitment } result { reason }
    players { seat username account { id kind } } me { seat username } playerTurn { seat }
    state {
      ... on BattleshipState {
        size arsenal { coins } myBoard { seat rows }
        boards { seat rows torpedoes arsenal { points } }
      }
      ... on LudoState { houseRules { sixToEnter } pieces { name seat step } }
    }
  } }`);

  const UPDATES = gql(`subscription ($id: ID!) { gameUpdated(gameId: $id) { game {
    id version status fairness { seed } result { reason winner { seat } }
    players { seat hasLeft } me { seat } playerTurn { seat }
    state {
      ... on BattleshipState {
        phase arsenal { firstSeat } myBoard { seat ready }
        boards { seat rows arsenal { points } }
      }
      ... on LudoState { dice houseRules { exactFinish } pieces { name step } }
    }
  } } }`);

  const documentedCache = () =>
    new Function('InMemoryCache', `${shownUnder('Apollo Client')} return cache;`)(InMemoryCache);

  /** Watches a game of two house bots to its end, with one query and one subscription. */
  async function watch(mode, cache) {
    const { url } = await serve({ botDelay: 1 });
    const ann = await guest(url, 'Ann');
    const terms = { mode, watchOnly: true, ...(mode === 'LUDO' && { ludo: { seats: 2 } }) };
    const { id } = (await ann.createGame(terms)).game;
    const socket = createClient({ url: url.replace('http', 'ws'), webSocketImpl: WebSocket });
    onTestFinished(() => socket.dispose());
    const send = vi.fn(fetch);
    const link = ApolloLink.split(
      ({ operationType }) => operationType === 'subscription',
      new GraphQLWsLink(socket),
      new HttpLink({ uri: url, fetch: send }),
    );
    const client = new ApolloClient({ link, cache });
    const seatBot = () => ann.addHouseBot({ gameId: id, level: 'HARD' });
    await seatBot();
    await seatBot();
    const watched = client.watchQuery({ query: QUERY, variables: { id } });
    const watching = watched.subscribe(() => {});
    onTestFinished(() => watching.unsubscribe());
    await expect.poll(() => watched.getCurrentResult().data).toBeDefined();
    await lastValueFrom(client.subscribe({ query: UPDATES, variables: { id } }));
    return {
      requests: () => send.mock.calls.length,
      cached: () => watched.getCurrentResult().data,
      fresh: await httpClient(url).ask(print(addTypenameToDocument(QUERY)), { id }),
    };
  }

  it.each(['BATTLESHIP', 'ARSENAL', 'LUDO'])(
    "follows a game of %s with one request, given the guide's cache",
    async (mode) => {
      const { requests, cached, fresh } = await watch(mode, documentedCache());
      await expect.poll(() => cached()?.game).toEqual(fresh);
      expect([fresh.status, requests()]).toEqual(['ENDED', 1]);
    },
  );

  it('asks again and again without it', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { requests } = await watch('BATTLESHIP', new InMemoryCache());
    await expect.poll(requests).toBeGreaterThan(1);
  });

  it('merges within lists by key, and not by position', () => {
    const cache = documentedCache();
    const query = (field) =>
      gql(
        `{ game(id: "g") { id state { ... on BattleshipState { boards { seat ships { number ${field} } } } } } }`,
      );
    function write(field, ships) {
      const board = {
        __typename: 'Board',
        seat: 1,
        ships: ships.map((ship) => ({ __typename: 'Ship', ...ship })),
      };
      const state = { __typename: 'BattleshipState', boards: [board] };
      cache.writeQuery({
        query: query(field),
        data: { game: { __typename: 'Game', id: 'g', state } },
      });
    }
    write('name', [
      { number: 0, name: 'Carrier' },
      { number: 2, name: 'Cruiser' },
    ]);
    write('sunk', [
      { number: 2, sunk: true },
      { number: 0, sunk: false },
    ]);
    expect(cache.readQuery({ query: query('name sunk') }).game.state.boards[0].ships).toMatchObject(
      [
        { name: 'Cruiser', sunk: true },
        { name: 'Carrier', sunk: false },
      ],
    );
  });

  it("never gives one player another's fields", () => {
    const cache = documentedCache();
    const query = (fields) => gql(`{ game(id: "g") { id playerTurn { ${fields} } } }`);
    const write = (player) =>
      cache.writeQuery({
        query: query(Object.keys(player).join(' ')),
        data: {
          game: { __typename: 'Game', id: 'g', playerTurn: { __typename: 'Player', ...player } },
        },
      });
    const name = () => cache.readQuery({ query: query('username') })?.game.playerTurn.username;
    write({ seat: 1, username: 'Ann' });
    write({ seat: 1 });
    expect(name()).toBe('Ann');
    write({ seat: 2 });
    expect(name()).toBeUndefined();
  });
});

it("GraphQL Code Generator knows every scalar, given the guide's settings", async () => {
  const document = parse(
    'query Shot { now game(id: "") { events { ... on ShotFired { target } } } }',
  );
  const generate = (config) =>
    codegen({
      filename: 'types.ts',
      schema: parse(readFileSync('schema.graphql', 'utf8')),
      documents: [{ document }],
      config,
      plugins: [{ operations: {} }],
      pluginMap: { operations: typescriptOperations },
    });
  const config = JSON.parse(shownUnder('GraphQL Code Generator'));
  expect(await generate(config)).toMatch(/now: string.*target: string/s);
  await expect(generate({ ...config, scalars: {} })).rejects.toThrow('Unknown scalar');
});

it.each(transports)(
  "a field's error has its location over %s, compiled or not",
  async (_, connect) => {
    const client = connect((await serve()).url, 'wrong token');
    for (const run of countTo(25)) {
      const { errors } = await client.send('{\n  now\n  me { id }\n}');
      expect(errors, `run ${run}`).toMatchObject([{ locations: [{ line: 3, column: 3 }] }]);
    }
    for (const query of [
      'query (\n $id: ID!) { game(id: $id) { id } }',
      '{\n nothing }',
      '{\n ! }',
    ]) {
      expect((await client.send(query)).errors[0].locations, query).toEqual([
        { line: 2, column: 2 },
      ]);
    }
  },
);

it.each([
  ['graphql-ws', ['connection_error']],
  ['chat', []],
  [undefined, []],
])('a socket with the subprotocol %s is told which to use', async (protocol, types) => {
  const ws = new WebSocket(`${(await serve()).url}/graphql`, protocol);
  const messages = [];
  ws.on('message', (text) => messages.push(JSON.parse(text)));
  const [code, reason] = await once(ws, 'close');
  expect([code, `${reason}`]).toEqual([4406, expect.stringContaining('graphql-transport-ws')]);
  expect(messages).toMatchObject(
    types.map((type) => ({ type, payload: { message: `${reason}` } })),
  );
});

it.each(['text/plain', 'multipart/form-data; boundary=x', undefined])(
  'a POST of the content type %s is told which to use',
  async (type) => {
    const response = await fetch(`${(await serve()).url}/graphql`, {
      method: 'POST',
      headers: type && { 'content-type': type },
      body: Buffer.from('{"query":"{ now }"}'),
    });
    expect([response.status, (await response.json()).errors]).toEqual([
      415,
      [{ message: expect.stringContaining('application/json'), extensions: { code: 'BAD_INPUT' } }],
    ]);
  },
);
