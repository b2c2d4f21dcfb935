import { expect, it } from 'vitest';
import { socketClient } from '../../../rig/clients.ts';
import { bot, linePuppet, says } from '../../../rig/commands.ts';
import { botAccount, player, playOut } from '../../../rig/operations.ts';
import { serve } from '../../../rig/server.ts';
import { entrant } from '../../../rig/entrant.ts';

async function registered(url, username) {
  const { token } = await player(socketClient(url)).register({
    username,
    password: 'a long password',
  });
  return entrant(socketClient(url, token));
}

/** Kraken, run by the command with these flags, and Ann, who challenges it. */
async function waiting(flags, options) {
  const { url } = await serve();
  const [kraken, ann] = [await botAccount(url, 'Kraken'), await registered(url, 'Ann')];
  const running = bot(url, `--mode battleship --token ${kraken.token} ${flags}`, options);
  await says(running, 'Waiting for');
  const challenge = async (terms) =>
    (await ann.createGame({ mode: 'BATTLESHIP', invite: ['Kraken'], ...terms })).game.id;
  return { url, kraken, ann, running, challenge };
}

const declined = (running, id, reason) => says(running, `/games/${id}: ${reason}`);

it('waits for a challenge, takes the rematch, and opens no table of its own', async () => {
  const { kraken, ann, running, challenge } = await waiting('--wait --games 2', {
    run: linePuppet('sound').command,
  });
  const gameId = await challenge();
  await playOut(ann, gameId);
  await playOut(ann, (await ann.rematch({ gameId })).game.id);
  const { code, stdout, stderr } = await running.exit;
  expect([code, stderr, stdout.match(/Game \d: .*played out/g).length]).toEqual([0, '', 2]);
  expect((await kraken.ask('{ me { games { edges { cursor } } } }')).games.edges).toHaveLength(2);
});

it('declines what it cannot play, and more games than --at-once', async () => {
  const { ann, running, challenge } = await waiting('--level easy --wait --at-once 1');
  await declined(running, await challenge({ mode: 'LUDO' }), 'it is another game');
  await declined(
    running,
    await challenge({ turnSeconds: 3600 }),
    'a turn must last 2 to 600 seconds',
  );
  const first = await challenge();
  await says(running, 'Playing');
  const second = await challenge();
  await declined(running, second, 'this bot has games enough');
  expect((await ann.game(second)).players).toHaveLength(1);
  await playOut(ann, first);
  await says(running, 'Game 1:');
  expect((await playOut(ann, await challenge())).at(-1).game.result.reason).toBe('PLAYED_OUT');
});

it('declines every challenge with --no-challenges, and waits on in quick play', async () => {
  const { ann, running, challenge } = await waiting('--level easy --no-challenges --games 1');
  await declined(running, await challenge(), 'this bot takes no challenges');
  await playOut(ann, (await ann.quickPlay({ mode: 'BATTLESHIP' })).game.id);
  expect((await running.exit).code).toBe(0);
});

it('leaves its quick-play table for a challenge that is its last game', async () => {
  const { ann, running, challenge } = await waiting('--level easy --games 1');
  const [, own] = /games\/(\w+)/.exec(running.output.stdout);
  await playOut(ann, await challenge());
  expect((await running.exit).code).toBe(0);
  expect((await ann.game(own)).status).toBe('ABORTED');
});

it('plays two challenges at once, with a copy of its program for each', async () => {
  const program = linePuppet('sound');
  const { ann, running, challenge } = await waiting('--wait --games 2', { run: program.command });
  const ids = [await challenge(), await challenge()];
  await expect.poll(() => program.hasStarted() && program.survivors().length).toBe(4);
  await Promise.all(ids.map((id) => playOut(ann, id)));
  expect(await running.exit).toMatchObject({ code: 0, stderr: '' });
  expect(program.survivors()).toEqual([]);
});

it("plays a tournament's games", async () => {
  const { url, kraken, ann, running } = await waiting('--wait --games 2', {
    run: linePuppet('sound').command,
  });
  const terms = {
    name: 'Cup',
    mode: 'BATTLESHIP',
    format: 'ROUND_ROBIN',
    gamesPerPairing: 2,
    houseBots: ['EASY'],
  };
  const { id: tournamentId } = await ann.createTournament(terms);
  await entrant(socketClient(url, kraken.token)).joinTournament({ tournamentId });
  await ann.startTournament({ tournamentId });
  expect(await running.exit).toMatchObject({ code: 0, stderr: '' });
  await expect.poll(async () => (await ann.tournament(tournamentId)).results).toHaveLength(2);
  const { games } = await ann.tournament(tournamentId);
  expect(games.map(({ result }) => result.reason)).toEqual(['PLAYED_OUT', 'PLAYED_OUT']);
});

it('needs an account to wait with', async () => {
  const { url } = await serve();
  const ran = await bot(url, '--mode ludo --level easy --wait').exit;
  expect(ran).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('give --token along with --wait'),
  });
});
