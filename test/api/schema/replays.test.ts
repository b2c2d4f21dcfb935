import { afterEach, expect, it, vi } from 'vitest';
import { realTime } from '../../../api/games/territory/rules/world.ts';
import { httpClient } from '../../rig/clients.ts';
import { countTo, FRAME, guest } from '../../rig/operations.ts';
import { StillTime } from '../../rig/runtime.ts';
import { serve } from '../../rig/server.ts';

const REPLAY = `query ($id: ID!, $from: Int, $first: Int) {
  game(id: $id) { state { ... on TerritoryState {
    replay { ticks frames(from: $from, first: $first) { ${FRAME} runners { boostTicks shieldTicks } } }
  } } }
}`;

afterEach(() => vi.restoreAllMocks());

async function finishedRound(terms) {
  const time = new StillTime();
  const { url, services } = await serve({}, { time });
  const ann = await guest(url, 'Ann');
  const territory = { bots: 2, roundSeconds: 5 };
  const { id } = (await ann.createGame({ mode: 'TERRITORY', territory, ...terms })).game;
  time.settle = () => services.runtime.idle();
  await time.pass(5000);
  const replay = async (who, page) => (await who.ask(REPLAY, { id, ...page }))?.state.replay;
  return { url, services, ann, id, replay };
}

it('gives anyone a public round in pages, which name nobody', async () => {
  const { url, replay } = await finishedRound();
  const numbers = async (page) =>
    (await replay(httpClient(url), page)).frames.map(({ number }) => number);
  expect(await numbers()).toEqual(countTo(24, 0));
  expect(await numbers({ from: 37 })).toEqual([37, 38, 39]);
  expect(await numbers({ first: 0 })).toEqual([]);
  expect(JSON.stringify(await replay(httpClient(url)))).not.toMatch(/Ann|Bot/);
});

it('shows a private round only to its players', async () => {
  const { url, ann, replay } = await finishedRound({ isPrivate: true });
  expect((await replay(ann)).ticks).toBe(39);
  for (const who of [httpClient(url), await guest(url, 'Eve')]) {
    expect(await replay(who)).toBeUndefined();
  }
});

it('refuses a frame that the round has not, a page that costs too much, and other rules', async () => {
  const { ann, replay } = await finishedRound();
  const refusal = (page) => replay(ann, page).catch(({ code, message }) => `${code} ${message}`);
  expect(await refusal({ from: 40 })).toBe('BAD_INPUT from must be from 0 to 39, not 40.');
  expect(await refusal({ from: -1 })).toMatch(/^BAD_INPUT from must/);
  expect(await refusal({ first: 100 })).toMatch(/^TOO_LARGE .*points/);
  vi.spyOn(realTime, 'version', 'get').mockReturnValue(realTime.version + 1);
  expect(await refusal()).toMatch(/^UNAVAILABLE This round was played under version \d+ of its/);
});

it("plays in the low-priority queue, in the caller's turn, also for a cheap selection", async () => {
  const { ann, id, services } = await finishedRound();
  const enter = vi.spyOn(services.lowPriority, 'enter');
  await ann.ask(`{ game(id: "${id}") { state { ... on TerritoryState {
    replay { frames(from: 39, first: 1) { number } }
  } } } }`);
  expect(enter).toHaveBeenCalledWith('127.0.0.1', 10_000);
});
