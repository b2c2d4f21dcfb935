import { expect, it } from 'vitest';
import { zeeslagBot } from '../../../../api/games/zeeslag/bots/bot.ts';
import { diceOf } from '../../../rig/fleets.ts';
import { zeeslagTable } from '../../../rig/variants.ts';

function choices(table, level) {
  const dice = diceOf(level);
  return Array.from({ length: 20 }, () => zeeslagBot.act(table.state(1), level, dice));
}

it('HARD looks for the Schiedam where a mine was defused', () => {
  const table = zeeslagTable({ mines: [['J10'], ['J1']] });
  for (const { target } of choices(table, 'HARD')) expect(target).toMatch(/^[IJ](9|10)$/);
});

it('HARD keeps out of the water where a mine found nothing', () => {
  const table = zeeslagTable({
    mines: [
      ['H4', 'C8', 'I6'],
      ['J1', 'J2', 'J3'],
    ],
  });
  for (const { target } of choices(table, 'HARD')) {
    expect(target).not.toMatch(/^([GHI][345]|[BCD][789]|[HIJ][567])$/);
  }
});

it.each(['MEDIUM', 'HARD'])(
  '%s searches with a torpedo, and follows a line of hits by shots',
  (level) => {
    const table = zeeslagTable({ startingTorpedoes: 1 });
    expect(choices(table, level).every(({ type }) => type === 'fireTorpedo')).toBe(true);
    for (const cell of ['A1', 'A2']) table.fire(1, cell);
    expect(choices(table, level)).toEqual(Array(20).fill({ type: 'fire', target: 'A3' }));
  },
);
