import { setTimeout as sleep } from 'node:timers/promises';
import { connect, guestTokens, many } from '../client.js';
import { drive, workloads } from '../driver.js';
import { FIGURES, quantile } from '../figures.js';
import { tableOf } from '../table.js';
import { install, sum } from './installation.js';

export const TOTAL = 'CPU a move in all, µs';
export const STRAY = 'Messages heard of games with no viewer on that node';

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
      const homes = [index, index + 1 + Math.floor(index / urls.length)].map(
        (n) => n % urls.length,
      );
      const seat = (home, player) => connect(urls[home], tokens[2 * index + player]);
      const table = tableOf(await Promise.all(homes.map(seat)));
      async function begin(fleets, onView) {
        await table.begin(fleets, onceBothWatch(onView));
        viewed.set(table.gameId(), homes);
      }
      return { ...table, begin };
    });
  }
  return { ...workloads.battleship, open };
}

/** Sorts what the nodes heard by whether its channel is named for a game, and who views that. */
function sorted(heard, viewed) {
  const counts = { viewed: 0, stray: 0, other: 0 };
  for (const [node, channels] of heard.entries()) {
    for (const [channel, count] of channels) {
      const homes = viewed.get(channel.split(':').at(-1));
      counts[homes ? (homes.includes(node) ? 'viewed' : 'stray') : 'other'] += count;
    }
  }
  if (heard.length > 1 && counts.viewed === 0) throw new Error('No channel is named for a game.');
  return counts;
}

export async function measure(servers, count, options) {
  const installation = await install(servers, count, options);
  const { urls } = installation;
  const viewed = new Map();
  const delays = [];
  const gauge = () => installation.gauge(() => ({ moves: delays.length }));

  const stop = await drive(urls[0], spreadOver(urls, viewed), options.games, (ms) =>
    delays.push(ms),
  );
  await sleep(options.warmUp * 1000);
  const before = await gauge();
  await sleep(options.seconds * 1000);
  const after = await gauge();
  stop();
  await installation.remove();

  const moves = after.moves - before.moves;
  if (moves === 0) throw new Error(`No move was made in ${options.seconds} s.`);
  const each = (key) => (after[key] - before[key]) / moves;
  const heard = sorted(after.heard, viewed);
  return {
    [TOTAL]: sum(['nodes', 'postgres', 'redis'].map(each)),
    'in the nodes': each('nodes'),
    'in PostgreSQL': each('postgres'),
    'in Redis': each('redis'),
    'Round trips to PostgreSQL a move': each('statements'),
    'Commands to Redis a move': each('commands'),
    'Messages heard a move, of games with a viewer there': heard.viewed / moves,
    [STRAY]: heard.stray,
    'Other messages heard a move': heard.other / moves,
    'Bytes stored a move': each('storedBytes'),
    'Bytes of write-ahead log a move': each('logBytes'),
    [FIGURES.moves]: 1000 / each('at'),
    [FIGURES.p50]: quantile(delays.slice(before.moves, after.moves), 0.5),
  };
}
