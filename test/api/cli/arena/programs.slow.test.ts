// `stdio:` programs in the arena, most of which misbehave.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { arena, linePuppet, linesOf, results } from '../../../rig/commands.ts';
import { scratchFolder } from '../../../rig/scratch.ts';

const scratchFile = () => join(scratchFolder(), 'games.jsonl');

async function played(flags, ...players) {
  const { code, stdout, stderr } = await arena(`--json --seed 1 ${flags}`, players).exit;
  expect(code).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}

it('writes what a program said beside the version that it said it at', async () => {
  const file = scratchFile();
  await results(
    `--mode battleship --games 1 --out ${file}`,
    'easy',
    linePuppet('talkative').player,
  );
  const [{ events, output }] = linesOf(file);
  const shots = events.filter(({ type, actor }) => type === 'ShotFired' && actor === 2);
  expect(output.slice(1)).toEqual(
    shots.map(({ version, data: { target } }) => ({
      seat: 2,
      version: version - 1,
      text: `2 {"move":"fire","input":{"target":"${target}"}}\n`,
    })),
  );
});

it('asks again after a draft, which leaves the turn as it is', async () => {
  const file = scratchFile();
  await results(`--mode battleship --games 1 --out ${file}`, linePuppet('drafting').player, 'easy');
  const placings = linesOf(file)[0].events.filter(({ type }) => type === 'ShipsPlaced');
  expect(placings.map(({ data }) => `${data.seat} ${data.ready}`)).toEqual([
    '1 false',
    '1 true',
    '2 true',
  ]);
});

it.each([
  ['clumsy', [0, 2], 'Its last refusal: Z99 is off the board', 'PLAYED_OUT'],
  ['stubborn', [0, 6], 'legalMoves has no 1000; give an index from 0 to 98', 'TIMED_OUT'],
  ['late', [2, 0], 'It answered late: it took', 'TIMED_OUT'],
])('plays on with a %s program, and warns of it', async (manner, lapses, sentence, reason) => {
  const file = scratchFile();
  const flags = `--mode battleship --games 2 --turn-seconds 2 --out ${file}`;
  const { players, stderr } = await played(flags, linePuppet(manner).player, 'medium');
  expect([players[0].timeouts, players[0].refusedMoves]).toEqual(lapses);
  expect(stderr).toContain(sentence);
  expect(linesOf(file).map(({ result }) => result.reason)).toEqual([reason, reason]);
});

it('gives the game to the player who has placed, whichever seat has not', async () => {
  const { players } = await played('--mode battleship --games 2', "stdio:sed -u 's/.*/7/'", 'easy');
  expect(players.map(({ wins }) => wins)).toEqual([0, 2]);
});

it('stops at the first game in which a program fails, and reports those before it', async () => {
  const [bot, file] = [linePuppet('fickle'), scratchFile()];
  const flags = `--mode ludo --games 50 --parallel 3 --json --names Ann,Bob --out ${file}`;
  const { code, stdout, stderr } = await arena(flags, [bot.player, 'easy']).exit;
  expect([code, stdout, linesOf(file).length]).toEqual([1, '', 1]);
  expect(stderr).toMatch(/^1 game of Ludo[^]*error: "Ann" exited with code 1\.[^]*Abandon ship/);
  expect(stderr).not.toContain('\u001b');
  expect(bot.survivors()).toEqual([]);
});

it.each([
  ['battleship', 'fickle', 2, 'exited with code 1'],
  ['territory --round-seconds 10', 'fickle', 2, 'exited with code 1'],
  ['ludo --turn-seconds 1', 'spinning', 4, 'hangs: it gave no answer in 2 s'],
])(
  'has a program forfeit in %s with --keep-going, if it is %s',
  async (mode, manner, crashes, deed) => {
    const [bot, file] = [linePuppet(manner), scratchFile()];
    const { games, players, stderr } = await played(
      `--mode ${mode} --games 4 --keep-going --out ${file}`,
      bot.player,
      'easy',
    );
    expect([games, ...players.map((each) => each.crashes)]).toEqual([4, crashes, 0]);
    const forfeited = linesOf(file).filter(({ result }) => result.reason === 'RESIGNED');
    const winners = forfeited.map(({ players: seated, result }) => seated[result.winner - 1].name);
    expect(winners).toEqual(Array(crashes).fill('easy'));
    expect(stderr).toContain(`The last time, it ${deed}.`);
    expect(bot.survivors()).toEqual([]);
  },
);

it('stops starting a program that never answers, and has it forfeit the rest', async () => {
  const starts = scratchFile();
  const flags =
    '--mode ludo --games 30 --keep-going --parallel 1 --turn-seconds 1 --connect-seconds 1';
  const { players, stderr } = await played(
    flags,
    `stdio:echo 1 >> ${starts}; sed 's/.*/0/'`,
    'easy',
  );
  expect([players[0].crashes, players[1].wins, linesOf(starts).length]).toEqual([30, 30, 3]);
  expect(stderr).toContain('Flush after each answer');
});

it("ends a program's input at the end, and waits for it to save", async () => {
  const file = scratchFile();
  await played(
    '--mode ludo --games 2 --parallel 1',
    `stdio:sed -u 's/.*/0/'; echo 7 > ${file}`,
    'easy',
  );
  expect(linesOf(file)).toEqual([7]);
});

it('says what may be wrong with a command that ends before it connects', async () => {
  const { code, stderr } = await arena('--mode zeeslag --games 1', ['cat', 'easy']).exit;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/put stdio: before it[^]*in quotes/)]);
});

it.each([
  ['SIGINT', 130],
  ['SIGKILL', null],
])('leaves no process, and only whole lines, when it gets %s', async (signal, code) => {
  const [bot, file] = [linePuppet('sound'), scratchFile()];
  const running = arena(`--mode ludo --games 100000 --parallel 2 --json --out ${file}`, [
    bot.player,
    'easy',
  ]);
  await expect.poll(() => bot.hasStarted() && bot.survivors().length).toBe(4);
  await expect.poll(() => linesOf(file).length).toBeGreaterThan(1);
  const { code: exitCode, stdout } = await running.stop(signal);
  expect(exitCode).toBe(code);
  if (code !== null) expect(linesOf(file)).toHaveLength(JSON.parse(stdout).games);
  await expect.poll(bot.survivors).toEqual([]);
});
