// The check with which the rig ends every test.
import { afterEach, expect, vi } from 'vitest';
import { bots } from '../../rig/games.ts';
import { onBothForms } from '../../rig/runtime.ts';

const FAULT = new Error('planted');

afterEach(() => vi.restoreAllMocks());

onBothForms(({ it, runtimeRig }) => {
  async function afterBotFault() {
    const rig = await runtimeRig();
    vi.spyOn(bots.BATTLESHIP, 'act').mockImplementation(() => {
      throw FAULT;
    });
    const { id } = await rig.create(rig.ann, { houseBots: ['EASY'] });
    await rig.time.pass(0);
    expect((await rig.see(id)).status).toBe('ABORTED');
    return { rig, id };
  }

  it('a test that takes a background fault passes', async () => {
    const { rig, id } = await afterBotFault();
    expect(rig.takeFaults()).toEqual([[FAULT, id]]);
  });

  it.fails('the same test fails if it leaves the fault', async () => {
    await afterBotFault();
  });

  it('the failure names the fault', async () => {
    const { rig } = await afterBotFault();
    expect(rig.checkFaults).toThrow('Unexpected background faults: Error: planted');
  });
});
