import { expect } from 'vitest';
import { gamesWith, SEALED_BIDS } from '../../../rig/plugin-games.ts';
import { scratchDatabase } from '../../../rig/scratch.ts';
import { serve, wardroom } from '../../../rig/server.ts';
import { it } from '../../../rig/with-servers.ts';
import { byPlay, clientAt, playersAt, playSeat, seated } from './clients.ts';

it("keeps a plug-in's games through backup and copy, which do not load it", async ({
  database,
}) => {
  const games = gamesWith([SEALED_BIDS]);
  const server = await serve({ games });
  const players = await playersAt({ url: () => server.url });
  const id = await seated(players, { mode: 'SEALED_BIDS', seats: 2 });
  const { view } = (await byPlay(players[0], id, { move: 'fold' })).game;
  const backup = scratchDatabase();
  for (const command of [
    ['backup', '--database', server.database, backup],
    ['copy', '--from', backup, '--to', database],
  ]) {
    expect(await wardroom(command).exit).toMatchObject({ code: 0, stderr: '' });
  }
  for (const copy of [backup, database]) {
    const { url } = await serve({ games, database: copy });
    const again = players.map(({ token }) => clientAt(url, token));
    expect((await again[0].look(id)).view).toEqual(view);
    const [{ result }] = await Promise.all(again.map((each) => playSeat(each, id)));
    expect(result.reason).toBe('PLAYED_OUT');
  }
});
