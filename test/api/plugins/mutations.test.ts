import { printType } from 'graphql';
import { expect, it } from 'vitest';
import { loadGames } from '../../../api/plugins/games.ts';
import { buildSchema } from '../../../api/schema/schema.ts';
import { httpClient } from '../../rig/clients.ts';
import { gameFile } from '../../rig/game-files.ts';
import { guest } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

const FIELDS = `{
  suit: z.enum(['hearts', 'spades']),
  at: z.object({ x: z.int(), y: z.int().default(0), note: z.string().optional() }),
  path: z.array(z.object({ x: z.int(), isFast: z.boolean().optional() })),
  gaps: z.array(z.int().nullable()).optional(),
  wish: z.enum(['high', 'low']).nullable(),
  target: z.object({ seat: z.int(), why: z.string().optional() }).nullish(),
  stake: z.number().default(0.5).describe('What to risk.'),
  side: z.enum(['left', 'right']).default('left'),
  tags: z.array(z.string()).default([]),
  either: z.union([z.int(), z.string()]).optional(),
  rank: z.enum(['2', 'ace']).optional(),
  pair: z.tuple([z.int(), z.int()]).optional(),
  big: z.int().max(2 ** 40).optional(),
}`;

const LEAST = { suit: 'hearts', at: { x: 1 }, path: [{ x: 2 }], wish: null };

const MOST = {
  ...{ suit: 'spades', at: { x: 1, y: 2, note: 'a' }, path: [{ x: 3, isFast: true }] },
  ...{ gaps: [1, null], wish: 'low', target: { seat: 1 }, stake: 2, side: 'right', tags: ['b'] },
  ...{ either: 'c', rank: '2', pair: [4, 5], big: 2 ** 39 },
};

const games = () =>
  loadGames([
    gameFile(`import { defineGame, z } from 'wardroom-server/game';
      export default defineGame({
        name: 'all-kinds', title: 'All kinds', players: 1, setup: () => ({}), result: () => null,
        moves: {
          bet: {
            input: z.object(${FIELDS}),
            legal: () => ${JSON.stringify([LEAST, MOST])},
            play(state, input) { state.input = input; },
          },
          sitOut: { legal: () => [{}], play(state) { state.input = 'none'; } },
        },
      });`),
  ]).games;

it('types each field as closely as GraphQL can', () => {
  const schema = buildSchema(games());
  const fieldsOf = (name) =>
    printType(schema.getType(name))
      .replace(/""".*?"""/gs, '')
      .match(/^ +\w.*/gm)
      .map((line) => line.trim())
      .filter((line) => !/^(gameId|requestId|expected)/.test(line))
      .sort();
  expect(fieldsOf('AllKindsBetInput')).toEqual([
    'at: AllKindsBetAtInput!',
    'big: Float',
    'either: JSON',
    'gaps: [Int]',
    'pair: JSON',
    'path: [AllKindsBetPathInput!]!',
    'rank: String',
    'side: AllKindsBetSide = left',
    'stake: Float = 0.5',
    'suit: AllKindsBetSuit!',
    'tags: [String!]',
    'target: AllKindsBetTargetInput',
    'wish: AllKindsBetWish',
  ]);
  expect(fieldsOf('AllKindsBetAtInput')).toEqual(['note: String', 'x: Int!', 'y: Int = 0']);
  expect(schema.getType('AllKindsBetInput').getFields().stake.description).toBe('What to risk.');
});

it('gives play what Zod makes of the input', async () => {
  const ann = await guest((await serve({ games: games() })).url, 'Ann', httpClient);
  const { id: gameId } = (await ann.createGame({ mode: 'ALL_KINDS' })).game;
  async function played(name, input) {
    const query = `mutation ($input: AllKinds${name}Input!) { allKinds${name}(input: $input) { game { view } } }`;
    return (await ann.ask(query, { input: { gameId, ...input } })).game.view.input;
  }
  const filled = { ...LEAST, at: { x: 1, y: 0 }, stake: 0.5, side: 'left', tags: [] };
  const nulls = { at: { x: 1, y: null, note: null }, path: [{ x: 2, isFast: null }], stake: null };

  expect(await played('Bet', MOST)).toEqual(MOST);
  expect(await played('Bet', { ...LEAST, wish: undefined })).toEqual(filled);
  expect(await played('Bet', { ...MOST, target: { seat: 1, why: null } })).toEqual(MOST);
  expect(await played('Bet', { ...LEAST, ...nulls, tags: null, either: null })).toEqual(filled);
  expect(await played('SitOut', {})).toBe('none');
  await expect(played('Bet', { ...LEAST, either: true })).rejects.toThrow(/input.either/);
  await expect(played('Bet', { ...LEAST, stake: 9 })).rejects.toThrow(/not legal now/);
});
