// Plays Battleship on Wardroom. It needs: npm install graphql@16 graphql-ws ws tsx
// With EASY, MEDIUM or HARD as its argument, it first challenges that house bot.
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

/** Your strategy. In rows, . is unknown, o a miss, X a hit and # a sunk ship. */
function chooseTarget(rows: string[], legalTargets: string[]) {
  return legalTargets[Math.floor(legalTargets.length / 2)];
}

type State = { enemyBoard: { rows: string[] }; legalTargets: string[] };
type Turn = { expects: string; game: { id: string; version: number; state: State } };
const TURNS = `subscription { myTurns { expects game { id version
  state { ... on BattleshipState { enemyBoard { rows } legalTargets } } } } }`;

const { WARDROOM_URL: url = 'http://127.0.0.1:4000', WARDROOM_TOKEN: authorization } = process.env;
const retry = { retryAttempts: Infinity, shouldRetry: () => true, retryWait: () => sleep(1000) };
const socket = { url, webSocketImpl: WebSocket, connectionParams: { authorization } };
const client = createClient({ ...socket, ...retry, lazy: false, onNonLazyError: () => process.exit(1) });
client.on('closed', (event) => console.error(`No connection to ${url}`, (event as { reason: string }).reason));

async function call(name: string, type: string, input: object) {
  const query = `mutation ($input: ${type}!) { ${name}(input: $input) { __typename } }`;
  for await (const { errors } of client.iterate({ query, variables: { input } })) {
    if (errors) console.error(errors[0]?.message);
  }
}

async function play(houseBots: string[]) {
  if (houseBots[0]) await call('createGame', 'CreateGameInput', { mode: 'BATTLESHIP', houseBots });
  for await (const { data, errors } of client.iterate<{ myTurns: Turn }>({ query: TURNS })) {
    if (!data) throw new Error(errors?.[0]?.message);
    const { id: gameId, version, state } = data.myTurns.game;
    // With this id, a turn that comes again after a lost connection is played only once.
    const turn = { gameId, requestId: `${gameId}/${version}` };
    if (data.myTurns.expects === 'PLACE_SHIPS') {
      console.log(`Playing ${new URL(`/games/${gameId}`, url).href}`);
      await call('placeShips', 'PlaceShipsInput', { ...turn, random: true });
    } else if (data.myTurns.expects === 'FIRE') {
      await call('fire', 'FireInput', { ...turn, target: chooseTarget(state.enemyBoard.rows, state.legalTargets) });
    }
  }
}

play(process.argv.slice(2).map((level) => level.toUpperCase())).catch((fault: unknown) => {
  console.error(fault);
  process.exit(1);
});
