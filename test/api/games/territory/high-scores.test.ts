import { expect, it } from 'vitest';
import { guest } from '../../../rig/operations.ts';
import { serve } from '../../../rig/server.ts';

const WOULD_COUNT =
  'query ($territory: TerritorySettings) { countsForHighScores(territory: $territory) }';
const COUNTS =
  'query ($id: ID!) { game(id: $id) { state { ... on TerritoryState { countsForHighScores } } } }';

it('keeps a score only from a round at least as hard as the default one, and says which', async () => {
  const { url } = await serve();
  for (const [territory, counts] of [
    [{}, true],
    [{ bots: 25, botLevel: 'HARD', speed: 5, roundSeconds: 30 }, true],
    [{ bots: 9 }, false],
    [{ botLevel: 'EASY' }, false],
    [{ speed: 2 }, false],
    [{ roundSeconds: 181 }, false],
    [{ powerUps: true }, false],
    [{ size: 99 }, false],
    [{ size: 101 }, false],
  ]) {
    const ann = await guest(url, 'Ann');
    const { id } = (await ann.createGame({ mode: 'TERRITORY', isPrivate: true, territory })).game;
    const said = [
      await ann.ask(WOULD_COUNT, { territory }),
      (await ann.ask(COUNTS, { id })).state.countsForHighScores,
    ];
    await ann.leaveGame({ gameId: id });
    const { highScore } = await ann.ask('{ me { highScore { share } } }');
    expect([...said, highScore?.share > 0], JSON.stringify(territory)).toEqual(
      Array(3).fill(counts),
    );
  }
});
