import { expect } from 'vitest';
import { it } from '../../rig/browser.ts';
import { follow, named, press } from '../../rig/pages.ts';
import { serve } from '../../rig/server.ts';

/** Chromium, with Safari's name for a context that the system has stopped. */
const INTERRUPTIONS = `
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.context = this;
    }
    get state() {
      return super.state === 'suspended' ? 'interrupted' : super.state;
    }
  };`;

/** Chromium, as an older Safari over plain HTTP: no clipboard, and no copy without a selection. */
const PLAIN_HTTP = `
  window.realClipboard = navigator.clipboard;
  delete Navigator.prototype.clipboard;
  const execCommand = document.execCommand.bind(document);
  document.execCommand = (name) => String(getSelection()) !== '' && execCommand(name);`;

async function visitWith(script, visit, path, options) {
  const page = await visit((await serve()).url + path, options);
  await page.addInitScript(script);
  await page.reload();
  return page;
}

it('sound comes back after an interruption, on return or with a click', async ({ visit }) => {
  const page = await visitWith(INTERRUPTIONS, visit, '/');
  const state = () => page.evaluate('context.state');
  await follow(page, 'Credits');
  for (const comeBack of [
    () => page.evaluate(`document.dispatchEvent(new Event('visibilitychange'))`),
    () => follow(page, 'Menu'),
  ]) {
    await expect.poll(state).toBe('running');
    await page.evaluate('context.suspend()');
    expect(await state()).toBe('interrupted');
    await comeBack();
  }
  await expect.poll(state).toBe('running');
});

it('copies where that needs a selection, and keeps the focus', async ({ visit }) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await visitWith(PLAIN_HTTP, visit, '/battleship/new', { permissions });
  await named(page, 'Ann');
  await page.getByLabel('Needs a code').check();
  await press(page, 'Open the table');
  await press(page, 'Copy link');
  await expect.poll(() => page.evaluate('realClipboard.readText()')).toMatch(/^http.*\/join\/\w+$/);
  expect(await page.evaluate('document.activeElement.className')).toBe('copy');
  expect(await page.evaluate('String(getSelection())')).toBe('');
});
