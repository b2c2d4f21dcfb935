import { expect, it } from 'vitest';
import { serveProcess, wardroom } from '../../rig/server.ts';
import { scratchDatabase } from '../../rig/scratch.ts';
import { ADMIN_TOKEN, at, botOf, registered } from '../accounts/calls.ts';

it('refuses a short secret, and does not repeat it', async () => {
  const flags = ['--port', '0', '--database', scratchDatabase(), '--admin-token', 'hunter2'];
  const { code, stderr } = await wardroom(['serve', ...flags]).exit;
  expect([code, stderr]).toEqual([1, expect.stringContaining('at least 16 characters')]);
  expect(stderr).not.toContain('hunter2');
});

it('resets, renames, aborts and removes on a running server', async () => {
  const node = await serveProcess({ flags: ['--admin-token', ADMIN_TOKEN] });
  const env = { WARDROOM_ADMIN_TOKEN: ADMIN_TOKEN };
  const admin = (...args) => wardroom(['admin', '--url', node.url, ...args], { env }).exit;
  const ada = await registered(node, 'Ada');
  await botOf(node, ada, 'Engine');
  const { id } = (await ada.createGame({ mode: 'LUDO' })).game;

  const { stdout: code } = await admin('reset-password', 'ada');
  expect(code).toMatch(/^(\w{5}-){3}\w{5}\n$/);
  expect((await at(node).resetPassword({ code, newPassword: 'long enough' })).account.id).toBe(
    ada.id,
  );
  expect(await admin('--admin-token', 'a wrong secret', 'remove', 'Ada')).toEqual({
    code: 1,
    stdout: '',
    stderr: "error: This is not the server's admin token; check --admin-token.\n",
  });
  expect((await admin('rename', 'Ada', 'Ada L')).stdout).toBe('Renamed Ada to Ada L.\n');
  expect((await admin('abort', id)).stdout).toBe(`Aborted ${id}.\n`);
  expect((await admin('remove', 'Ada L')).stdout).toBe('Removed Ada L, Engine.\n');
  await node.stop();
  expect(await admin('remove', 'Ada')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^error: No answer .*check --url.\n$/),
  });
});
