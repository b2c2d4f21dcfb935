import { expect, it } from 'vitest';
import { pick } from '../../../api/engine/chance.ts';
import { frameOf } from '../../../api/games/territory/rules/frame.ts';
import { actionOf } from '../../../api/schema/moves.ts';
import { diceOf } from '../../rig/fleets.ts';
import { types } from '../../rig/games.ts';
import { botRound } from '../../rig/rounds.ts';
import { schema } from '../../rig/schema.ts';
import { Table } from '../../rig/table.ts';

/** What the awaited seat sees after so many random moves. */
function after(moves, terms) {
  const [table, dice, type] = [new Table(undefined, terms), diceOf(2), types.get(terms.mode)];
  for (let count = 0; count < moves; count++) {
    const seat = table.awaited;
    const { move, input } = pick(dice, type.notation.legalMoves(table.state(seat), dice));
    table.act(seat, actionOf(schema, type, move, input));
  }
  return table.state(table.awaited);
}

function inRound(size, ticks) {
  const terms = { size, powerUps: true };
  for (const { world } of botRound(1, ['MEDIUM', 'HARD', 'MEDIUM'], terms)) {
    if (world.arena.tick < ticks) continue;
    const { state } = new Table(undefined, {
      mode: 'TERRITORY',
      territory: { ...terms, bots: 0 },
    }).view(1);
    return { ...state, frame: frameOf(world.arena, null), viewpoint: 2 };
  }
}

const VIEWS = {
  BATTLESHIP: () => after(100, { mode: 'BATTLESHIP' }),
  ZEESLAG: () => after(30, { mode: 'ZEESLAG', zeeslag: { startingTorpedoes: 5 } }),
  ARSENAL: () => after(24, { mode: 'ARSENAL' }),
  LUDO: () => after(201, { mode: 'LUDO', seats: [1, 2, 4] }),
  TERRITORY: () => inRound(32, 70),
};

/** Each path to a value, with `[]` for any place in a list. */
function pathsIn(value, path) {
  if (Array.isArray(value)) return [path, ...value.flatMap((each) => pathsIn(each, `${path}[]`))];
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([name, each]) => pathsIn(each, `${path}.${name}`));
}

it.each(Object.keys(VIEWS))('draws %s', async (mode) => {
  const text = types.get(mode).notation.text(VIEWS[mode]());
  await expect(`${text}\n`).toMatchFileSnapshot(`notation/${mode.toLowerCase()}.txt`);
});

// Programs depend on these names, and schema.graphql does not list them.
it.each(Object.keys(VIEWS))('keeps the fields of the JSON view of %s', async (mode) => {
  const json = types.get(mode).notation.json(VIEWS[mode]());
  expect(JSON.parse(JSON.stringify(json))).toStrictEqual(json);
  const paths = pathsIn(json, '').map((path) => path.replace(/^\.(my|enemy)Board\..*/, '.$1Board'));
  await expect(`${[...new Set(paths)].sort().join('\n')}\n`).toMatchFileSnapshot(
    `notation/${mode.toLowerCase()}-fields.txt`,
  );
});

it('scales the largest arena down to a terminal, and still shows the viewer', () => {
  const lines = types.get('TERRITORY').notation.text(inRound(500, 5)).split('\n');
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
  expect(lines.filter((line) => /^\|.*@[<>^v]/.test(line))).toHaveLength(1);
});
