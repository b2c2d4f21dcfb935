import { setTimeout as sleep } from 'node:timers/promises';
import { playDuel } from './duel.js';
import { WATER_CELLS } from './fleets.js';
import { playLudo } from './ludo.js';
import { openTables } from './table.js';

const WARM_UP_MS = 3000;

export const workloads = {
  battleship: { open: openTables, play: playDuel, isStaggered: true },
  ludo: { open: (url, games) => openTables(url, games, { seats: 4 }), play: playLudo },
};

/**
 * Keeps `games` games going, and calls `onMove` with the milliseconds from each move to the other
 * players' update. It returns, with the way to stop, once the server is warm.
 *
 * In Battleship the tables' first games run from the shortest to the full length, and the warm-up
 * outlasts the shortest. So games end at an even rate in any window, however slow the server.
 */
export async function drive(url, { open, play, isStaggered }, games, onMove, paceOf) {
  const tables = await open(url, games);
  let isStopped = false;
  let onEnd;
  const firstEnd = new Promise((resolve) => (onEnd = resolve));

  async function keepPlaying(table, index) {
    const hooks = { onMove, pace: paceOf?.(index) };
    await play(table, { ...hooks, misses: Math.floor((WATER_CELLS * index) / games) });
    onEnd();
    while (!isStopped) await play(table, hooks);
  }
  for (const [index, table] of tables.entries()) {
    keepPlaying(table, index).catch((error) => {
      if (!isStopped) throw error;
    });
  }

  await Promise.all([sleep(WARM_UP_MS), isStaggered && firstEnd]);
  return () => {
    isStopped = true;
    for (const table of tables) table.close();
  };
}
