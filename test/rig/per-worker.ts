import { test } from 'vitest';

// This module is evaluated anew for each test file, and what it holds must outlast that.
const running = (globalThis[Symbol.for('wardroom.perWorker')] ??= new Map());

function perWorker(name, start, stop) {
  if (!running.has(name)) running.set(name, { started: start(), stop });
  return running.get(name).started;
}

async function stopAll() {
  const all = [...running.values()];
  running.clear();
  await Promise.all(all.map(async ({ started, stop }) => stop(await started)));
}

/**
 * `it`, for fixtures that are given `perWorker(name, start, stop)`. It starts a program when a test
 * first asks for it, and keeps it for the worker's later tests, in any file.
 */
export const it = test.extend({
  perWorker: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from the pattern.
    async ({}, use) => {
      await use(perWorker);
      await stopAll();
    },
    { scope: 'worker' },
  ],
});
