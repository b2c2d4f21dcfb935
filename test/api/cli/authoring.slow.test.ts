// new-game, check-game and serve --watch, as an author runs them.
import { execSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { look, play } from '../../rig/any-game.ts';
import { httpClient } from '../../rig/clients.ts';
import { gameFolder, NIM, nimWith, withKeys } from '../../rig/game-files.ts';
import { it as withNodes } from '../../rig/nodes.ts';
import { guest } from '../../rig/operations.ts';
import { wardroom } from '../../rig/server.ts';

const SERVE = ['serve', '--port', '0', '--no-rate-limits'];

const modesAt = async (url) =>
  (await httpClient(url).ask('{ modes { mode } }')).map(({ mode }) => mode);

describe('new-game', () => {
  it('writes a game, and prints commands that work as they are pasted', async () => {
    const cwd = gameFolder({})();
    const { stdout } = await wardroom(['new-game', 'my games/Three', 'Up'], { cwd }).exit;
    expect(stdout).toMatch(/To play it: +node .* serve --game 'my games.three-up.ts' --watch\n/);
    const checked = execSync(`${/To check it: +(.*)/.exec(stdout)[1]} --games 3`, { cwd });
    expect(String(checked)).toMatch(/^Three Up: no problem in 3 random games/);
  });

  it.each([
    ['Nim', /nim.ts exists, and was left as it is/],
    ['ludo', /Ludo is a built-in game/],
    ['围棋', /gives no name/],
    ['nim.ts/inner', /Cannot write/],
  ])('refuses %s, and overwrites nothing', async (name, message) => {
    const at = gameFolder({ 'nim.ts': 'mine' });
    const { code, stderr } = await wardroom(['new-game', name], { cwd: at() }).exit;
    expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(readFileSync(at('nim.ts'), 'utf8')).toBe('mine');
  });
});

describe('check-game', () => {
  it('exits with 1 for a problem, and prints the command that plays it again', async () => {
    const cwd = gameFolder({ 'nim.ts': nimWith({ 'n <= state.heap': 'n < state.heap' }) })();
    const first = await wardroom(['check-game', 'nim.ts', '--seed', '40'], { cwd }).exit;
    expect(first.code).toBe(1);
    expect(first.stdout).toMatch(/^nim.ts:8: Seat \d is to act.*\n {2}Seed \d+, seats 1 2, after/);
    const again = /To play it again: .* (check-game .*)/.exec(first.stdout)[1].split(' ');
    expect(await wardroom(again, { cwd }).exit).toEqual(first);
  });

  it('exits with 1 for a game that does not load', async () => {
    const cwd = gameFolder({ 'nim.ts': nimWith({ 'players: 2,': 'players: 2' }) })();
    expect(await wardroom(['check-game', 'nim.ts'], { cwd }).exit).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: nim.ts:7: Syntax error[^\n]*\n$/),
    });
  });
});

it.each([
  [['--game', 'nim.ts', '--game', 'b, c.ts'], { WARDROOM_GAME: 'gone.ts' }],
  [[], { WARDROOM_GAME: 'nim.ts, other' }],
])('serves two games with %j and %j', async (flags, env) => {
  const other = nimWith({ "'nim'": "'nim-2'" });
  const cwd = gameFolder({ 'nim.ts': NIM, 'b, c.ts': other, 'other.ts': other })();
  const url = await wardroom([...SERVE, ...flags], { cwd, env }).url();
  expect((await modesAt(url)).slice(-2)).toEqual(['NIM', 'NIM_2']);
});

describe('serve --watch', () => {
  const importing = (path) =>
    nimWith({
      '\n\n': `\nimport word from '${path}';\n`,
      ...withKeys("text: ({ heap }) => `${heap} ${word}`, screen: './screen.js',"),
    });

  it('follows each save, keeps the old game through a bad one, and lets games go on', async () => {
    const at = gameFolder({
      'nim.ts': importing('./word.ts'),
      'word.ts': "export default 'sticks';",
      'screen.js': '',
    });
    const server = wardroom([...SERVE, '--game', 'nim.ts', '--watch'], { cwd: at() });
    const url = await server.url();
    const [ann, bob] = [await guest(url, 'Ann', httpClient), await guest(url, 'Bob', httpClient)];
    const { id, code } = (await ann.createGame({ mode: 'NIM' })).game;
    await bob.joinGame({ code });
    await play(ann, id, { move: 'take', input: { count: 3 } });

    /** Gives the game's text, once the server has said this of the save. */
    async function after(save, stream = 'stdout', said = 'Reloaded Nim.') {
      const { length } = server.output[stream];
      save();
      await expect.poll(() => server.output[stream].slice(length)).toContain(said);
      return (await look(bob, id)).text;
    }
    const writing = (name, text) => () => writeFileSync(at(name), text);
    const renaming = (name, text) => () => {
      writeFileSync(at('.swap'), text);
      renameSync(at('.swap'), at(name));
    };

    expect(await after(renaming('word.ts', "export default 'stones';"))).toBe('18 stones');
    expect(await after(renaming('word.ts', 'export default;'), 'stderr', 'word.ts:1: Syntax')).toBe(
      '18 stones',
    );
    expect(await after(writing('word.ts', "export default 'coins';"))).toBe('18 coins');
    expect(
      await after(writing('nim.ts', importing('./new.json')), 'stderr', 'nim.ts:2: Cannot find'),
    ).toBe('18 coins');
    await after(writing('new.json', '["beans",]'), 'stderr', 'error: new.json: ');
    expect(await after(writing('new.json', '["beans"]'))).toBe('18 beans');
    expect(await after(() => rmSync(at('screen.js')), 'stderr', 'does not exist')).toBe('18 beans');
    await after(writing('screen.js', '// One'));
    await after(writing('screen.js', '// And two'));

    expect((await play(bob, id, { move: 'take', input: { count: 1 } })).game.text).toBe('17 beans');
    expect((await server.stop('SIGINT')).code).toBe(0);
  });

  withNodes('serves the old rules again while another node has them', async ({ database }) => {
    const at = gameFolder({ 'nim.ts': NIM });
    const node = (...flags) =>
      wardroom([...SERVE, '--game', at('nim.ts'), '--database', database, ...flags]);
    const other = node();
    await other.url();
    const watching = node('--watch');
    const url = await watching.url();

    writeFileSync(at('nim.ts'), nimWith({ "'nim'": "'edited'" }));
    await expect.poll(() => watching.output.stderr).toMatch(/other games.*\nStill serving/);
    expect(await modesAt(url)).toContain('NIM');
    await other.stop('SIGINT');
    writeFileSync(at('nim.ts'), nimWith({ "'nim'": "'again'" }));
    await expect.poll(() => watching.output.stdout).toContain('Reloaded');
    expect(await modesAt(url)).toContain('AGAIN');
  });

  it('says what a reload does to :memory:', async () => {
    const cwd = gameFolder({ 'nim.ts': NIM })();
    const server = wardroom([...SERVE, '--game', 'nim', '--watch', '--database', ':memory:'], {
      cwd,
    });
    expect(await modesAt(await server.url())).toContain('NIM');
    expect(server.output.stderr).toContain('each reload loses all games');
  });

  it('ends at once without a game, or if the first start fails', async () => {
    const cwd = gameFolder({ 'nim.ts': NIM })();
    const ending = (...flags) => wardroom([...SERVE, '--watch', ...flags], { cwd }).exit;
    expect(await ending()).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('add --game'),
    });
    expect((await ending('--game', 'nim', '--database', 'no/such.db')).code).toBe(1);
  });
});
