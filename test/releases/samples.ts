import { setTimeout } from 'node:timers/promises';
import { httpClient } from '../rig/clients.ts';
import { diceOf } from '../rig/fleets.ts';
import { modes } from '../rig/games.ts';
import { mutationOf, nextMove, POSITION } from '../rig/moves.ts';
import { EVENT, player } from '../rig/operations.ts';

const ADA = { username: 'Ada', password: 'difference engine' };

const EVENTS = `${EVENT}
  ... on ShotFired { weapon direction theme damage }
  ... on MineResolved { seat target effect cells { coordinate state } }
  ... on FlagSet { seat ship color }
  ... on LevelStarted { level }
  ... on DiceRolled { seat value }
  ... on PieceMoved { seat move { piece fromStep toStep captures } }
  ... on RunnerEliminated { seat bySeat cause share tick }
  ... on LandCounted { counts { seat area } }`;

export const STATE = `
  ... on BattleshipState {
    phase size level legalTargets
    boards {
      seat ready rows mines torpedoes mineReports { target effect damaged }
      ships { number name cells sunk hitPoints ammo flag isShown }
      arsenal { points movesLeft theme secondChance wantsLevelTwo }
    }
  }
  ... on LudoState { dice pieces { name step square { x y } } legalMoves { piece toStep } }
  ... on TerritoryState { size standings { seat area bestShare eliminations livesLost } }`;

const TABLE = `
  mode status version code isPrivate isRated turnSeconds lastChange host { id }
  players { seat username color lastAction hasLeft account { id kind } }
  playerTurn { seat } result { reason winner { seat } } fairness { commitment seed }`;

const ofGame = (fields, more = '') => `query ($id: ID!${more}) { game(id: $id) { ${fields} } }`;
const HISTORY = ofGame(
  `events(afterVersion: $after, first: $first) { ${EVENTS} }`,
  ', $after: Int, $first: Int',
);
const REPLAY = ofGame(`state(atVersion: $at) { ${STATE} }`, ', $at: Int');
const STANDING = `{
  me { id username kind bots { username } unlocks ratings { mode rating games wins } }
  highScores { account { id } share at }
}`;

const EVENTS_A_PAGE = 200;
const REPLAY_EVERY = 10;

/** What a mode's two games are opened with, beyond a long clock. */
const TERMS = {
  ZEESLAG: { zeeslag: { startingTorpedoes: 1 } },
  LUDO: { ludo: { seats: 2 } },
};

/** With a move due from the viewer: neither a house bot nor a short clock can change the game. */
const isAtRest = ({ playerTurn, state }) => playerTurn && !state.myBoard?.arsenal?.secondChance;

/** Makes random moves until the game is over, or at rest after `most`. Gives the last call. */
export async function playOn(clients, id, most = Infinity) {
  const dice = diceOf(`${id} ${most}`);
  let last;
  for (let calls = 0, at = 0; ;) {
    const client = clients[at++ % clients.length];
    let game = await client.ask(ofGame(POSITION), { id });
    if (game.status !== 'STARTED') return last;
    for (let move; (move = nextMove(game, dice));) {
      if (calls++ >= most && isAtRest(game)) return last;
      const [name, fields] = move;
      const input = { gameId: id, ...fields, requestId: `${id} ${game.version}` };
      ({ game } = await client.ask(mutationOf(name, `game { ${POSITION} }`), { input }));
      last = { client, name, input };
    }
  }
}

/**
 * Fills a server with a running and a finished game of every mode, and a table that waits. Gives
 * the games, and `calls`, which the server must answer the same for ever after.
 */
export async function playSamples(url) {
  const as = ({ token }) => player(httpClient(url, token));
  const nobody = as({});
  const ada = as(await nobody.register(ADA));
  const guest = as(await nobody.signInAsGuest({ username: 'Zoë 🚢' }));
  const bot = as(await guest.createBot({ username: 'Kraken' }));
  const [games, calls] = [[], []];

  async function note({ token }, query, variables) {
    const { data, errors } = await httpClient(url, token).send(query, variables);
    if (errors) throw new Error(errors[0].message);
    calls.push({ token, query, variables, data });
  }

  /** Ada against a bot account, or against a house bot if `other` is null. */
  async function open(terms, other, isFinished) {
    const houseBots = other ? [] : ['MEDIUM'];
    const { id, code } = (await ada.createGame({ ...terms, houseBots })).game;
    await other?.joinGame({ code });
    const clients = other ? [ada, other] : [ada];
    games.push({ id, mode: terms.mode, isFinished, tokens: clients.map(({ token }) => token) });
    return { id, clients };
  }

  async function noteHistory(id) {
    const { version } = await ada.ask(ofGame('version'), { id });
    for (let after = 0; after < version; after += EVENTS_A_PAGE) {
      await note(ada, HISTORY, { id, after, first: Math.min(EVENTS_A_PAGE, version - after) });
    }
    return version;
  }

  async function noteTable(id) {
    for (const viewer of [ada, bot, nobody])
      await note(viewer, ofGame(`${TABLE} state { ${STATE} }`), { id });
  }

  async function turnBased(mode, other, most) {
    const terms = { mode, turnSeconds: 86_400, ...TERMS[mode] };
    const { id, clients } = await open(terms, other, most === Infinity);
    const { client, name, input } = await playOn(clients, id, most);
    await note(client, mutationOf(name, `events { ${EVENTS} }`), { input });
    await noteTable(id);
    for (let at = await noteHistory(id); at >= 0; at -= REPLAY_EVERY)
      await note(ada, REPLAY, { id, at });
  }

  async function finishedRound(mode) {
    const { id } = await open({ mode, territory: { roundSeconds: 10 } }, bot, true);
    while ((await ada.ask(ofGame('status'), { id })).status === 'STARTED') await setTimeout(200);
    await noteTable(id);
    await noteHistory(id);
  }

  const isRealTime = (mode) => modes[mode].realTime !== undefined;
  for (const mode of Object.keys(modes)) {
    if (isRealTime(mode)) await finishedRound(mode);
    else {
      await turnBased(mode, bot, Infinity);
      await turnBased(mode, bot, 15);
      await turnBased(mode, null, 5);
    }
  }
  const waiting = (await guest.createGame({ mode: 'BATTLESHIP', isPrivate: true })).game;
  await note(nobody, mutationOf('signIn', 'account { id kind }'), { input: ADA });
  for (const each of [ada, guest, bot]) await note(each, STANDING);

  // Last, and with no house bots, so that no life ends between the answers above and the stop.
  for (const mode of Object.keys(modes).filter(isRealTime)) {
    await noteHistory((await open({ mode, territory: { bots: 0, size: 500 } }, guest, false)).id);
  }
  return { games, calls, waiting: { code: waiting.code, token: ada.token } };
}
