import { createRequire } from 'node:module';
import { configDefaults, defineConfig } from 'vitest/config';
import { UNANSWERED } from './rig/unanswered.ts';

const SLOW = 'test/**/*.slow.test.ts';

/** What `--mode` runs. With no mode, a name finds its files in either suite. */
const SUITES = {
  quick: { exclude: [...configDefaults.exclude, SLOW] },
  slow: { include: [SLOW], testTimeout: 180_000 },
};

export default defineConfig(({ mode }) => ({
  // Vite would give our source graphql's ES build while the libraries load its CommonJS one.
  resolve: {
    alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve('graphql') }],
  },
  test: {
    include: ['test/**/*.test.ts'],
    isolate: false,
    setupFiles: ['test/rig/fresh-modules.ts', 'test/rig/seeded.ts'],
    reporters: ['default', './test/rig/skips.ts', './test/rig/retries.ts'],
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    retry: { count: 1, condition: new RegExp(`^${UNANSWERED}`) },
    // More than a small host has cores, since many tests wait for a server's own timers.
    maxWorkers: 4,
    ...SUITES[mode],
  },
}));
