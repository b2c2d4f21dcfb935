import { expect } from 'vitest';
import { it } from '../rig/browser.ts';
import { httpClient } from '../rig/clients.ts';
import { serve } from '../rig/server.ts';

it('a newcomer gets to a shot and a subscription by clicking alone', async ({ visit }) => {
  const { url } = await serve();
  const page = await visit(`${url}/graphql`, { viewport: { width: 1440, height: 900 } });
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  const result = page.locator('.result-window');

  async function run(name, answer) {
    await page.getByRole('button', { name, exact: true }).click();
    await page.locator('.graphiql-query-editor').getByText(name, { exact: true }).waitFor();
    // GraphiQL reads the name of the operation from the editor a moment after a change of tab.
    await expect
      .poll(
        async () => {
          if (!answer.test(await result.innerText())) {
            await page.locator('.graphiql-execute-button').click();
            await result.getByText(/"(data|errors)"/).waitFor();
          }
          return result.innerText();
        },
        { interval: 500 },
      )
      .toMatch(answer);
  }

  await run('SignIn', /"token"/);
  await run('NewGame', /"STARTED"/);
  await run('PlaceShips', /"myBoard"/);
  await run('Fire', /"outcome":\s"(MISS|HIT)"/);
  await run('Watch', /"me":\s{\s+"seat":\s1/);

  const [token, gameId] = await page.evaluate(
    `['token', 'gameId'].map((name) => localStorage['wardroom.playground.' + name])`,
  );
  await httpClient(url, token).ask(
    `mutation { leaveGame(input: { gameId: "${gameId}" }) { __typename } }`,
  );
  await expect.poll(() => result.innerText()).toMatch(/"playerTurn":\snull/);
  expect(addresses.filter((address) => address.includes(token))).toEqual([]);

  async function runEach(title, steps, tab = steps[0][0]) {
    await page.getByRole('button', { name: RegExp(`^${tab}`) }).click();
    await page.locator('.graphiql-query-editor').getByText(title).waitFor();
    for (const [name, answer] of steps) {
      await page.locator(`.graphiql-execute-button[aria-haspopup='menu']`).click();
      await page.getByRole('menuitem', { name, exact: true }).click();
      await expect.poll(() => result.innerText()).toMatch(answer);
    }
  }
  await runEach('Ludo, in one tab', [
    ['NewLudo', /"MediumBot"/],
    ['Roll', /"toStep":\s1/],
    ['Move', /"x":\s10,\s+"y":\s5/],
  ]);
  await runEach('Territory runs in real time', [
    ['NewRound', /"MediumBot\s1"/],
    ['Steer', /"tick":/],
    ['HighScores', /"highScores":/],
    ['Arena', /"number":\s[1-9]/],
  ]);
  await runEach('Programs play here too', [
    ['NewBot', /"createBot":\s{\s+"token"/],
    ['Leaderboard', /"leaderboard":/],
  ]);
  await run('NewGame', /"Kraken"/);
  await runEach('Programs play here too', [['Turns', /"PLACE_SHIPS"/]], '(NewBot|Leaderboard)');
});
