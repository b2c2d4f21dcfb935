// Games a second in `wardroom arena`, beside an older build at its best --parallel.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { Command, Option } from 'commander';
import { alternate, medianOf, rounded, spread, valuesOf } from './figures.js';
import { hardware, markdown, runsOf, table } from './report.js';
import { benchPath } from './servers.js';

const PAGE = benchPath('../../docs/arena.md');
const PYTHON = process.env.WARDROOM_TEST_PYTHON ?? 'python3';
const PARALLELS = [1, 2, 4, 16, 64];
const [RATE, CPU] = ['games a second', 'ms of CPU a game'];

const mediums = { own: ['medium', 'medium'], old: () => ['medium', 'medium'] };

const ROWS = {
  battleship: { title: 'Battleship, MEDIUM v MEDIUM', mode: 'battleship', target: 8, ...mediums },
  ludo: { title: 'Ludo, MEDIUM v MEDIUM', mode: 'ludo', target: 8, ...mediums },
  python: {
    title: 'Battleship, Python v MEDIUM',
    mode: 'battleship',
    target: 5,
    own: [`stdio:"${PYTHON}" "${benchPath('middle-cell.py')}"`, 'medium'],
    old: (folder) => [`"${PYTHON}" "${join(folder, 'docs/examples/bot.py')}"`, 'medium'],
  },
};

const flags = new Command('npm run arena --')
  .requiredOption('--against <FOLDER>', 'a built checkout of release 0.1.0')
  .addOption(new Option('--row <NAME...>', 'run only these').choices(Object.keys(ROWS)))
  .option('--runs <N>', 'runs of each build', Number, 3)
  .option('--seconds <N>', 'about how long a run lasts', Number, 10)
  .addOption(new Option('--docs', 'put the table in docs/arena.md').conflicts('row'))
  .parse()
  .opts();

/** One whole command, with its start-up. The shell's `times` has the CPU of its programs too. */
async function measure({ folder, mode, players, parallel }, games) {
  const arena = [process.execPath, join(folder, 'dist/wardroom.js'), 'arena', '--json'];
  const terms = ['--mode', mode, '--games', `${games}`, '--seed', '1'];
  const words = [
    ...arena,
    ...terms,
    ...(parallel ? ['--parallel', `${parallel}`] : []),
    ...players,
  ];
  const began = performance.now();
  const { stdout } = await promisify(execFile)('sh', ['-c', '"$@" && times', 'sh', ...words]);
  const seconds = (performance.now() - began) / 1000;
  const [json, , children] = stdout.split('\n');
  const results = JSON.parse(json);
  const isSound = results.players.every((each) => each.timeouts + each.refusedMoves === 0);
  if (results.games !== games || !isSound)
    throw new Error(`Not every game was played out: ${json}`);
  const times = [...children.matchAll(/(\d+)m([\d.]+)s/g)];
  const cpu = times.reduce((sum, [, minutes, rest]) => sum + 60 * minutes + Number(rest), 0);
  return { [RATE]: games / seconds, [CPU]: (1000 * cpu) / games };
}

/** How many games last about --seconds. */
async function gamesFor(build) {
  for (let games = 64; ;) {
    const rate = (await measure(build, games))[RATE];
    const enough = Math.ceil(rate * flags.seconds);
    if (enough <= 1.5 * games) return Math.max(games, enough);
    games = enough;
  }
}

async function atItsBest(build) {
  const games = await gamesFor({ ...build, parallel: 4 });
  let best = { rate: 0 };
  for (const parallel of PARALLELS) {
    const rate = (await measure({ ...build, parallel }, games))[RATE];
    console.error(`  --parallel ${parallel}: ${rounded(rate)} ${RATE}`);
    if (rate > best.rate) best = { ...build, parallel, rate, games };
  }
  return best;
}

async function compare({ title, mode, target, own, old }) {
  console.error(title);
  const folder = resolve(flags.against);
  const current = { folder: benchPath('../..'), mode, players: own };
  const builds = {
    old: await atItsBest({ folder, mode, players: old(folder) }),
    own: { ...current, games: await gamesFor(current) },
  };
  const runs = await alternate(['own', 'old'], flags, (label) =>
    measure(builds[label], builds[label].games),
  );
  const ratio = medianOf(runs.own, RATE) / medianOf(runs.old, RATE);
  return [
    title,
    spread(valuesOf(runs.own, RATE)),
    `${spread(valuesOf(runs.old, RATE))}, with ${builds.old.parallel} at once`,
    `${rounded(ratio)}×`,
    `${target}×, ${ratio >= target ? 'met' : '**not met**'}`,
    [runs.own, runs.old].map((each) => rounded(medianOf(each, CPU))).join(' and '),
  ];
}

const rows = [];
for (const name of flags.row ?? Object.keys(ROWS)) rows.push(await compare(ROWS[name]));
const head = ['Games a second', 'This build', 'Release 0.1.0', 'Ratio', 'Target', 'CPU a game, ms'];
const figures = await markdown(table(head, rows), `${hardware()[0]} ${runsOf(flags)}.`);
console.log(figures);

if (flags.docs) {
  const place = /(<!-- bench: arena -->).*?(<!-- end -->)/s;
  writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(place, `$1\n\n${figures}\n$2`));
}
