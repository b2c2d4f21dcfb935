import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { expect, onTestFinished } from 'vitest';
import { makeCertificates } from '../rig/certificates.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { wardroom } from '../rig/server.ts';
import { missing, PASSWORD } from '../rig/servers.ts';
import { it } from '../rig/with-servers.ts';

/** TLS in front of Redis, as hosting services have it. `names` are those that clients asked for. */
async function behindTls(redis, skip) {
  skip(Boolean(missing.openssl), missing.openssl);
  const file = makeCertificates(scratchFolder());
  const names = new Set();
  const keys = { cert: readFileSync(file('server.crt')), key: readFileSync(file('server.key')) };
  const proxy = createServer(keys, (socket) => {
    names.add(socket.servername);
    pipeline(socket, connect(Number(new URL(redis.url).port), '127.0.0.1'), socket, () => {});
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());
  return { port: proxy.address().port, names, env: { NODE_EXTRA_CA_CERTS: file('ca.crt') } };
}

const serveOn = (database, redis, env) =>
  wardroom(['serve', '--port', '0', '--database', database, '--redis', redis], { env });

it.for(['rediss', 'REDISS'])(
  '%s:// uses TLS, and names the host in the handshake',
  async (scheme, { database, redis, skip }) => {
    const { port, names, env } = await behindTls(redis, skip);
    await serveOn(database, `${scheme}://:${PASSWORD}@localhost:${port}/2`, env).url();
    expect([...names]).toEqual(['localhost']);
  },
);

it('does not ask whether a Redis that refuses is running', async ({ database, redis, skip }) => {
  const { port, env } = await behindTls(redis, skip);
  for (const [url, variables, advice] of [
    [`rediss://:${PASSWORD}@localhost:${port}`, {}, 'NODE_EXTRA_CA_CERTS'],
    [`rediss://:${PASSWORD}@127.0.0.1:${port}`, env, 'as its certificate does'],
    [`rediss://:not-${PASSWORD}@localhost:${port}`, env, 'the password in --redis'],
    [`rediss://localhost:${port}`, env, 'the password in --redis'],
  ]) {
    const { stderr } = await serveOn(database, url, variables).exit;
    expect(stderr).toMatch(new RegExp(`^error: .*${advice}\\.\n$`));
    expect(stderr).not.toContain(PASSWORD);
  }
});
