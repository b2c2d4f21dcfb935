import { describe, expect, it } from 'vitest';
import { socketClient } from '../../rig/clients.ts';
import { botAccount, countTo, player } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

describe('myTurns', () => {
  it('plays a hundred games at once on one socket, half of them waiting before it opens', async () => {
    const { url } = await serve();
    const bot = await botAccount(url, 'Kraken');
    const opener = player(socketClient(url, bot.token));
    const open = () =>
      Promise.all(
        countTo(50).map(() => opener.createGame({ mode: 'ZEESLAG', houseBots: ['MEDIUM'] })),
      );
    await open();
    const opening = open();

    const TURNS = `subscription { myTurns {
      expects game { id version state { ... on BattleshipState { legalTargets } } }
    } }`;
    const FIRE = 'mutation ($input: FireInput!) { fire(input: $input) { __typename } }';
    const answers = [];
    void (async () => {
      for await (const { data } of bot.watch(TURNS)) {
        const { id: gameId, version, state } = data.myTurns.game;
        const input = { gameId, expectedVersion: version, target: state.legalTargets[0] };
        const isPlacing = data.myTurns.expects === 'PLACE_SHIPS';
        answers.push(
          isPlacing ? bot.placeShips({ gameId, random: true }) : bot.ask(FIRE, { input }),
        );
      }
    })().catch(() => {});
    await opening;

    const ratings = async () => (await opener.ask('{ me { ratings { mode games } } }')).ratings;
    await expect.poll(ratings, { timeout: 50_000 }).toEqual([{ mode: 'ZEESLAG', games: 100 }]);
    expect((await Promise.all(answers)).length).toBeGreaterThan(2000);
  });
});
