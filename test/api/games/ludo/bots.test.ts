import { expect, it } from 'vitest';
import { ludoBot } from '../../../../api/games/ludo/bots/bot.ts';
import { diceOf } from '../../../rig/fleets.ts';
import { LudoTable } from '../../../rig/ludo.ts';

function choices(level, steps, roll) {
  const [table, dice] = [new LudoTable(steps), diceOf(level)];
  table.roll(roll);
  return [
    ...new Set(Array.from({ length: 30 }, () => ludoBot.act(table.state(1), level, dice).piece)),
  ].sort();
}

const DONE = { B3: 39, B4: 39 };

it('EASY moves any piece that can', () => {
  expect(choices('EASY', { B1: 5, B2: 20, B3: 39 }, 2)).toEqual(['B1', 'B2', 'B4']);
});

it.each(['MEDIUM', 'HARD'])('%s captures', (level) => {
  expect(choices(level, { B1: 12, B2: 20, R1: 24, ...DONE }, 3)).toEqual(['B1']);
});

it.each(['MEDIUM', 'HARD'])('%s does not stop where a piece can come out on it', (level) => {
  expect(choices(level, { B1: 25, B2: 5, ...DONE }, 3)).toEqual(['B2']);
});
