import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packageFile } from '../../../../api/package-file.ts';
import { httpClient } from '../../../rig/clients.ts';
import { arena, linePuppet, linesOf, puppet, results } from '../../../rig/commands.ts';
import { gameFile, nimWith } from '../../../rig/game-files.ts';
import { scratchDatabase, scratchFolder } from '../../../rig/scratch.ts';
import { program, serve } from '../../../rig/server.ts';

const scratchFile = () => join(scratchFolder(), 'games.jsonl');

const DICE = packageFile('docs', 'examples', 'games', 'liars-dice.ts');

/** All of a line but its id and its times. */
const playIn = ({ seed, players, result, events, recording, output }) => [
  [seed, players, result, recording, output],
  events.map(({ type, data }) => [type, data]),
];

it('shows its progress on a terminal, apart from the JSON', async ({ skip }) => {
  skip(process.platform !== 'linux', "it needs util-linux's script for a terminal");
  const file = join(scratchFolder(), 'results.json');
  const start = `"${process.execPath}" "${packageFile('dist', 'wardroom.js')}" arena`;
  const command = `${start} --mode ludo --games 3 --json easy easy > "${file}"`;
  const { stdout } = await program('script', ['-qec', `stty cols 100; ${command}`, '/dev/null'])
    .exit;
  expect(stdout).toContain('0/3 games');
  expect(JSON.parse(readFileSync(file, 'utf8')).games).toBe(3);
});

it.each([
  'battleship',
  'zeeslag',
  'arsenal',
  'ludo',
  'territory --round-seconds 20',
  `liars-dice --game ${DICE}`,
])('plays the same games of %s for a seed, on any number of threads', async (mode) => {
  const bot = linePuppet('talkative');
  async function run(flags) {
    const file = scratchFile();
    const { code, stdout } = await arena(`--mode ${mode} --games 4 --json --out ${file} ${flags}`, [
      bot.player,
      'medium',
    ]).exit;
    return { code, results: JSON.parse(stdout), games: linesOf(file).map(playIn) };
  }
  const first = await run('--seed kelp --parallel 1');
  expect(first.code).toBe(0);
  expect(first.results.players.every((each) => each.meanMoves > 1 && each.refusedMoves === 0)).toBe(
    true,
  );
  expect(await run('--seed kelp --parallel 3')).toEqual(first);
  expect(first.games[2]).not.toEqual(first.games[0]);
  expect(bot.survivors()).toEqual([]);
});

it('plays the games that a server plays from the same seed', async () => {
  const [local, hosted] = [scratchFile(), scratchFile()];
  const flags = '--mode battleship --games 2 --seed 3 --gauntlet --out';
  await results(`${flags} ${local}`, 'medium', 'hard');
  await results(`${flags} ${hosted}`, 'medium', 'hard', puppet('sound').command);
  expect(linesOf(hosted).slice(0, 2).map(playIn)).toEqual(linesOf(local).map(playIn));
});

it("gives release 0.1.0's games for its seed with --no-pairs", async () => {
  const { players } = await results(
    '--mode ludo --games 200 --seed 1 --no-pairs',
    'medium',
    'medium',
  );
  expect(players[0]).toMatchObject({ wins: 100, meanMoves: 52.93 });
});

it('has a pair share its fleets, and a gauntlet its pairs, so that luck cancels', async () => {
  const file = scratchFile();
  const flags = `--mode battleship --games 4 --gauntlet --out ${file}`;
  const { matchups } = await results(flags, 'medium', 'medium', linePuppet('sound').player);
  const fleets = linesOf(file).map(({ events }) =>
    JSON.stringify(
      events.filter(({ type }) => type === 'ShipsPlaced').map(({ data }) => data.fleet),
    ),
  );
  expect(fleets.map((each) => fleets.indexOf(each))).toEqual([0, 0, 2, 2, 0, 0, 2, 2]);
  expect(matchups[0]).toMatchObject({ players: [0, 1], pairScores: [0, 0, 2, 0, 0], elo: 0 });
});

it('stops a test at its verdict, at the same game on any number of threads', async () => {
  const file = scratchFile();
  const test = (flags, ...players) =>
    results(`--mode ludo --seed 1 --sprt 0,50 ${flags}`, ...players);
  const better = await test(`--games 5000 --out ${file}`, 'medium', 'easy');
  expect(better.sprt.verdict).toBe('H1');
  expect(better.games).toBeLessThan(100);
  expect(linesOf(file)).toHaveLength(better.games);
  expect((await test('--games 5000 --parallel 1', 'medium', 'easy')).sprt).toEqual(better.sprt);
  expect((await test('--games 5000', 'medium', 'medium')).sprt.verdict).toBe('H0');
  expect(await test('--games 4', 'medium', 'easy')).toMatchObject({
    games: 4,
    sprt: { verdict: null },
  });
});

it('ranks a class from its roster, and names lost games by their lines', async () => {
  const [file, bot] = [scratchFile(), linePuppet('sound')];
  const cell = `"${bot.player.replaceAll('"', '""')}"`;
  const roster = gameFile(
    `\ufeffNAME;command\r\n\u001b[1mAnn;${cell}\r\n;\r\nBob;medium\r\n`,
    'class.csv',
  );
  const flags = `--mode battleship --games 20 --seed 1 --roster ${roster} --names Teacher --out ${file}`;
  const { code, stdout } = await arena(flags, ['hard']).exit;
  const crossTable = stdout.replace(/ +/g, ' ').split('\n\n')[3].split('\n');
  expect([code, ...crossTable]).toEqual([
    0,
    'Rank Elo 95% interval v 1 v 2 v 3 Player',
    expect.stringMatching(/^ 1 \+\d+ \+\d+ to \+\d+ – \d\d% 100% Teacher$/),
    expect.stringMatching(/^ 2 .* \d+% – 100% Bob$/),
    expect.stringMatching(/^ 3 -\d+ -\d+ to -\d+ 0% 0% – \ufffd\[1mAnn$/),
  ]);
  const named = /Ann" lost: lines (.*) of/.exec(stdout)[1].match(/\d+/g);
  const losers = linesOf(file).map(({ players, result }) => players[2 - result.winner].name);
  expect(named.map((line) => losers[line - 1])).toEqual(Array(5).fill('\u001b[1mAnn'));
});

it('tells apart two runners who never win, and keeps rounds that a server replays', async () => {
  const [database, file] = [scratchDatabase(), scratchFile()];
  const flags = `--mode territory --round-seconds 30 --games 6 --seed 1 --database ${database} --out ${file}`;
  const { code, stdout } = await arena(`${flags} --json`, [
    'hard',
    'easy',
    "stdio:sed -u 's/.*/0/'",
  ]).exit;
  const [, easy, idle] = JSON.parse(stdout).players;
  expect([code, easy.wins, idle.wins]).toEqual([0, 0, 0]);
  expect(easy.measures.land.mean).toBeGreaterThan(idle.measures.land.mean);
  expect(easy.measures.place.mean).toBeLessThan(idle.measures.place.mean);
  expect(easy.strength.elo).toBeGreaterThan(idle.strength.elo);

  const server = await serve({ database });
  const { edges } = await httpClient(server.url).ask(
    '{ games(status: ENDED, first: 9) { edges { node { id } } } }',
  );
  const lines = linesOf(file);
  expect(edges.map(({ node }) => node.id).sort()).toEqual(lines.map(({ id }) => id));
  expect(await server.store.games.recording(lines[0].id)).toEqual(lines[0].recording);
  expect(lines[0].recording.ticks).toBe(Math.floor(30_000 / 128));
});

it("names the line of a plug-in's fault", async () => {
  const game = gameFile(
    nimWith({ 'state.last = seat;': "if (state.heap < 9) throw new Error('Oops');" }),
  );
  const { code, stderr } = await arena(`--game ${game} --mode nim --games 4`, ['easy', 'easy'])
    .exit;
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^error: In game 1, at .*nim\.ts:15.*Oops/),
  ]);
});
