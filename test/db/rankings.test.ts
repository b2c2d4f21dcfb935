import { expect } from 'vitest';
import { ending, NOW, onBothDatabases, opening } from '../rig/stores.ts';

onBothDatabases((it) => {
  it('ranks established ratings, with one rank for equal ones, and no deleted account', async ({
    rig,
  }) => {
    await rig.add('dee');
    async function play(id, wins, losses) {
      for (let game = 0; game < wins + losses; game++) {
        await rig.put(ending(await rig.put(opening([id, 'house-easy'])), game < wins ? 1 : 2));
      }
    }
    // With fewer than five wins they stay unproven, so that each meets the same house bot.
    await play('ann', 4, 6);
    await play('bob', 3, 7);
    await play('cy', 3, 7);
    await play('dee', 0, 10);
    await play('eve', 4, 0);
    const board = async (establishedOnly) =>
      (await rig.games.leaderboard('BATTLESHIP', 10, establishedOnly))
        .filter(({ accountId }) => accountId !== 'house-easy')
        .map(({ accountId, rank }) => `${rank} ${accountId}`);
    expect(await board(true)).toEqual(['1 ann', '2 bob', '2 cy', '4 dee']);
    expect(await board(false)).toEqual(['null eve', ...(await board(true))]);
    expect(await rig.games.ratingsOf('cy')).toMatchObject([{ rank: 2, gamesToEstablish: 0 }]);
    expect(await rig.games.ratingsOf('eve')).toMatchObject([{ rank: null, gamesToEstablish: 6 }]);

    await rig.accounts.erase('ann', 'gone', NOW);
    expect(await board(true)).toEqual(['1 bob', '1 cy', '3 dee']);
  });
});
