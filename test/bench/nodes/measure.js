import { setTimeout as sleep } from 'node:timers/promises';
import { connect, guestTokens, many } from '../client.js';
import { drive, workloads } from '../driver.js';
import { atOnce } from '../duel.js';
import { FIGURES, quantile } from '../figures.js';
import { tableOf } from '../table.js';
import { install, sum } from './installation.js';

const SETTLE_MS = 1000;

/** No clock runs out while other nodes are being measured. */
const TERMS = { turnSeconds: 3600 };

export const TOTAL = 'CPU a move in all, µs';
export const STRAY = 'Messages received of games with no viewer on that node';

/** A shot through one node could otherwise overtake the opponent's subscription on another. */
function onceBothWatch(onView) {
  const firstViews = [];
  return (...seen) => {
    if (firstViews.length === 2) onView(...seen);
    else if (firstViews.push(seen) === 2) for (const each of firstViews) onView(...each);
  };
}

/**
 * Battleship with every pair of nodes as likely as any other for the two players, as behind a
 * proxy. `viewed` gets, for each game, the nodes that its players are on.
 */
function spreadOver(urls, viewed) {
  async function open(url, count) {
    const tokens = await guestTokens(url, 2 * count);
    return many(count, async (index) => {
      const nodes = [index, index + 1 + Math.floor(index / urls.length)].map(
        (n) => n % urls.length,
      );
      const seat = (node, player) => connect(urls[node], tokens[2 * index + player]);
      const table = tableOf(await Promise.all(nodes.map(seat)), TERMS);
      async function begin(fleets, onView) {
        await table.begin(fleets, onceBothWatch(onView));
        viewed.set(table.gameId(), nodes);
      }
      return { ...table, begin };
    });
  }
  return { ...workloads.battleship, open };
}

/** Sorts what the nodes received by whether its channel is named for a game, and who views that. */
function classify(received, viewed) {
  const counts = { viewed: 0, stray: 0, other: 0 };
  for (const [node, channels] of received.entries()) {
    for (const [channel, count] of channels) {
      const nodes = viewed.get(channel.split(':').at(-1));
      counts[nodes ? (nodes.includes(node) ? 'viewed' : 'stray') : 'other'] += count;
    }
  }
  if (received.length > 1 && counts.viewed === 0)
    throw new Error('No channel is named for a game.');
  return counts;
}

/** A schedule for all games: each move is made at once, unless they are paused. */
function pausable() {
  let held = null;
  return {
    schedule: (fire) => (held ? held.push(fire) : atOnce(fire)),
    pause: () => (held = []),
    resume() {
      const fires = held;
      held = null;
      fires.forEach(atOnce);
    },
  };
}

/** Starts `count` nodes and warms them. Their games stand still between calls of `measure`. */
export async function warmNodes(count, options) {
  const { urls, versions, usage, remove } = await install(count, options);
  const { schedule, pause, resume } = pausable();
  const [viewed, delays] = [new Map(), []];
  const onMove = (ms) => delays.push(ms);
  const stop = await drive(
    urls[0],
    spreadOver(urls, viewed),
    options.games,
    onMove,
    () => schedule,
  );
  // By moves and not by time, since each node compiles its own code.
  while (delays.length < count * options.warmUp) await sleep(100);
  pause();

  const read = () => usage(() => ({ moves: delays.length }));
  return {
    versions,
    async measure() {
      resume();
      await sleep(SETTLE_MS);
      const before = await read();
      await sleep(options.seconds * 1000);
      const after = await read();
      pause();
      return figuresOf(before, after, viewed, delays);
    },
    async remove() {
      stop();
      await remove();
    },
  };
}

function figuresOf(before, after, viewed, delays) {
  const moves = after.moves - before.moves;
  if (moves === 0) throw new Error('No move was made.');
  const each = (key) => (after[key] - before[key]) / moves;
  const received = classify(after.received, viewed);
  return {
    [TOTAL]: sum(['nodes', 'postgres', 'redis'].map(each)),
    'in the nodes': each('nodes'),
    'in PostgreSQL': each('postgres'),
    'in Redis': each('redis'),
    'Round trips to PostgreSQL a move': each('statements'),
    'Commands to Redis a move': each('commands'),
    'Messages received a move, of games with a viewer there': received.viewed / moves,
    [STRAY]: received.stray,
    'Other messages received a move': received.other / moves,
    'Bytes stored a move': each('storedBytes'),
    'Bytes of write-ahead log a move': each('logBytes'),
    [FIGURES.moves]: 1000 / each('at'),
    [FIGURES.p50]: quantile(delays.slice(before.moves, after.moves), 0.5),
  };
}
