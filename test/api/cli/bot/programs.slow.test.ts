// `wardroom bot --run`.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadGames } from '../../../../api/plugins/games.ts';
import { bot, linePuppet, says } from '../../../rig/commands.ts';
import { gameFile, NIM } from '../../../rig/game-files.ts';
import { botAccount } from '../../../rig/operations.ts';
import { scratchFolder } from '../../../rig/scratch.ts';
import { serve } from '../../../rig/server.ts';

const KEYS = ['game', 'mode', 'seat', 'view', 'text', 'legalMoves', 'msLeft'];

it.each([
  ['arsenal', 'drafting'],
  ['ludo', 'sound'],
  ['nim', 'sound'],
])('plays %s with one %s process, and needs no file of a plug-in', async (mode, manner) => {
  const { url } = await serve({ games: loadGames([gameFile(NIM)]).games });
  const program = linePuppet(manner);
  const ran = await bot(url, `--mode ${mode} --against easy --games 2`, { run: program.command })
    .exit;
  expect(ran).toMatchObject({ code: 0, stderr: '' });
  expect(ran.stdout).toMatch(/Game 2: .*\((played out|out of \w+)\)/);
  expect(program.survivors()).toEqual([]);
});

it('is sent the ticks of Territory as the API shows them, and steers', async () => {
  const { url } = await serve();
  const [account, file] = [await botAccount(url, 'Kraken'), `${scratchFolder()}/lines`];
  const territory = { bots: 1, roundSeconds: 15, size: 60, speed: 2 };
  const { id } = (await account.createGame({ mode: 'TERRITORY', territory })).game;
  const { view } = await account.ask(`{ game(id: "${id}") { view } }`);
  const run = `tee ${file} | sed -u 's/.*/1/'`;
  const ran = await bot(url, `--mode territory --games 1 --token ${account.token}`, { run }).exit;
  expect(ran.code).toBe(0);
  const lines = readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([Object.keys(lines[0]), Object.keys(lines[0].view)]).toEqual([KEYS, Object.keys(view)]);
  expect(lines[0]).toMatchObject({ game: id, msLeft: 160, view: { size: 60, tickMs: 160 } });
  expect(lines.at(-1).view.standings.map(Object.keys)).toEqual(view.standings.map(Object.keys));
  expect(new Set(lines.map((line) => line.view.me.direction)).size).toBe(4);
});

it('starts a program again after a crash, and shows its refusals and its output as inert text', async () => {
  const { url } = await serve();
  const [marker, program] = [`${scratchFolder()}/crashed`, linePuppet('clumsy')];
  const crashOnce = `read -r _; printf '\\033[31mAhoy there\\007\\n' >&2; echo 0; read -r _; : > ${marker}; exit 4`;
  const run = `if [ -e ${marker} ]; then ${program.command}; else ${crashOnce}; fi`;
  const { code, stdout, stderr } = await bot(url, '--mode battleship --against easy --games 1', {
    run,
  }).exit;
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Game 1: .*played out/)]);
  expect(stderr).toMatch(
    /^Ahoy there\ufffd\n[^]*exited with code 4[^]*started again[^]*refused: Z99 is off/,
  );
  expect(stderr).not.toContain('\u001b');
});

it('gives up on a program that cannot start, and names a mode that the server lacks', async () => {
  const { url } = await serve();
  for (const [flags, run, sentence] of [
    ['--mode ludo', 'no-such-program', /^error: "no-such-program" exited with code 127/],
    ['--mode chess', 'cat', /no game chess; give battleship/],
    ['--mode ludo --level easy', 'cat', /cannot be used with/],
    ['--mode ludo', undefined, /Give --level for a house bot, or --run/],
  ]) {
    expect(await bot(url, flags, { run }).exit).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(sentence),
    });
  }
});

it('hints at a missing flush long before the turn is over, and leaves no process when stopped', async () => {
  const { url } = await serve();
  const program = linePuppet('sound');
  const running = bot(url, '--mode battleship --against easy', {
    run: `${program.command} | sed s/x/x/`,
  });
  await says(running, 'Playing');
  await expect.poll(() => running.output.stderr).toContain('Flush after each answer');
  expect((await running.stop('SIGINT')).code).toBe(130);
  expect(program.survivors()).toEqual([]);
});
