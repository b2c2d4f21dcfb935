import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect } from 'vitest';
import { it as base } from './per-worker.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const executablePath = [
  process.env.WARDROOM_TEST_BROWSER,
  ...(process.env.PATH ?? '').split(delimiter).flatMap((dir) => NAMES.map((n) => join(dir, n))),
].find((path) => path && existsSync(path));

const DISABLED_FEATURES = [
  // Each window would render its address bar's pop-ups as pages, which costs more than most tests.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  // No other context can use a renderer that was started ahead for this one.
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's. Without these, Chromium drops early input and calls Google.
  ...['PaintHolding', 'AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'MediaRouter', 'LensOverlay'],
  ...['OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled', 'PreconnectToSearch'],
];

const launch = () =>
  chromium.launch({
    executablePath,
    args: [
      '--disable-quic',
      // With no graphics card, drawing in software is cheaper than emulating one.
      ...['--disable-gpu', '--disable-software-rasterizer'],
      `--disable-features=${DISABLED_FEATURES}`,
    ],
  });

/**
 * `it`, for tests that are given `visit`. Each visit is another person's browser. A test fails if
 * one of its pages throws, breaks its security policy, or asks another origin for anything.
 */
export const it = base.extend({
  async visit({ perWorker, skip }, use) {
    skip(!executablePath, 'no Chromium on the PATH or in WARDROOM_TEST_BROWSER');
    const browser = await perWorker('chromium', launch, (started) => started.close());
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
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});
