import { expect, onTestFinished } from 'vitest';
import { compass } from '../../../api/engine/direction.ts';
import { ARENA_TICKED } from '../../rig/operations.ts';
import { asProgram, gameIdOf } from '../../rig/pages.ts';

/** The server's side of the round that a page is in, as its player may see it. */
export async function roundOf(page) {
  await page.getByRole('list', { name: 'Scoreboard' }).first().waitFor();
  const client = await asProgram(page);
  const frames = client.watch(ARENA_TICKED, { gameId: gameIdOf(page) });
  let latest = (await frames.next()).value.data.arenaTicked;
  onTestFinished(() => frames.return());
  void (async () => {
    for await (const { data } of frames) latest = data.arenaTicked;
  })().catch(() => {});
  const runner = (seat) => latest.runners.find((each) => each.seat === seat);
  return {
    runner,
    /** Has `steer` turn a runner to its right, and waits until it has. A new life gets another try. */
    async turn(seat, steer) {
      await expect
        .poll(async () => {
          const before = runner(seat);
          if (!before) return false;
          const wanted = compass[before.direction].right;
          await steer(wanted);
          const ticks = latest.number + 3;
          await expect.poll(() => latest.number, { interval: 20 }).toBeGreaterThan(ticks);
          return runner(seat)?.direction === wanted;
        })
        .toBe(true);
    },
  };
}
