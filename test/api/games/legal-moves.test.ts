import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pick } from '../../../api/engine/chance.ts';
import { orThrow } from '../../../api/engine/refusal.ts';
import * as decide from '../../../api/engine/table/decide.ts';
import { moveContext } from '../../../api/engine/table/game.ts';
import { actionOf } from '../../../api/schema/moves.ts';
import { anySeed, diceOf } from '../../rig/fleets.ts';
import { types } from '../../rig/games.ts';
import { anyTerms, randomAction } from '../../rig/random-play.ts';
import { schema } from '../../rig/schema.ts';
import { Table } from '../../rig/table.ts';

/** What the price of `Game.legalMoves` allows for. */
const MOST_LISTED = 256;

it.each(Object.keys(anyTerms))(
  'in %s, the rules take every listed move, and the drawing fits a terminal',
  (mode) => {
    const type = types.get(mode);
    const read = ({ move, input }) => actionOf(schema, type, move, input);
    const names = new Set();
    fc.assert(
      fc.property(anySeed, anyTerms[mode], (seed, terms) => {
        const [table, dice] = [new Table(seed, terms), diceOf(seed)];
        while (!table.game.result) {
          const { awaited: seat, game, chance } = table;
          const view = table.state(seat);
          const moves = type.notation.legalMoves(view, dice);
          if (moves.length < 5 || dice.below(10) === 0) {
            const context = moveContext(game, 0, chance);
            for (const move of moves) orThrow(decide.play(game, seat, read(move), context));
          }
          if (dice.below(20) === 0) {
            const lines = type.notation.text(view).split('\n');
            expect(lines.filter(({ length }) => length > 80)).toEqual([]);
          }
          expect(moves.length).toBeLessThanOrEqual(MOST_LISTED);
          const listed = pick(dice, moves);
          names.add(listed.move);
          // The others bring drafts, flags and level 2.
          orThrow(table.act(seat, dice.below(2) ? read(listed) : randomAction(view, dice)));
        }
      }),
      { numRuns: mode === 'ARSENAL' ? 24 : 8 },
    );
    const sideActions = ['setFlag', 'resetGame', 'cancelReset'];
    expect([...names, ...sideActions]).toEqual(
      expect.arrayContaining(Object.keys(type.rules.actions)),
    );
  },
);

it("lists every open cell and every gun of Arsenal's largest fleet on its largest map", () => {
  const table = new Table(undefined, { mode: 'ARSENAL', arsenal: { size: 15, sandbox: true } });
  for (const seat of [1, 2]) table.place(seat, { random: true, buy: ['Small', 'Small', 'Small'] });
  const inputs = types
    .get('ARSENAL')
    .notation.legalMoves(table.state(1), diceOf(1))
    .map(({ input }) => input);
  expect(inputs).toHaveLength(225 + 6 * 2 * 2);
  expect(new Set(inputs.map(({ target }) => target)).size).toBe(225);
  expect(new Set(inputs.map(({ ship, weapon, theme }) => [ship, weapon, theme].join())).size).toBe(
    1 + 24,
  );
});
