import { expect, it } from 'vitest';
import { packageFile } from '../../api/package-file.ts';
import { botAccount, guest, playOut } from '../rig/operations.ts';
import { serve, wardroom } from '../rig/server.ts';
import { runStarter } from '../rig/starters.ts';

const mode = 'BATTLESHIP';

const PROGRAMS = {
  'wardroom bot': (url, token) =>
    wardroom(['bot', '--url', url, '--token', token, '--mode', mode, '--level', 'easy', '--wait']),
  'all-games.ts': (url, token) =>
    runStarter(packageFile('docs', 'examples', 'all-games.ts'), url, token),
};

it.each(Object.keys(PROGRAMS))(
  '%s plays a challenge that waited, takes its rematch, and declines a day a move',
  async (name) => {
    const { url } = await serve();
    const [ann, bot] = [await guest(url, 'Ann'), await botAccount(url, 'Kraken')];
    const challenge = async (terms) =>
      (await ann.createGame({ mode, invite: ['kraken'], isPrivate: true, ...terms })).game.id;
    const gameId = await challenge();
    const { output } = PROGRAMS[name](url, bot.token);
    const statusOf = (id) => async () => (await ann.game(id)).status;
    await expect.poll(statusOf(gameId), { timeout: 60_000 }).toBe('STARTED');
    await playOut(ann, gameId);
    expect((await bot.owner.game(gameId)).result.reason).toBe('PLAYED_OUT');

    await expect.poll(statusOf((await ann.rematch({ gameId })).game.id)).toBe('STARTED');
    await expect.poll(statusOf(await challenge({ turnSeconds: 86_400 }))).toBe('ABORTED');
    expect(output.stderr).toBe('');
  },
);
