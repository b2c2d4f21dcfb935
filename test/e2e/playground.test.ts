import { expect } from 'vitest';
import { builtInGames } from '../../api/games/index.ts';
import { tabsFor } from '../../api/server/playground/tabs.ts';
import { it } from '../rig/browser.ts';
import { httpClient } from '../rig/clients.ts';
import { ALL_CELLS } from '../rig/fleets.ts';
import { serve } from '../rig/server.ts';

const tabs = tabsFor(builtInGames);

it("the tabs' operations, in their order, play a whole game", async () => {
  const { url } = await serve();
  const [signIn, newGame, placeShips, fire, watch, replay] = tabs;
  const known = {};
  const filled = (json = '{}') => JSON.parse(json.replace(/{{(\w+)}}/g, (_, name) => known[name]));
  const client = (tab) => httpClient(url, filled(tab.headers).Authorization?.split(' ')[1]);
  const run = (tab, edits) => client(tab).ask(tab.query, { ...filled(tab.variables), ...edits });

  known.token = (await run(signIn)).token;
  known.gameId = (await run(newGame)).game.id;
  await run(placeShips);
  const { target: firstTarget } = filled(fire.variables);
  const targets = [...new Set([firstTarget, ...ALL_CELLS])];
  for await (const { data } of client(watch).watch(watch.query, filled(watch.variables))) {
    const isMyTurn = data.gameUpdated.game.playerTurn?.username === 'Newcomer';
    if (isMyTurn) await run(fire, { target: targets.shift() });
  }

  expect(tabs).toHaveLength(9);
  expect(await run(replay)).toMatchObject({
    status: 'ENDED',
    fairness: { seed: expect.any(String) },
  });
});
