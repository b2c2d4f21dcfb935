import { basename } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { drawChart, rewriteManual } from './manual.js';
import { classroom, home, restart } from './measures/home.js';
import { latency } from './measures/latency.js';
import { limits } from './measures/limits.js';
import { FIRST_GAMES, heap, idle } from './measures/memory.js';
import { spectators } from './measures/spectators.js';
import { stored } from './measures/stored.js';
import { flooded, territory, tick } from './measures/territory.js';
import { tournament } from './measures/tournament.js';
import { crowd, ludo, moves, plugin } from './measures/turns.js';
import { BOARDGAME, BUILD_IN, COLYSEUS, RELAY, WARDROOM } from './names.js';
import { installPeers } from './peers/peers.js';
import { figuresTable, hardware, markdown, targetsTable, runsOf } from './report.js';

const USUAL_ROWS = {
  ...{ moves, latency, plugin, spectators, home, classroom, restart },
  ...{ idle, crowd, stored, territory, heap, limits },
};
const ROWS = { ...USUAL_ROWS, ludo, flooded, tick, tournament };

/** A round of Territory lasts 180 s. */
const MOST_SECONDS = 120;

const within = (least, most) => (text) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`It takes a whole number from ${least} to ${most}.`);
};

const command = new Command('npm run bench --')
  .option('--peers', 'also run boardgame.io and Colyseus, which are installed on first use')
  .addOption(new Option('--alone', 'leave the relay out of `moves` and `ludo`').conflicts('peers'))
  .option('--against <FOLDER...>', 'also run these built checkouts, in `moves` and `latency`', [])
  .addOption(new Option('--row <NAME...>', 'run only these').choices(Object.keys(ROWS)))
  .option('--runs <N>', 'runs of each server', within(1, 100), 5)
  .option('--seconds <N>', 'the time measured in a run', within(1, MOST_SECONDS), 3)
  .option('--games <N>', 'turn-based games at once', within(1, 5000), 200)
  .option('--rounds <N>', 'rounds of Territory at once', within(1, 1000), 100)
  .option('--visits <N>', 'games and connections in `heap`', within(2 * FIRST_GAMES, 1e6), 50_000)
  .option('--pages <N>', 'pages in `home`; `restart` has half as many again', within(2, 1e4), 2000)
  .option('--entrants <N>', 'bots in `tournament`', within(2, 128), 64)
  .option('--profile', 'write a CPU profile of each Wardroom server to the working folder')
  .option('--chart <FILE>', 'draw `moves` and `latency` as SVG')
  .addOption(
    new Option('--docs', 'put the tables and the chart in docs/')
      .implies({ peers: true })
      .conflicts(['alone', 'profile']),
  );
const flags = command.parse().opts();
const rows = Object.keys(ROWS).filter((row) => flags.row?.includes(row) ?? row in USUAL_ROWS);
if (flags.chart && !rows.includes('moves') && !rows.includes('latency')) {
  command.error('error: --chart needs the row `moves` or `latency`.');
}

const checkouts = Object.fromEntries(
  flags.against.map((each) => [BUILD_IN + basename(each), each]),
);
const builds = [WARDROOM, ...Object.keys(checkouts)];
const others = [...(flags.peers ? [BOARDGAME, COLYSEUS] : []), RELAY];
const options = { ...flags, checkouts, servers: flags.alone ? builds : [...builds, ...others] };
const versions = Object.entries(flags.peers ? installPeers() : {}).map((peer) => peer.join(' '));
const notes = [...hardware(), `${[runsOf(flags), ...versions].join('; ')}.`];
console.log(`${notes.join('\n')}\n`);

const results = {};
for (const row of rows) {
  const start = performance.now();
  console.error(row);
  results[row] = await ROWS[row](options, results);
  console.error(`  ${row} took ${Math.round((performance.now() - start) / 1000)} s\n`);
  console.log(await markdown(figuresTable(results[row])));
}
console.log(await markdown(targetsTable(results)));

if (flags.chart) drawChart(results, notes, flags.chart);
if (flags.docs) await rewriteManual(results, notes, { isWhole: !flags.row });
