import { expect } from 'vitest';
import { League } from '../rig/league.ts';
import { SEALED_BIDS } from '../rig/plugin-games.ts';
import { wardroom } from '../rig/server.ts';
import { ask } from '../rig/servers.ts';
import { it } from '../rig/with-servers.ts';

const FLAGS = ['--port', '0', '--bot-delay', '0', '--no-rate-limits', '--game', SEALED_BIDS];

async function startNode(database, redis) {
  const running = wardroom(['serve', ...FLAGS, '--database', database, '--redis', redis.url]);
  return { ...running, url: await running.url() };
}

it(
  'tournaments go on when the node that started them dies, and then the next',
  { timeout: 600_000 },
  async ({ database, redis }) => {
    const start = () => startNode(database, redis);
    const nodes = await Promise.all([start(), start(), start()]);
    let turn = 0;
    const league = new League(
      () => nodes[turn++ % nodes.length].url,
      () => nodes[0].url,
    );
    for (const mode of ['BATTLESHIP', 'SEALED_BIDS']) {
      await league.isPlaying(mode);
      const { code, stderr } = await nodes.shift().stop('SIGKILL');
      expect([code, stderr.match(/"err":.*/g)]).toEqual([null, null]);
      if (mode === 'BATTLESHIP') nodes.push(await start());
    }
    const { tournaments, games, ratedSeats } = await league.finish();

    const [stored] = await ask(
      database,
      `select (select count(*)::int from tournaments where not is_active) tournaments,
        (select count(*)::int from game_status) games,
        (select sum(games)::int from ratings join accounts on id = account where kind = 'BOT') seats`,
    );
    expect(stored).toEqual({ tournaments, games: games.length, seats: ratedSeats });
    for (const { code, stderr } of await Promise.all(nodes.map((node) => node.stop('SIGTERM'))))
      expect([code, stderr.match(/"err":.*/g)]).toEqual([0, null]);
  },
);
