import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, test } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const executablePath = [
  process.env.WARDROOM_TEST_BROWSER,
  ...(process.env.PATH ?? '').split(delimiter).flatMap((dir) => NAMES.map((n) => join(dir, n))),
].find((path) => path && existsSync(path));

/**
 * `it`, for tests that are given `visit`. Each visit is another person's browser. A test fails if
 * one of its pages throws, breaks its security policy, or asks another origin for anything.
 */
export const it = test.extend({
  async visit({ skip }, use) {
    skip(!executablePath, 'no Chromium on the PATH or in WARDROOM_TEST_BROWSER');
    const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
    const faults = [];
    await use(async (url, options) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      context.setDefaultTimeout(30_000);
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        const { protocol, origin } = new URL(request.url());
        if (protocol.startsWith('http') && origin !== new URL(url).origin)
          faults.push(request.url());
      });
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    await browser.close();
    expect(faults).toEqual([]);
  },
});
