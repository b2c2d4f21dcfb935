// How long a shot takes to reach the opponent, when shots come at a rate that the server does not set.
import { drive } from '../driver.js';
import { alternate, FIGURES, medianOf, quantile, rounded } from '../figures.js';
import { fixedRate } from '../fixed-rate.js';
import { BOARDGAME, RELAY } from '../names.js';
import { battleshipOn } from '../peers/peers.js';
import { launch } from '../servers.js';
import { throughputOn } from './turns.js';

/** Each table's first moves do not count, since they meet the queue that the warm-up left. */
const SETTLING_MOVES = 3;

const RATE_WITHOUT_PEERS = 1000;

/** Every move that falls due in the window counts, however late its update comes. */
export async function delaysAt(rate, url, workload, { games, seconds }) {
  const [skipped, counted] = [SETTLING_MOVES * games, Math.ceil(rate * seconds)];
  const { scheduleOf, start } = fixedRate(games);
  const delays = [];
  let from = Infinity;
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  function onMove(ms, due) {
    if (due >= from && delays.push(ms) === counted) finish();
  }

  const stop = await drive(url, workload, games, onMove, scheduleOf);
  from = start(rate, skipped + counted)[skipped];
  await finished;
  stop();
  return {
    [FIGURES.p99]: quantile(delays, 0.99),
    [FIGURES.p50]: quantile(delays, 0.5),
    'The longest, ms': quantile(delays, 1),
  };
}

async function rateFor(options, { moves }) {
  if (!options.servers.includes(BOARDGAME)) return RATE_WITHOUT_PEERS;
  const runs = moves?.columns[BOARDGAME] ?? [
    await throughputOn(BOARDGAME, await battleshipOn(BOARDGAME), options),
  ];
  return medianOf(runs, FIGURES.moves) / 2;
}

export async function latency(options, earlier) {
  const rate = await rateFor(options, earlier);
  const names = options.servers.filter((name) => name !== RELAY);
  return {
    title: `${rounded(rate)} shots a second in ${rounded(options.games)} games`,
    columns: await alternate(names, options, async (name) => {
      const server = await launch(name, options);
      const figures = await delaysAt(rate, server.url, await battleshipOn(name), options);
      await server.stop();
      return figures;
    }),
  };
}
