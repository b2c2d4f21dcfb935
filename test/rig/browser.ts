import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';
import { expect } from 'vitest';
import { it as base } from './per-worker.ts';
import { UNANSWERED, watchCalls } from './unanswered.ts';

const CALL_TIMEOUT_MS = 30_000;

const programAt = (given, names) =>
  [
    given,
    ...(process.env.PATH ?? '').split(delimiter).flatMap((dir) => names.map((n) => join(dir, n))),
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

const launchChromium = (executablePath) =>
  chromium.launch({
    executablePath,
    args: [
      '--disable-quic',
      // With no graphics card, drawing in software is cheaper than emulating one.
      ...['--disable-gpu', '--disable-software-rasterizer'],
      `--disable-features=${DISABLED_FEATURES}`,
    ],
  });

/** This channel drives a stock Firefox, by WebDriver BiDi. */
const launchFirefox = (executablePath) =>
  firefox.launch({ executablePath, channel: 'moz-firefox' });

/**
 * An `it` for tests that are given `visit`. Each visit is another person's browser. A test fails if
 * one of its pages throws, breaks its security policy, or asks another origin for anything, and if
 * the browser leaves a call unanswered.
 */
const withBrowser = ({ name, variable, programs, launch, defaults }) =>
  base.extend({
    async visit({ perWorker, skip, onTestFinished }, use) {
      const program = programAt(process.env[variable], programs);
      skip(!program, `no ${name} on the PATH or in ${variable}`);
      const browser = await perWorker(
        name,
        () => launch(program),
        (started) => started.close(),
      );
      const faults = [];
      const stopWatching = watchCalls(browser);
      await use(async (url, options) => {
        const context = await browser.newContext({ ...defaults, ...options });
        context.setDefaultTimeout(CALL_TIMEOUT_MS);
        context.on('weberror', (error) => faults.push(error.error().message));
        context.on('console', (message) => {
          if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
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
      const unanswered = stopWatching(CALL_TIMEOUT_MS);
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults).toEqual([]);
      // Vitest would keep a fixture that threw, and throw again in the test's second run.
      onTestFinished(() => {
        if (unanswered.length > 0) throw new Error(`${UNANSWERED} ${unanswered.join(', ')}.`);
      });
    },
  });

export const it = withBrowser({
  name: 'Chromium',
  variable: 'WARDROOM_TEST_BROWSER',
  programs: ['chromium', 'chromium-browser', 'google-chrome'],
  launch: launchChromium,
  defaults: { reducedMotion: 'reduce' },
});

export const itInFirefox = withBrowser({
  name: 'Firefox',
  variable: 'WARDROOM_TEST_FIREFOX',
  programs: ['firefox-esr', 'firefox'],
  launch: launchFirefox,
});
