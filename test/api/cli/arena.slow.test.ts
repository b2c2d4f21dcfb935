import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { intervalOf } from '../../../api/cli/arena/report.ts';
import { packageFile } from '../../../api/package-file.ts';
import { httpClient } from '../../rig/clients.ts';
import { scratchDatabase, scratchFolder } from '../../rig/scratch.ts';
import { program, serve, wardroom } from '../../rig/server.ts';

const start = (flags, players, options) =>
  wardroom(['arena', ...flags.split(' '), ...players], options);

async function results(flags, ...players) {
  const { code, stdout, stderr } = await start(`--json ${flags}`, players).exit;
  expect([code, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

function puppet(manner) {
  const pidFile = join(scratchFolder(), 'pids');
  return {
    command: `"${process.execPath}" "${packageFile('test', 'rig', 'puppet.js')}" ${manner} "${pidFile}"`,
    hasStarted: () => existsSync(pidFile),
    /** One that has ended may wait a moment for the system to reap it. */
    survivors() {
      const pids = readFileSync(pidFile, 'utf8').split(' ');
      return execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' })
        .split('\n')
        .map((line) => line.trim().split(/\s+/))
        .filter(([pid, state]) => pids.includes(pid) && !state.startsWith('Z'));
    },
  };
}

it('shows its progress on a terminal, apart from the JSON', async ({ skip }) => {
  skip(process.platform !== 'linux', "it needs util-linux's script for a terminal");
  const file = join(scratchFolder(), 'results.json');
  const arena = `"${process.execPath}" "${packageFile('dist', 'wardroom.js')}" arena`;
  const command = `${arena} --mode ludo --games 3 --json easy easy > "${file}"`;
  const { stdout } = await program('script', ['-qec', `stty cols 100; ${command}`, '/dev/null'])
    .exit;
  expect(stdout).toContain('0/3 games');
  expect(JSON.parse(readFileSync(file, 'utf8')).games).toBe(3);
});

it.each([
  ['zeeslag', ['medium', 'hard']],
  ['arsenal', ['medium', 'hard']],
  ['ludo', ['easy', 'medium', 'hard']],
  ['territory --round-seconds 30', ['easy', 'medium', 'hard']],
])('plays the same games of %s for a seed, however many at once', async (mode, players) => {
  const run = (flags) => results(`--mode ${mode} --games 6 ${flags}`, ...players);
  const first = await run('--seed kelp');
  expect(first.players.map(({ name }) => name)).toEqual(players);
  expect(first.players.every(({ meanMoves }) => meanMoves > 3)).toBe(true);
  expect(await run('--seed kelp --parallel 3')).toEqual(first);
  expect((await run('--seed wrack')).players).not.toEqual(first.players);
});

it('seats a command in turn, repeats its games, and keeps them for a server to replay', async () => {
  const [database, bot] = [scratchDatabase(), puppet('sound')];
  const run = () =>
    results(`--mode battleship --games 2 --seed 7 --database ${database}`, bot.command, 'medium');
  const first = await run();
  expect(await run()).toEqual(first);
  expect(bot.survivors()).toEqual([]);

  const { edges } = await httpClient((await serve({ database })).url).ask(`{
    games(status: ENDED, first: 5) { edges { node {
      players { account { kind } }
      result { winner { account { kind } } }
      events(first: 1000) { ... on ShotFired { seat } }
    } } }
  }`);
  const games = edges.map(({ node }) => node).reverse();
  const seats = games.map(
    ({ players }) => 1 + players.findIndex((p) => p.account.kind === 'GUEST'),
  );
  expect(seats).toEqual([1, 2, 1, 2]);
  const shots = games.flatMap(({ events }, game) =>
    events.filter(({ seat }) => seat === seats[game]),
  );
  const wins = games.filter(({ result }) => result.winner.account.kind === 'GUEST').length / 2;
  expect(first.players[0]).toEqual({
    name: bot.command,
    wins,
    winRate: wins / 2,
    interval: intervalOf(wins, 2),
    meanMoves: shots.length / 4,
    timeouts: 0,
    refusedMoves: 0,
  });
});

it('counts the refusals and the timeout of a bot that plays on, and warns of them', async () => {
  const bot = puppet('clumsy');
  const flags = '--mode battleship --games 2 --turn-seconds 3 --json';
  const { code, stdout, stderr } = await start(flags, ['easy', bot.command]).exit;
  const lapses = JSON.parse(stdout).players.map((each) => [each.timeouts, each.refusedMoves]);
  expect([code, ...lapses]).toEqual([0, [0, 0], [1, 2]]);
  expect(stderr).toContain('had 1 timeout and 2 refused moves.');
  expect(stderr).toContain('Its last refusal: You have already fired at A1');
});

describe('names a command, shows the end of its output, and leaves no process, when it', () => {
  it.each([
    ['crashes', 'crashing', '--games 5', /exited with code 1\.[^]*Abandon ship/],
    ['spins', 'spinning', '--games 5 --turn-seconds 1', /hangs: it let two turns/],
    [
      'places but never fires',
      'peaceful',
      '--games 50 --turn-seconds 1',
      /^[12] games? of[^]*hangs/,
    ],
    ['spins in its last games', 'spinning', '--games 3 --parallel 3 --turn-seconds 1', /hangs/],
    ['ignores its only game', 'idle', '--games 1 --turn-seconds 1', /hangs: it never made a move/],
    ['never connects', 'absent', '--games 5 --connect-seconds 3', /never connected in 3 s/],
  ])('%s', async (_, manner, flags, deed) => {
    const [bot, other] = [puppet(manner), puppet('sound')];
    const { code, stdout, stderr } = await start(`--mode battleship --json ${flags}`, [
      other.command,
      bot.command,
    ]).exit;
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toContain(`error: "${bot.command}" `);
    expect(stderr).toMatch(deed);
    expect(stderr).toContain('  line 50\ufffd\n');
    for (const unseen of ['line 1\ufffd', '\u001b', 'Terminated', `"${other.command}" `])
      expect(stderr).not.toContain(unseen);
    expect([...bot.survivors(), ...other.survivors()]).toEqual([]);
  });
});

it.each([
  ['SIGINT', 130],
  ['SIGKILL', null],
])('leaves no process when it gets %s itself', async (signal, code) => {
  const bot = puppet('sound');
  const arena = start('--mode battleship --games 10000', [bot.command, 'easy']);
  await expect.poll(bot.hasStarted).toBe(true);
  await expect.poll(bot.survivors).toHaveLength(2);
  expect((await arena.stop(signal)).code).toBe(code);
  await expect.poll(bot.survivors).toEqual([]);
});
