import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { httpClient } from '../../../rig/clients.ts';
import { FLEET } from '../../../rig/fleets.ts';
import { at, firingAcross, gather, it, nodesOn, outcomeOf } from '../../../rig/nodes.ts';
import { GAME_UPDATED, guest } from '../../../rig/operations.ts';

const LUDO = { mode: 'LUDO', ludo: { seats: 2 } };

const until = (deadline) => setTimeout(Date.parse(deadline) - Date.now());

const typesAfter = ({ version }, { events }) => events.slice(version).map((e) => e.__typename);

/** Waits for the game to pass a version, in a way that leaves its node no copy of it. */
async function passed(client, { id, version }) {
  async function stored() {
    const { edges } = await client.ask('{ games { edges { node { id version } } } }');
    return edges.find(({ node }) => node.id === id).node.version;
  }
  await expect.poll(stored).toBeGreaterThan(version);
  return client.game(id);
}

it('a clock that three nodes watch fires once each time', async ({ withRedis }) => {
  const nodes = await withRedis({}, 3);
  const [ann, bob] = [await guest(nodes[0].url, 'Ann'), await guest(nodes[1].url, 'Bob')];
  const { id: gameId } = (await ann.createGame({ ...LUDO, turnSeconds: 1 })).game;
  const seen = nodes.map((node) => gather(at(node, ann).watch(GAME_UPDATED, { gameId })));
  await bob.joinGame({ gameId });
  const actions = () => [...new Set(seen[2].flatMap(({ events }) => events.map(({ at }) => at)))];
  await expect.poll(() => actions().length).toBeGreaterThan(3);
  const times = actions().map(Date.parse);
  const gaps = times.slice(1).map((time, index) => time - times[index]);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(1000);
});

it('a clock fires once when the node that set it is gone', async ({ withRedis }) => {
  const [a, b] = await withRedis({}, 3);
  const { game, first } = await firingAcross([a, a], { turnSeconds: 2 });
  await a.close();
  const later = await passed(at(b, first), game);
  expect(typesAfter(game, later)).toEqual(['GameEnded']);
  expect(later.result.reason).toBe('TIMED_OUT');
  expect(Date.parse(later.lastChange)).toBeGreaterThanOrEqual(Date.parse(game.deadline));
});

it.for([
  ['soon', { turnSeconds: 3600, botDelay: 0 }],
  ['and does not lose on time', { turnSeconds: 3, botDelay: 60_000 }],
])('a house bot whose node is gone moves once, %s', async ([, terms], { withoutRedis }) => {
  const { turnSeconds, botDelay } = terms;
  const [[a], [b]] = await Promise.all([
    withoutRedis({ botDelay: 60_000 }, 1),
    withoutRedis({ botDelay }),
  ]);
  const ann = await guest(a.url, 'Ann');
  let game;
  // Until the bot has won the toss.
  while (game?.playerTurn.seat !== 2) {
    const table = await ann.createGame({ mode: 'BATTLESHIP', houseBots: ['EASY'], turnSeconds });
    await passed(ann, { id: table.game.id, version: 3 });
    ({ game } = await ann.placeShips({ gameId: table.game.id, ships: FLEET }));
  }
  await a.close();
  const { events } = await passed(at(b, ann), game);
  const shots = events.slice(game.version).filter(({ outcome }) => outcome);
  expect(events[game.version]).toMatchObject({ __typename: 'ShotFired', seat: 2 });
  expect(new Set(shots.map(({ target }) => target)).size).toBe(shots.length);
});

it.for([
  ['stopped', 'stop', 'start'],
  ['frozen', 'freeze', 'thaw'],
])(
  'while PostgreSQL is %s calls are UNAVAILABLE, and afterwards nobody has lost on time',
  async ([, fail, mend], { postgres }) => {
    const nodes = await nodesOn({ database: await postgres.database() });
    const { gameId, game, first, second, home, away } = await firingAcross(nodes, {
      turnSeconds: 6,
    });
    const updates = gather(second.watch(GAME_UPDATED, { gameId }));
    await expect.poll(() => updates.length).toBe(1);
    const readiness = () =>
      Promise.all(nodes.map(async ({ url }) => (await fetch(`${url}/readyz`)).status));

    await postgres[fail]();
    const shot = { gameId, target: 'A1', requestId: 'shot' };
    const calls = [first.game(gameId), second.fire(shot), at(home, first, httpClient).fire(shot)];
    const [ready, ...outcomes] = await Promise.all([readiness(), ...calls.map(outcomeOf)]);
    expect([ready, outcomes]).toEqual([[503, 503], Array(3).fill('UNAVAILABLE')]);
    await until(game.deadline);
    await postgres[mend]();

    await expect.poll(() => updates.at(-1).game.deadline).not.toBe(game.deadline);
    expect(updates.at(-1).game).toMatchObject({ status: 'STARTED', version: game.version });
    const firstAway = at(away, first, httpClient);
    await expect.poll(() => outcomeOf(firstAway.fire(shot))).toBe('OK');
    await expect.poll(readiness).toEqual([200, 200]);
  },
);

it('a turn gets a fresh clock after all nodes were down, but not because one more starts', async ({
  withoutRedis,
}) => {
  const [a] = await withoutRedis({}, 1);
  const { game, first } = await firingAcross([a, a], { turnSeconds: 3 });
  await a.close();
  await until(game.deadline);
  const [b] = await withoutRedis({}, 1);
  const updates = gather(at(b, first).watch(GAME_UPDATED, { gameId: game.id }));
  const renewals = () =>
    updates.map((each) => each.game.deadline).filter((time) => time && time !== game.deadline);
  await expect.poll(renewals).toHaveLength(1);
  await withoutRedis({}, 1);
  await updates.ended;
  expect([renewals().length, updates.at(-1).game.result.reason]).toEqual([1, 'TIMED_OUT']);
});
