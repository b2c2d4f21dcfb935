import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { BotPool } from '../../../../api/plugins/bot-pool.ts';
import { countGame, pluginIn } from '../../../rig/plugin-games.ts';
import { scratchFolder } from '../../../rig/scratch.ts';

const ADD = { move: 'add', input: {} };

/** One thread, and a game whose HARD bot runs `code` before it moves. */
function poolFor(code) {
  const pool = new BotPool(1);
  onTestFinished(() => pool.stop());
  const bots = `{ hard: ({ legalMoves }) => { ${code}; return legalMoves[0]; } }`;
  const plugin = pluginIn(countGame({ bots }).file);
  const task = { view: { count: 0 }, seat: 1, seats: [1, 2], legalMoves: [ADD, ADD], seed: 1 };
  return { pool, choose: (level) => pool.choose(plugin, { ...task, level }) };
}

it('stops for each of the plug-ins that share it, and can then be used again', async () => {
  const { pool, choose } = poolFor('for (;;)');
  await choose('MEDIUM');
  const thoughts = Promise.allSettled([choose('HARD'), choose('HARD')]);
  await Promise.all([pool.stop(), pool.stop()]);
  expect(await thoughts).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
  expect(await choose('MEDIUM')).toEqual(ADD);
});

it('goes on with its queue after a thread has crashed', async () => {
  const { choose } = poolFor('process.exit(1)');
  const failure = choose('HARD').catch(({ message }) => message);
  const next = choose('MEDIUM');
  expect([await failure, await next]).toEqual([expect.stringContaining('ended its thread'), ADD]);
});

it.each(['choose', 'stop'])('can %s after a timer has ended an idle thread', async (next) => {
  const file = join(scratchFolder(), 'ending');
  const mark = `require('node:fs').writeFileSync(${JSON.stringify(file)}, '')`;
  const { pool, choose } = poolFor(`setTimeout(() => { ${mark}; throw new Error(); }, 300)`);
  await choose('HARD');
  await expect.poll(() => existsSync(file)).toBe(true);
  if (next === 'stop') await pool.stop();
  expect(await choose('MEDIUM')).toEqual(ADD);
});
