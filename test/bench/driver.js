import { setTimeout as sleep } from 'node:timers/promises';
import { atOnce, playDuel } from './duel.js';
import { SHIP_CELLS, USUAL_SHOTS } from './fleets.js';
import { playLudo } from './ludo.js';
import { openTables } from './table.js';

const WARM_UP_MS = 3000;

export const workloads = {
  battleship: { open: openTables, play: playDuel, isStaggered: true },
  ludo: { open: (url, games) => openTables(url, games, { seats: 4 }), play: playLudo },
};

/** Returns a function that holds each callback until there are `count`, and then calls them all. */
function barrier(count, onOpen) {
  const waiting = [];
  return (goOn) => {
    if (waiting.push(goOn) < count) return;
    for (const each of waiting) each();
    onOpen();
  };
}

/**
 * A first game that has `share` of a usual one left when the barrier opens. Games then end at an even
 * rate from the start, so a short window holds its fair part of them however slow the server is.
 */
function staggered(share, arrive, schedule) {
  const shotsLeft = Math.ceil(USUAL_SHOTS * share);
  let headStart = 2 * Math.max(0, SHIP_CELLS - shotsLeft);
  return {
    misses: Math.max(0, shotsLeft - SHIP_CELLS),
    schedule: (fire) => (headStart-- === 0 ? arrive(() => schedule(fire)) : schedule(fire)),
  };
}

/**
 * Keeps `games` games going, and calls `onMove` with the milliseconds from each move to the other
 * players' update. It returns, with a function that stops it, once the server is warm.
 */
export async function drive(
  url,
  { open, play, isStaggered },
  games,
  onMove,
  scheduleOf = () => atOnce,
) {
  const tables = await open(url, games);
  let isStopped = false;
  let arrive;
  const started = new Promise((resolve) => (arrive = barrier(games, resolve)));

  async function keepPlaying(table, index) {
    const schedule = scheduleOf(index);
    if (isStaggered)
      await play(table, { onMove, ...staggered((index + 1) / games, arrive, schedule) });
    while (!isStopped) await play(table, { onMove, schedule });
  }
  for (const [index, table] of tables.entries()) {
    keepPlaying(table, index).catch((error) => {
      if (!isStopped) throw error;
    });
  }

  if (isStaggered) await started;
  await sleep(WARM_UP_MS);
  return () => {
    isStopped = true;
    for (const table of tables) table.close();
  };
}
