import { describe, expect, it } from 'vitest';
import { wilsonInterval } from '../../../../api/cli/statistics/intervals.ts';
import { httpClient } from '../../../rig/clients.ts';
import { arena as start, linePuppet, linesOf, puppet, results } from '../../../rig/commands.ts';
import { scratchDatabase, scratchFolder } from '../../../rig/scratch.ts';
import { serve } from '../../../rig/server.ts';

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
  expect(first.players[0]).toMatchObject({
    name: bot.command,
    wins,
    winRate: wins / 2,
    interval: wilsonInterval(wins, 2),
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
    for (const unseen of ['line 1\ufffd', '\u001b', 'Terminated', `error: "${other.command}" `])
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

it('seats a stdio: program beside a socket, and keeps what it wrote at each turn', async () => {
  const [file, bot, line] = [
    `${scratchFolder()}/games.jsonl`,
    puppet('sound'),
    linePuppet('talkative'),
  ];
  const flags = `--mode battleship --games 2 --out ${file} --names Socket,Lines,House`;
  const { players, matchups } = await results(flags, bot.command, line.player, 'easy');
  expect(players.map(({ games, timeouts }) => [games, timeouts])).toEqual(Array(3).fill([4, 0]));
  expect(matchups.map((each) => each.wins + each.losses)).toEqual([2, 2, 2]);
  const [{ players: seated, output, events }] = linesOf(file);
  expect(seated.map(({ name }) => name)).toEqual(['Socket', 'Lines']);
  expect(output).toHaveLength(events.filter(({ actor }) => actor === 2).length);
  expect([...bot.survivors(), ...line.survivors()]).toEqual([]);
});

it('starts both kinds of program again with --keep-going, and counts their forfeits', async () => {
  const [bot, line] = [puppet('crashing'), linePuppet('crashing')];
  const flags = '--mode battleship --games 2 --gauntlet --keep-going --json';
  const { code, stdout, stderr } = await start(flags, ['easy', bot.command, line.player]).exit;
  const counts = JSON.parse(stdout).players.map(({ wins, crashes }) => [wins, crashes]);
  expect([code, ...counts]).toEqual([0, [4, 0], [0, 2], [0, 2]]);
  expect(stderr.match(/had 2 crashes[^]*?Abandon ship/g)).toHaveLength(2);
});
