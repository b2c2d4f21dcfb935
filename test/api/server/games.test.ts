import { expect, it } from 'vitest';
import { types } from '../../rig/games.ts';
import { guest } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

it('two servers in one process each have their own games, and only those', async () => {
  const servers = await Promise.all(
    ['LUDO', 'ZEESLAG'].map((mode) => serve({ games: [types.get(mode)] })),
  );
  const found = [];
  for (const [index, mode] of ['LUDO', 'ZEESLAG'].entries()) {
    const ann = await guest(servers[index].url, 'Ann');
    const { enumValues } = await ann.ask('{ __type(name: "GameMode") { enumValues { name } } }');
    const { fields } = await ann.ask('{ __type(name: "Mutation") { fields { name } } }');
    const moves = fields
      .map(({ name }) => name)
      .filter((name) => /^(rollDice|fire|steer)$/.test(name));
    const opened = await ann.ask(
      `mutation { createGame(input: { mode: ${mode} }) { game { state { __typename } } } }`,
    );
    found.push([enumValues, moves, opened.game.state.__typename]);
  }
  expect(found).toEqual([
    [[{ name: 'LUDO' }], ['rollDice'], 'LudoState'],
    [[{ name: 'ZEESLAG' }], ['fire'], 'BattleshipState'],
  ]);
});
