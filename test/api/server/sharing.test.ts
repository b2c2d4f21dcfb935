import { expect, it, onTestFinished, vi } from 'vitest';
import { socketClient } from '../../rig/clients.ts';
import { countTo, firingGame, guest } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

/** Each viewer's update after `act`. */
async function updatesAfter(viewers, query, variablesOf, act) {
  const feeds = viewers.map((viewer, index) => viewer.watch(query, variablesOf(index)));
  await Promise.all(feeds.map((feed) => feed.next()));
  await act();
  return Promise.all(feeds.map(async (feed) => (await feed.next()).value.data.gameUpdated.game));
}

it("serializes a move once for all spectators, wherever each resumed, and apart from the players'", async () => {
  const { url } = await serve();
  const { first, second, gameId } = await firingGame(url, socketClient);
  const spectators = [await guest(url, 'Eve'), ...countTo(3).map(() => socketClient(url))];
  const query = `subscription ($gameId: ID!, $after: Int) { gameUpdated(gameId: $gameId, afterVersion: $after) {
    game { version code host { username } state { ... on BattleshipState { boards { rows } } } }
  } }`;
  const stringify = vi.spyOn(JSON, 'stringify');
  onTestFinished(() => stringify.mockRestore());
  const viewers = [first, second, ...spectators];
  const seen = await updatesAfter(
    viewers,
    query,
    (after) => ({ gameId, after }),
    () =>
      first.ask(`mutation { fire(input: { gameId: "${gameId}", target: "J10" }) { __typename } }`),
  );
  const texts = stringify.mock.results.filter(({ value }) =>
    value?.includes('"game":{"version":6,'),
  );
  expect(texts).toHaveLength(3);
  const showsShips = ({ state }) => state.boards.some(({ rows }) => rows.join().includes('S'));
  expect(seen.map(showsShips)).toEqual([true, true, false, false, false, false]);
  expect(seen.map(({ code }) => code !== null)).toEqual([true, true, false, false, false, false]);
});

it.each(['first', 'last'])(
  'shares nothing that depends on who watches, when that one comes %s',
  async (place) => {
    const { url } = await serve();
    const { ann, first, gameId } = await firingGame(url, socketClient);
    const friend = await guest(url, 'Friend');
    const { game: secret } = await ann.createGame({ mode: 'LUDO', isPrivate: true });
    await friend.joinGame({ code: secret.code });
    const query = `subscription { gameUpdated(gameId: "${gameId}") {
    game { host { games(first: 5) { edges { node { id } } } } }
  } }`;
    const viewers = place === 'first' ? [friend, socketClient(url)] : [socketClient(url), friend];
    const seen = await updatesAfter(
      viewers,
      query,
      () => ({}),
      () => first.fire({ gameId, target: 'A1' }),
    );
    const knows = seen.map(({ host }) =>
      host.games.edges.some(({ node }) => node.id === secret.id),
    );
    expect(knows).toEqual(viewers.map((viewer) => viewer === friend));
  },
);
