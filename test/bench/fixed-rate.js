import { atOnce } from './duel.js';

/**
 * Gives `games` tables their moves in rotation, at a fixed rate. A table that is still waiting for
 * the server when a move falls due owes that move, and its delay counts from then. Until `start`,
 * tables move as fast as they can.
 */
export function fixedRate(games) {
  const tables = Array.from({ length: games }, () => ({ owed: [], fire: null }));
  let isStarted = false;

  function fallDue(table, due) {
    const { fire } = table;
    table.fire = null;
    if (fire) fire(due);
    else table.owed.push(due);
  }

  return {
    scheduleOf: (index) => (fire) => {
      const table = tables[index];
      if (!isStarted) atOnce(fire);
      else if (table.owed.length > 0) fire(table.owed.shift());
      else table.fire = fire;
    },

    /** Returns the times when the moves are due. */
    start(rate, moves, signal) {
      isStarted = true;
      const origin = performance.now();
      const dues = Array.from({ length: moves }, (_, move) => origin + (move * 1000) / rate);
      let next = 0;
      const timer = setInterval(() => {
        const now = performance.now();
        for (; dues[next] <= now; next++) fallDue(tables[next % games], dues[next]);
        if (next === moves) clearInterval(timer);
      }, 1);
      signal?.addEventListener('abort', () => clearInterval(timer));
      return dues;
    },
  };
}
