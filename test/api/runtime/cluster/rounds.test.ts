import { expect } from 'vitest';
import { countEmptyArenas } from '../../../rig/high-scores.ts';
import {
  at,
  postgresProxy,
  gather,
  it,
  nodesOn,
  outcomeOf,
  anonymousAt,
} from '../../../rig/nodes.ts';
import { ARENA_TICKED, FRAME, guest, MY_TURNS } from '../../../rig/operations.ts';

const KEYFRAME = `query ($id: ID!) {
  game(id: $id) { state { ... on TerritoryState { keyframe { ${FRAME} } } } }
}`;

async function roundOn([a, b], territory) {
  const [ann, bob] = [await guest(a.url, 'Ann'), await guest(b.url, 'Bob')];
  const terms = { mode: 'TERRITORY', territory: { bots: 0, speed: 1, ...territory } };
  return { ann, bob, gameId: (await ann.createGame(terms)).game.id };
}

/** Each frame's number, and the arena's land as a viewer then has it. */
function* painted(frames) {
  const land = new Map();
  for (const frame of frames) {
    if (frame.isKeyframe) land.clear();
    for (const { x, y, length, seat } of frame.land) {
      for (let cell = x; cell < x + length; cell++) {
        if (seat === null) land.delete(`${cell},${y}`);
        else land.set(`${cell},${y}`, seat);
      }
    }
    yield [frame.number, Object.fromEntries(land)];
  }
}

it('a round is joined, steered and left from another node', async ({ withRedis }) => {
  countEmptyArenas();
  const { ann, bob, gameId } = await roundOn(await withRedis(), { speed: 3 });
  expect(await outcomeOf(bob.steer({ gameId, direction: 'UP' }))).toBe('FORBIDDEN');
  const turns = gather(bob.watch(MY_TURNS));
  const { game } = await bob.quickPlay({ mode: 'TERRITORY' });
  expect(game.id).toBe(gameId);
  await expect.poll(() => turns.map(({ expects }) => expects)).toEqual(['STEER']);

  const frames = gather(bob.watch(ARENA_TICKED, { gameId }));
  const runnerIn = (frame) => frame?.runners.find(({ seat }) => seat === game.me.seat);
  await expect.poll(() => runnerIn(frames.at(-1))).toBeDefined();
  const { x, y, direction: heading } = runnerIn(frames.at(-1));
  // Toward the farther wall, so that the life lasts until it is left.
  const [across, along] = [x < 50 ? 'RIGHT' : 'LEFT', y < 50 ? 'DOWN' : 'UP'];
  const direction = /UP|DOWN/.test(heading) ? across : along;
  const { tick } = await bob.steer({ gameId, direction });
  const steered = () => runnerIn(frames.find(({ number }) => number >= tick));
  await expect.poll(steered).toMatchObject({ direction });

  const { events } = await bob.leaveGame({ gameId });
  expect(events.map(({ __typename }) => __typename)).toEqual(['PlayerLeft', 'LandCounted']);
  expect(await ann.ask('{ highScores { account { id } } }')).toContainEqual({
    account: { id: bob.id },
  });
  expect(await outcomeOf(bob.steer({ gameId, direction }))).toBe('FORBIDDEN');
});

it('viewers on any node see the same arena, to the end that its own node decides', async ({
  withRedis,
}) => {
  const nodes = await withRedis();
  const { ann, bob, gameId } = await roundOn(nodes, { bots: 6, speed: 5, roundSeconds: 5 });
  await bob.joinGame({ gameId });
  const [near, far] = [ann, bob].map((each) => gather(each.watch(ARENA_TICKED, { gameId })));
  await expect.poll(() => far.length).toBeGreaterThan(3);
  const late = gather(bob.watch(ARENA_TICKED, { gameId }));
  await Promise.all([near, far, late].map(({ ended }) => ended));
  const afterwards = gather(bob.watch(ARENA_TICKED, { gameId }));
  await afterwards.ended;
  const { keyframe } = (await bob.ask(KEYFRAME, { id: gameId })).state;

  const truth = new Map(painted(near));
  for (const frames of [far, late, afterwards, [keyframe]]) {
    expect([frames[0].isKeyframe, frames.at(-1).number]).toEqual([true, near.at(-1).number]);
    const shared = [...painted(frames)].filter(([number]) => truth.has(number));
    expect(shared).toEqual(shared.map(([number]) => [number, truth.get(number)]));
  }
  expect(far.filter(({ isKeyframe }) => !isKeyframe).length).toBeGreaterThan(far.length / 2);
  expect((await bob.game(gameId)).result.reason).toBe('PLAYED_OUT');
});

it('a viewer on another node keeps a deserted round going, until its node stops', async ({
  withRedis,
}) => {
  const [a, b] = await withRedis();
  const { ann, bob, gameId } = await roundOn([a, b], { speed: 5 });
  const frames = gather(bob.watch(ARENA_TICKED, { gameId }));
  await expect.poll(() => frames.length).toBeGreaterThan(0);
  await ann.leaveGame({ gameId });
  const goal = frames.length + 10;
  await expect.poll(() => frames.length).toBeGreaterThan(goal);
  await a.close();
  await frames.ended;
  expect((await anonymousAt(b).game(gameId)).status).toBe('ABORTED');
});

it('without Redis a round is steered only on its own node, and afterwards from any again', async ({
  withRedis,
  redis,
}) => {
  const [a, b] = await withRedis();
  const { bob, gameId } = await roundOn([a, b]);
  await bob.joinGame({ gameId });
  const frames = gather(bob.watch(ARENA_TICKED, { gameId }));
  await expect.poll(() => frames.length).toBeGreaterThan(0);
  const steer = (client) => outcomeOf(client.steer({ gameId, direction: 'UP' }));

  await redis.stop();
  expect([await steer(bob), await steer(at(a, bob))]).toEqual(['UNAVAILABLE', 'OK']);
  const { number } = (await at(a, bob).ask(KEYFRAME, { id: gameId })).state.keyframe;
  await redis.start();
  await expect.poll(() => steer(bob)).toBe('OK');
  await expect.poll(() => frames.at(-1).number).toBeGreaterThan(number + 1);
  const skips = frames.filter((each, index) => each.number - 1 !== frames[index - 1]?.number);
  expect(skips.filter(({ isKeyframe }) => !isKeyframe)).toEqual([]);
});

it('a round runs, though the answer to its commit was lost', async ({ database }) => {
  const proxy = await postgresProxy(database);
  const [node] = await nodesOn({ database: proxy.url }, 1);
  const ann = await guest(node.url, 'Ann');
  const requestId = 'the lost round';
  proxy.loseAnswerTo(requestId);
  const create = () => ann.createGame({ mode: 'TERRITORY', requestId });
  expect(await outcomeOf(create())).toBe('UNAVAILABLE');
  const { game } = await create();
  const frames = gather(ann.watch(ARENA_TICKED, { gameId: game.id }));
  await expect.poll(() => frames.at(-1)?.number).toBeGreaterThan(2);
  expect(node.logged.join()).toContain('The database takes no writes');
});
