import { constants } from 'node:os';

/** Keeps a signal from ending the process, and gives the exit code that it would have had. */
export const interruption = () =>
  new Promise<number>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, () => {
        resolve(128 + constants.signals[signal]);
      });
    }
  });
