import { expect, it } from 'vitest';
import { oddsOf, whereaboutsOf } from '../../../../api/games/battleship/bots/whereabouts.ts';
import { lineOf } from '../../../../api/games/battleship/rules/shapes.ts';
import { drawn, fleet } from '../../../rig/fleets.ts';

/** The picture is the top left of the board, whose other cells have the mark `rest`. */
function whereabouts(picture, lengths, rest = '.') {
  const rows = Array.from({ length: 10 }, (_, row) => (drawn(picture)[row] ?? '').padEnd(10, rest));
  const sunk = fleet(picture).map(({ cells }) => ({ shape: lineOf(cells.length), cells }));
  return whereaboutsOf(
    rows.map((row) => row.replace(/[CBRSD]/g, '#')),
    [...sunk, ...lengths.map((length) => ({ shape: lineOf(length) }))],
  );
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

const chanceHit = ({ leads }) => sum(leads.map(({ chance }) => chance));

/** The chance that a ship has not been hit, and lies on places of which this holds. */
const chanceThat = ({ unhit }, holds) =>
  sum(unhit.chances.filter((_, berth) => holds(unhit.berths[berth].places)));

const anywhere = () => true;

it('gives a hit to the ship that has the least room elsewhere', () => {
  const board = `
    o o o o o
    o X . . o
    o o o o o
    o . . . o`;
  const [long, short] = whereabouts(board, [3, 2], 'o');
  expect(chanceHit(long)).toBeCloseTo(3 / 4, 1);
  expect(chanceHit(long) + chanceHit(short)).toBeCloseTo(1);
  for (const ship of [long, short]) {
    expect(chanceHit(ship) + chanceThat(ship, anywhere)).toBeCloseTo(1);
  }
});

it('leaves no hit without a ship, and gives none to two', () => {
  const board = `
    X . . o
    o o o o
    X . o o
    o o . .`;
  const odds = oddsOf(whereabouts(board, [3, 2], 'o'), 10);
  const taken = [0, 1, 2, 20, 21];
  for (const [place, chance] of odds.entries()) expect(chance).toBeCloseTo(+taken.includes(place));
});

const onTheRim = (places) =>
  places.every((place) => place < 10 || place >= 90 || place % 10 === 0 || place % 10 === 9);

it('expects a ship on the rim, the more ships were sunk there', () => {
  const [none, one, two] = ['.', 'C C C C C', 'C C C C C . B B B B'].map((board) =>
    chanceThat(whereabouts(board, [3])[0], onTheRim),
  );
  expect(none).toBeLessThan(0.27);
  expect(one).toBeGreaterThan(none);
  expect(two).toBeGreaterThan(one + 0.1);
});

it('takes misses as evidence too: the more ships were not in the middle, the likelier the rim', () => {
  const board = ['.', '.', ...Array(6).fill('..oooooo')].join('\n');
  const [alone, withOthers] = [[3], [3, 5, 4, 3, 2]].map((lengths) =>
    chanceThat(whereabouts(board, lengths)[0], onTheRim),
  );
  expect(withOthers).toBeGreaterThan(alone + 0.1);
});

it('expects a ship beside a sunk one if those touch each other', () => {
  const beside = (places) => places.join() === '10,11';
  const below = (places) => places.join() === '80,81';
  const ratio = (board) => {
    const [ship] = whereabouts(board, [2]);
    return chanceThat(ship, beside) / chanceThat(ship, below);
  };
  expect(ratio('C C C C C B B B B')).toBeGreaterThan(1.2 * ratio('C C C C C . B B B B'));
});
