import { describe, test } from 'vitest';
import { pick } from '../../../../api/engine/chance.ts';
import { httpClient, socketClient } from '../../../rig/clients.ts';
import { diceOf } from '../../../rig/fleets.ts';
import { it as withNodes } from '../../../rig/nodes.ts';
import { player } from '../../../rig/operations.ts';
import { gamesWith } from '../../../rig/plugin-games.ts';
import { scratchDatabase } from '../../../rig/scratch.ts';
import { serve } from '../../../rig/server.ts';

/** Servers on one database. `url()` gives each of them in turn. */
function installation(backend, count) {
  return async (files, { newPool, time, ...options } = {}) => {
    const start = () =>
      serve({ ...backend, games: gamesWith(files, newPool?.()), ...options }, { time });
    const servers = await Promise.all(Array.from({ length: count }, start));
    let turn = 0;
    return {
      servers,
      url: () => servers[turn++ % count].url,
      close: () => Promise.all(servers.map((server) => server.close())),
      errors: () =>
        servers.flatMap(({ logged }) => logged.flatMap((line) => JSON.parse(line).err ?? [])),
    };
  };
}

/** Its tests are given `start`, which takes plug-ins' files. A second call opens the same database. */
export const onSqlite = test.extend({
  start: ({ task }, use) => use(task && installation({ database: scratchDatabase() }, 1)),
});

export const onNodes = withNodes.extend({
  start: ({ database, redis }, use) => use(installation({ database, redis: redis.url }, 2)),
});

export function onBothForms(suite) {
  describe('one server on SQLite', () => suite(onSqlite));
  describe('two nodes on PostgreSQL and Redis', () => suite(onNodes));
}

const GAME = `id code mode status version deadline isRated view text legalMoves { move input }
  me { seat } players { seat username } fairness { seed }
  result { reason isDraw winner { seat } scores { seat score } }
  state { ... on PluginState { toAct view text grid ownSettings } }`;

const EVENTS = 'events { __typename version ... on MovePlayed { seat name input } }';

const INPUTS = { startGame: 'Game', leaveGame: 'Game', rematch: 'Game' };

export const FOLLOW = `subscription ($id: ID!) {
  gameUpdated(gameId: $id, afterVersion: 0) { game { ${GAME} } ${EVENTS} }
}`;

export function clientAt(url, token, connect = socketClient) {
  const client = connect(url, token);
  const call = (name, input, fields = `game { ${GAME} } ${EVENTS}`) => {
    const type = INPUTS[name] ?? name[0].toUpperCase() + name.slice(1);
    return client.ask(`mutation ($input: ${type}Input!) { ${name}(input: $input) { ${fields} } }`, {
      input,
    });
  };
  const look = (id, fields = `${GAME} ${EVENTS}`) =>
    client.ask(`query ($id: ID!) { game(id: $id) { ${fields} } }`, { id });
  return { ...client, call, look };
}

/** Each has an owner of its own, so that their games are rated. They are spread over the nodes. */
export async function playersAt({ url }, names = ['Ann', 'Bob']) {
  const players = [];
  for (const username of names) {
    const address = url();
    const owner = await player(httpClient(address)).signInAsGuest({ username: 'Owner' });
    const { token } = await player(httpClient(address, owner.token)).createBot({ username });
    players.push(clientAt(address, token));
  }
  return players;
}

/** Gives the id of a game in which these players have the seats from 1. */
export async function seated([host, ...others], terms) {
  const { game } = await host.call('createGame', terms, 'game { id }');
  for (const other of others) await other.call('joinGame', { gameId: game.id }, 'game { id }');
  return game.id;
}

export const byPlay = (client, gameId, move) => client.call('play', { gameId, ...move });

/** Plays a seat at random from its subscription, and gives the game's last update. */
export async function playSeat(client, id, send = byPlay) {
  const dice = diceOf('seat');
  let [game, actedAt] = [null, 0];
  for await (const { data } of client.watch(FOLLOW, { id })) {
    ({ game } = data.gameUpdated);
    if (game.version < actedAt || game.legalMoves.length === 0) continue;
    actedAt = (await send(client, id, pick(dice, game.legalMoves))).game.version;
  }
  return game;
}

export const codeOf = (call) =>
  call.then(
    () => 'OK',
    ({ code }) => code,
  );
