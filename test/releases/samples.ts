import { setTimeout } from 'node:timers/promises';
import { httpClient } from '../rig/clients.ts';
import { diceOf } from '../rig/fleets.ts';
import { modes } from '../rig/games.ts';
import { mutationOf, nextMove, POSITION } from '../rig/moves.ts';
import { EVENT, player } from '../rig/operations.ts';
import { entrant, PAIRING } from '../rig/entrant.ts';

const ADA = { username: 'Ada', password: 'difference engine' };

const EVENTS = `${EVENT}
  ... on ShotFired { weapon direction theme damage }
  ... on MineResolved { seat target effect cells { coordinate state } }
  ... on FlagSet { seat ship color }
  ... on LevelStarted { level }
  ... on DiceRolled { seat value }
  ... on PieceMoved { seat move { piece fromStep toStep captures } }
  ... on RunnerEliminated { seat bySeat cause share tick }
  ... on LandCounted { counts { seat area } }
  ... on MovePlayed { seat name input }`;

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
  ... on PluginState { toAct view }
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

const TOURNAMENT = `query ($id: ID!) { tournament(id: $id) {
  name mode format status round code host { id }
  standings { account { id } rank points wins losses forfeits }
  pairings(first: 100) { ${PAIRING} }
} }`;

const PLUGIN = 'SEALED_BIDS';

const EVENTS_A_PAGE = 200;
const REPLAY_EVERY = 10;

/** What a mode's two games are opened with, beyond a long clock. */
const TERMS = {
  ZEESLAG: { zeeslag: { startingTorpedoes: 1 } },
  LUDO: { ludo: { seats: 2 } },
  [PLUGIN]: { seats: 2 },
};

/** With a move due from the viewer: neither a house bot nor a short clock can change the game. */
const isAtRest = ({ mode, playerTurn, state }) =>
  mode === PLUGIN || (playerTurn && !state.myBoard?.arsenal?.secondChance);

/** Makes random moves until the game is over, or at rest after `most`. Gives the last call. */
export async function playOn(clients, id, most = Infinity) {
  const dice = diceOf(`${id} ${most}`);
  const { mode } = await clients[0].ask(ofGame('mode'), { id });
  const position = mode === PLUGIN ? `${POSITION} legalMoves { move input }` : POSITION;
  let last;
  for (let calls = 0, at = 0; ;) {
    const client = clients[at++ % clients.length];
    let game = await client.ask(ofGame(position), { id });
    if (game.status !== 'STARTED') return last;
    for (let move; (move = nextMove(game, dice));) {
      if (calls++ >= most && isAtRest(game)) return last;
      const [name, fields] = move;
      const input = { gameId: id, ...fields, requestId: `${id} ${game.version}` };
      ({ game } = await client.ask(mutationOf(name, `game { ${position} }`), { input }));
      last = { client, name, input };
    }
  }
}

/** Plays its games until it is over, and gives it as it then stands. */
export async function playTournamentOn(clients, id) {
  for (;;) {
    const tournament = await entrant(clients[0]).tournament(id);
    if (tournament.status !== 'RUNNING') return tournament;
    for (const game of tournament.games) await playOn(clients, game.id);
    await setTimeout(50);
  }
}

/**
 * Fills a server with a running and a finished game of every mode, of a plug-in and of a tournament,
 * and with tables that wait. Gives the games, and `calls`, which the server must answer the same for ever after.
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

  /** Ada against the bot account, in two games. Unless it is finished, the first has just begun. */
  async function tournament(isFinished) {
    const host = entrant(ada);
    const terms = { name: 'Cup', mode: 'BATTLESHIP', format: 'ROUND_ROBIN', turnSeconds: 86_400 };
    const { id, code } = await host.createTournament(terms);
    for (const each of [host, entrant(bot)]) await each.joinTournament({ code });
    await host.startTournament({ tournamentId: id });
    if (isFinished) await playTournamentOn([ada, bot], id);
    else while ((await host.tournament(id)).games.length === 0) await setTimeout(50);
    await note(ada, TOURNAMENT, { id });
    return { id, isFinished, tokens: [ada.token, bot.token] };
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
  await turnBased(PLUGIN, bot, Infinity);
  await turnBased(PLUGIN, bot, 1);
  const tournaments = [await tournament(true), await tournament(false)];
  const challenge = { mode: 'LUDO', isPrivate: true, invite: ['Ada'] };
  await note(ada, ofGame('status invited { id }'), {
    id: (await guest.createGame(challenge)).game.id,
  });
  const waiting = (await guest.createGame({ mode: 'BATTLESHIP', isPrivate: true })).game;
  await note(nobody, mutationOf('signIn', 'account { id kind }'), { input: ADA });
  for (const each of [ada, guest, bot]) await note(each, STANDING);

  // Last, and with no house bots, so that no life ends between the answers above and the stop.
  for (const mode of Object.keys(modes).filter(isRealTime)) {
    await noteHistory((await open({ mode, territory: { bots: 0, size: 500 } }, guest, false)).id);
  }
  return { games, tournaments, calls, waiting: { code: waiting.code, token: ada.token } };
}
