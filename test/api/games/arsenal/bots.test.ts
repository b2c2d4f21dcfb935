import { expect, it } from 'vitest';
import { orThrow } from '../../../../api/engine/refusal.ts';
import { arsenalBot } from '../../../../api/games/arsenal/bots/bot.ts';
import { diceOf } from '../../../rig/fleets.ts';
import { arsenalTable } from '../../../rig/variants.ts';

const act = (table, level) => arsenalBot.act(table.state(1), level, diceOf(level));

it.each(['MEDIUM', 'HARD'])('%s fires by day at a ship that it sees', (level) => {
  const table = arsenalTable({ hitPoints: { Big: 3000 } });
  table.act(2, { type: 'setFlag', ship: 3, color: 'red' });
  const action = act(table, level);
  expect([action.theme, orThrow(table.act(1, action))[0].outcome]).toEqual(['DAY', 'SUNK']);
});

it.each(['MEDIUM', 'HARD'])('%s fires an atomic shot only when it has a move to spare', (level) => {
  const [plenty, scarce] = [30, 3].map((Small) => arsenalTable({ wins: 1, ammo: { Small } }));
  expect([plenty, scarce].map((table) => act(table, level).weapon)).toEqual(['MISSILE', 'ATOMIC']);
});

it('places the same ships in level 2', () => {
  const table = arsenalTable({ house: [1] });
  table.act(2, { type: 'resetGame' });
  expect(table.act(1, act(table, 'HARD'))).toMatchObject([{ type: 'ShipsPlaced', ready: true }]);
});
