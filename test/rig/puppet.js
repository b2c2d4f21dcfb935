// A Battleship bot for the arena's tests, which misbehaves as its first argument says. It writes
// its process id, and that of a child which ignores SIGTERM, to the file that its second names.
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const [manner, pidFile] = process.argv.slice(2);
const { WARDROOM_URL: url, WARDROOM_TOKEN: authorization } = process.env;

const child = spawn('sh', ['-c', "trap '' TERM; exec sleep 300"], { stdio: 'ignore' });
writeFileSync(pidFile, `${process.pid} ${child.pid}`);
for (let line = 1; line <= 50; line++) console.log(`\u001b[31mline ${line}\u0007`);

if (manner !== 'absent') {
  const client = createClient({
    url,
    webSocketImpl: WebSocket,
    connectionParams: { authorization },
  });
  const call = (field) =>
    client
      .iterate({ query: `mutation { ${field} { __typename } }` })
      .next()
      .catch(() => {});
  const query = `subscription { myTurns { expects game { id state { ... on BattleshipState { legalTargets } } } } }`;
  let shots = 0;
  for await (const { data } of client.iterate({ query })) {
    const { expects, game } = data.myTurns;
    const fire = (target) => call(`fire(input: { gameId: "${game.id}", target: "${target}" })`);
    if (manner === 'idle') continue;
    if (expects === 'PLACE_SHIPS') {
      await call(`placeShips(input: { gameId: "${game.id}", random: true })`);
      continue;
    }
    if (manner === 'peaceful') continue;
    if (++shots === 3) {
      if (manner === 'crashing') throw new Error('Abandon ship');
      while (manner === 'spinning');
      if (manner === 'clumsy') for (const target of ['nowhere', 'A1']) await fire(target);
      if (manner === 'clumsy') continue;
    }
    await fire(game.state.legalTargets[0]);
  }
}
