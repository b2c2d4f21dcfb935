import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { serveFile } from '../../../api/cli/replay/file-server.ts';
import { GameFile } from '../../../api/cli/replay/game-file.ts';
import { turnNotes } from '../../../api/cli/replay/notes.ts';
import { gameLine } from '../../../api/export/game-line.ts';
import { builtInGames } from '../../../api/games/index.ts';
import { play } from '../../rig/any-game.ts';
import { httpClient } from '../../rig/clients.ts';
import { exported } from '../../rig/exports.ts';
import { FLEET } from '../../rig/fleets.ts';
import { gameFile, NIM, nimWith } from '../../rig/game-files.ts';
import { botsGame, firingGame, guest, startedGame } from '../../rig/operations.ts';
import { gamesWith, SEALED_BIDS } from '../../rig/plugin-games.ts';
import { scratchFolder } from '../../rig/scratch.ts';
import { serve } from '../../rig/server.ts';

function read(content, games = builtInGames) {
  const path = join(scratchFolder(), 'games.jsonl');
  writeFileSync(path, content);
  return GameFile.read(path, games);
}

const textOf = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

async function served(lines, games = builtInGames) {
  const server = await serveFile(await read(textOf(lines), games), games, 0);
  onTestFinished(() => server.close());
  const get = async (path) => (await fetch(`${server.url}/file/${path}`)).json();
  return { ...server, get };
}

const AT = `query ($id: ID!, $version: Int!) { game(id: $id) {
  version result { reason winner { seat } } players { username } view then: view(atVersion: $version)
} }`;

/** Two shots, and then Bob resigns. */
async function shortGame() {
  const { url } = await serve();
  const { first, second, bob, gameId } = await firingGame(url, httpClient);
  await first.fire({ gameId, target: FLEET[0].cells[0] });
  await second.fire({ gameId, target: 'J1' });
  await bob.leaveGame({ gameId });
  return (await exported(url, 'games.jsonl'))[0];
}

it('shows the exported games of a server as that server does, a plug-in by playing it again', async () => {
  const games = gamesWith([gameFile(NIM)]);
  const { url } = await serve({ games });
  const host = await guest(url, 'Host');
  for (const mode of ['BATTLESHIP', 'ZEESLAG', 'ARSENAL', 'LUDO', 'NIM']) {
    const seats = mode === 'LUDO' && { ludo: { seats: 2 } };
    await host.createGame({ mode, houseBots: ['EASY', 'MEDIUM'], watchOnly: true, ...seats });
  }
  await expect
    .poll(() => exported(url, 'games.csv'), { timeout: 50_000, interval: 300 })
    .toHaveLength(5);
  const lines = await exported(url, 'games.jsonl');
  const replay = await served(lines, games);
  expect(new URL(replay.url).hostname).toBe('127.0.0.1');
  for (const [index, { id, mode, events }] of lines.entries()) {
    const version = events.length >> 1;
    const open = () => replay.get(`game?line=${index + 1}`);
    const [opened] = await Promise.all([open(), open()]);
    expect(await httpClient(replay.url).ask(AT, { id: opened.id, version }), mode).toEqual(
      await httpClient(url).ask(AT, { id, version }),
    );
  }
});

it('has HARD agree with each of its own moves, and with few of the others', async () => {
  const { url } = await serve();
  await botsGame(await guest(url, 'Host'), 'BATTLESHIP');
  const file = await read(textOf([...(await exported(url, 'games.jsonl')), await shortGame()]));
  const own = await turnNotes(file.gameAt(1), 0, 40);
  expect(own.length).toBeGreaterThan(30);
  expect(own.filter(({ hard }) => !hard.isSame)).toEqual([]);
  const [, intoTheCorner] = await turnNotes(file.gameAt(2), 0, 40);
  expect(intoTheCorner.hard).toEqual({
    move: expect.stringMatching(/^fire \(target: \w+\)$/),
    isSame: false,
  });
});

it("puts a program's output beside its move, or beside what came in place of one", async () => {
  const line = await shortGame();
  const [shot] = line.events.filter(({ type }) => type === 'ShotFired');
  const output = [
    { seat: 2, version: 3, text: 'placing' },
    { seat: shot.actor, version: shot.version - 1, text: 'aiming' },
    { seat: 1, version: line.events.length - 2, text: 'Traceback' },
  ];
  const { get } = await served([{ ...line, output }]);
  const outputAt = async (version) =>
    (await get(`turn-notes?line=1&after=${version - 1}&upTo=${version}`))
      .map((note) => note.output)
      .join();
  expect(await Promise.all(line.events.map(({ version }) => outputAt(version)))).toEqual([
    ...['', '', '', '', 'placing', 'aiming', '', '', 'Traceback'],
  ]);
});

it('reads a file as Windows saves it, and goes on past the lines that it cannot show', async () => {
  const line = await shortGame();
  line.players[0].name = 'Zoë 海';
  const text = JSON.stringify(line);
  const cutOff = Buffer.from(text).subarray(0, Buffer.from(text).indexOf('海') + 1);
  const others = [
    { ...line, mode: 'NIM' },
    [line],
    { ...line, result: { ...line.result, reason: 'FORFEITED' } },
    { ...line, events: line.events.toSpliced(3, 1) },
    { ...line, events: line.events.slice(0, -1) },
    { ...line, seed: 'no' },
    { ...line, settings: null },
  ];
  const file = await read(
    Buffer.concat([Buffer.from(`\ufeff${text}\r\n\r\n${textOf(others)}`), cutOff]),
  );
  expect(file.gameAt(1).game.players[0].username).toBe('Zoë 海');
  expect(file.listed.map((each) => each.line)).toEqual([1, 5, 6, 7, 8, 9]);
  const faults = [
    'Line 2 has no game',
    'Line 3 is a game of "NIM"; give its file with --game.',
    'Line 4 is not one game',
    'Line 5 is a forfeit',
    'Line 6 lacks event 4.',
    'Line 7 lacks its last events.',
    'Line 8 has no valid `seed`.',
    'Line 9 has settings or events that its rules cannot follow',
    'Line 10 is not whole JSON; it may be cut off',
  ];
  for (const [index, fault] of faults.entries())
    expect(() => file.gameAt(index + 2)).toThrow(fault);

  await expect(read('')).rejects.toThrow('It is empty');
  await expect(read(Buffer.from(`\ufeff${text}\r\n`, 'utf16le'))).rejects.toThrow('not UTF-8');
  await expect(GameFile.read(scratchFolder(), builtInGames)).rejects.toThrow('EISDIR');
});

it('says why it cannot play an exported plug-in again, and needs no rules for a whole line', async () => {
  const games = gamesWith([gameFile(NIM), SEALED_BIDS]);
  const { url, store } = await serve({ games });
  const nim = await startedGame(url, httpClient, { mode: 'NIM' });
  for (let turn = 0; turn < 7; turn++) {
    await play(turn % 2 ? nim.bob : nim.ann, nim.gameId, { move: 'take', input: { count: 3 } });
  }
  const bids = await startedGame(url, httpClient, { mode: 'SEALED_BIDS', seats: 2 });
  await play(bids.ann, bids.gameId, { move: 'fold' });
  await bids.bob.leaveGame({ gameId: bids.gameId });
  const whole = gameLine(
    await store.games.load(nim.gameId),
    await store.games.events(nim.gameId, 0, 99),
  );
  const text = textOf([...(await exported(url, 'games.jsonl')), whole]);
  for (const heap of ['heap: 20', 'heap: 22', 'heap: 18']) {
    const file = await read(
      text,
      gamesWith([gameFile(nimWith({ 'heap: 21': heap })), SEALED_BIDS]),
    );
    expect(() => file.gameAt(1)).toThrow('give --game the rules that it was played by');
    expect(() => file.gameAt(2)).toThrow('secret moves');
    expect(file.gameAt(3).game.position.state).toEqual({ heap: 0, last: 1 });
  }
});
