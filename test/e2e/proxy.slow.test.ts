import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { packageFile } from '../../api/package-file.ts';
import { httpClient, socketClient } from '../rig/clients.ts';
import { countTo, firingGame, player, playOut, versionsIn } from '../rig/operations.ts';
import { scratchFolder } from '../rig/scratch.ts';
import { program, wardroom } from '../rig/server.ts';
import { freePort, PASSWORD } from '../rig/servers.ts';
import { it } from '../rig/with-servers.ts';

const NGINX = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'nginx'))
  .find(existsSync);

/** Runs the documented configuration, with only its addresses changed. */
async function proxyTo(urls) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const site = readFileSync(packageFile('docs', 'deploy', 'nginx-nodes.conf'), 'utf8')
    .replace(/node(\d):4000/g, (_, number) => new URL(urls[number - 1]).host)
    .replace('listen 80', `listen 127.0.0.1:${port}`);
  const kinds = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  const folders = kinds.map((kind) => `${kind}_temp_path ${kind};`).join(' ');
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { ${folders} log_format nodes $upstream_addr; access_log nodes.log nodes; ${site} }`,
  );
  program(NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/readyz`)).status).toBe(200);
  return {
    url,
    nodesUsed: () => new Set(readFileSync(join(folder, 'nodes.log'), 'utf8').match(/\S+/g)),
  };
}

it('behind the proxy of the compose file, a game outlasts one of two nodes', async ({
  database,
  redis,
  skip,
}) => {
  skip(!NGINX, 'no nginx on the PATH');
  const env = {
    WARDROOM_DATABASE: database.replace(`:${PASSWORD}`, ''),
    PGPASSWORD: PASSWORD,
    WARDROOM_REDIS: redis.url,
    WARDROOM_TRUST_PROXY: 'loopback',
  };
  const nodes = [1, 2].map(() => wardroom(['serve', '--port', '0'], { env }));
  const { url, nodesUsed } = await proxyTo(await Promise.all(nodes.map((node) => node.url())));
  const { gameId, first, second } = await firingGame(url, httpClient);
  await first.fire({ gameId, target: 'J10' });
  await second.fire({ gameId, target: 'J10' });
  expect(nodesUsed().size).toBe(2);

  await nodes[0].stop('SIGKILL');
  const players = [player(socketClient(url, first.token)), second];
  for (const updates of await Promise.all(players.map((each) => playOut(each, gameId)))) {
    const { result, version } = updates.at(-1).game;
    expect([result.reason, versionsIn(updates)]).toEqual(['PLAYED_OUT', countTo(version)]);
  }
});
