import { expect, it } from 'vitest';
import { candidatesFor } from '../../../../api/games/battleship/bots/candidates.ts';
import { whereaboutsOf } from '../../../../api/games/battleship/bots/whereabouts.ts';
import { lineOf } from '../../../../api/games/battleship/rules/shapes.ts';
import { drawn } from '../../../rig/fleets.ts';

function whereabouts(picture, lengths) {
  const rows = drawn(picture);
  return whereaboutsOf(
    lengths.map((length) =>
      candidatesFor({ shape: lineOf(length), count: 1 }, rows.join(''), rows.length),
    ),
  );
}

const chances = ({ leads }) =>
  Object.fromEntries(leads.map(({ places, weight }) => [places, weight]));

it('gives a hit to the ship that has the least room elsewhere', () => {
  const board = `
    X . . o
    o o o o
    . . . o
    o o o o`;
  const [long, short] = whereabouts(board, [3, 2]);
  expect([chances(long), long.chanceUnhit]).toEqual([{ '0,1,2': 3 / 4 }, 1 / 4]);
  expect([chances(short), short.chanceUnhit]).toEqual([{ '0,1': 1 / 4 }, 3 / 4]);
});

it('leaves no hit without a ship, and gives none to two', () => {
  const board = `
    X . . o
    o o o o
    X . o o
    o o . .`;
  expect(whereabouts(board, [3, 2]).map(chances)).toEqual([{ '0,1,2': 1 }, { '0,1': 0, '8,9': 1 }]);
});
