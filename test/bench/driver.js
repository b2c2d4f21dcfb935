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

/** Returns the way to arrive. All that have arrived go on together, once there are `count`. */
function gate(count, onOpen) {
  const waiting = [];
  return (goOn) => {
    if (waiting.push(goOn) < count) return;
    for (const each of waiting) each();
    onOpen();
  };
}

/**
 * A first game that has `share` of a usual one left when the gate opens. Games then end at an even
 * rate from the start, so a short window holds its fair part of them however slow the server is.
 */
function staggered(share, arrive, pace) {
  const shotsLeft = Math.ceil(USUAL_SHOTS * share);
  let headStart = 2 * Math.max(0, SHIP_CELLS - shotsLeft);
  return {
    misses: Math.max(0, shotsLeft - SHIP_CELLS),
    pace: (fire) => (headStart-- === 0 ? arrive(() => pace(fire)) : pace(fire)),
  };
}

/**
 * Keeps `games` games going, and calls `onMove` with the milliseconds from each move to the other
 * players' update. It returns, with the way to stop, once the server is warm.
 */
export async function drive(
  url,
  { open, play, isStaggered },
  games,
  onMove,
  paceOf = () => atOnce,
) {
  const tables = await open(url, games);
  let isStopped = false;
  let arrive;
  const started = new Promise((resolve) => (arrive = gate(games, resolve)));

  async function keepPlaying(table, index) {
    const pace = paceOf(index);
    if (isStaggered) await play(table, { onMove, ...staggered((index + 1) / games, arrive, pace) });
    while (!isStopped) await play(table, { onMove, pace });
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
