import { expect, it } from 'vitest';
import { botAccount } from '../../../rig/operations.ts';
import { CONNECT_FOUR, LIARS_DICE } from '../../../rig/plugin-games.ts';
import { serveProcess, wardroom } from '../../../rig/server.ts';

it.each([
  ['connect-four', CONNECT_FOUR],
  ['liars-dice', LIARS_DICE],
])('lets `wardroom bot` play %s against the house, and be rated', async (mode, file) => {
  const { url } = await serveProcess({ flags: ['--no-rate-limits', '--game', file] });
  const account = await botAccount(url, 'Kraken');
  const flags = `--mode ${mode} --level medium --against easy --games 2 --token ${account.token}`;
  const ran = await wardroom(['bot', '--url', url, '--game', file, ...flags.split(' ')]).exit;
  expect(ran).toMatchObject({ code: 0, stderr: '' });
  const { ratings } = await account.ask('{ me { ratings { games wins } } }');
  expect(ratings).toEqual([{ games: 2, wins: ran.stdout.split(': Won').length - 1 }]);
});
