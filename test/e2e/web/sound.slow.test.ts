import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { againstProgram, fire, follow, named, sees } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

/** Listens to all that reaches the speakers. `peak` is the loudest sample since it was last read. */
const EAR = `
  window.contexts = 0;
  window.peak = 0;
  const { connect } = AudioNode.prototype;
  window.AudioContext = class extends AudioContext {
    ear = this.createAnalyser();
    constructor() {
      super();
      contexts++;
      const samples = new Float32Array(this.ear.fftSize);
      setInterval(() => {
        this.ear.getFloatTimeDomainData(samples);
        peak = Math.max(peak, ...samples.map(Math.abs));
      }, 20);
    }
  };
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) connect.call(this, to.context.ear);
    return connect.call(this, to);
  };`;

async function listenedTo(visit) {
  const page = await visit((await serve()).url);
  await page.addInitScript(EAR);
  await page.reload();
  return page;
}

const toggle = (page, name) => page.getByRole('switch', { name });

async function hasListeners(page, ms = 500) {
  await page.evaluate('peak = 0');
  await page.waitForTimeout(ms);
  return (await page.evaluate('peak')) > 0.002;
}

it('is silent until the first click, and then plays music until that is switched off', async ({
  visit,
}) => {
  const page = await listenedTo(visit);
  await named(page, 'Ann');
  expect(await page.evaluate('contexts')).toBe(0);
  await follow(page, 'Credits');
  await expect.poll(() => hasListeners(page)).toBe(true);
  await toggle(page, 'Music').click();
  await expect.poll(() => hasListeners(page)).toBe(false);

  await page.reload();
  await follow(page, 'Menu');
  expect(await toggle(page, 'Music').isChecked()).toBe(false);
  expect(await hasListeners(page, 1500)).toBe(false);
});

it('sounds a shot unless the effects are switched off, which is remembered', async ({ visit }) => {
  const page = await listenedTo(visit);
  await toggle(page, 'Music').click();
  const { bob, gameId } = await againstProgram(page);
  await fire(page, 'A1');
  await expect.poll(() => page.evaluate('peak')).toBeGreaterThan(0.05);

  await toggle(page, 'Sound effects').click();
  await page.reload();
  await toggle(page, 'Music').click();
  await toggle(page, 'Music').click();
  await expect.poll(() => hasListeners(page)).toBe(false);
  await bob.fire({ gameId, target: 'A1' });
  await sees(page, 'Your turn');
  expect([await page.evaluate('contexts'), await hasListeners(page, 1500)]).toEqual([1, false]);
  expect(await toggle(page, 'Sound effects').isChecked()).toBe(false);
});
