import { httpClient, socketClient } from './clients.ts';
import { FLEET } from './fleets.ts';

export const GAME = `
  id mode status version turn code isPrivate isRated seats openSeats deadline lastChange
  host { username kind }
  players { seat username color lastAction account { id } }
  me { seat }
  playerTurn { seat }
  result { reason winner { seat } }
  fairness { commitment seed }
  state {
    ... on BattleshipState {
      phase size legalTargets
      boards { seat ready rows shipsAfloat ships { number name cells sunk } }
    }
    ... on LudoState { dice pieces { name step square { x y } } legalMoves { piece } }
  }`;

export const EVENT = `
  __typename version at
  ... on PlayerJoined { seat username }
  ... on PlayerLeft { seat }
  ... on GameEnded { result { reason winner { seat } } }
  ... on ShipsPlaced { seat ready firstToFire }
  ... on ShotFired { seat target outcome cells { coordinate state ship } sunk { name cells } }`;

const UPDATE = `game { ${GAME} } events { ${EVENT} }`;

const mutation = (name, input, fields = UPDATE) =>
  `mutation ($input: ${input}!) { ${name}(input: $input) { ${fields} } }`;

const SESSION = 'token account { id username kind }';

export const mutations = {
  signInAsGuest: mutation('signInAsGuest', 'SignInAsGuestInput', SESSION),
  register: mutation('register', 'CredentialsInput', SESSION),
  signIn: mutation('signIn', 'CredentialsInput', SESSION),
  createBot: mutation('createBot', 'CreateBotInput', SESSION),
  createGame: mutation('createGame', 'CreateGameInput'),
  joinGame: mutation('joinGame', 'JoinGameInput'),
  quickPlay: mutation('quickPlay', 'QuickPlayInput'),
  addHouseBot: mutation('addHouseBot', 'AddHouseBotInput'),
  startGame: mutation('startGame', 'GameInput'),
  leaveGame: mutation('leaveGame', 'GameInput'),
  rematch: mutation('rematch', 'GameInput'),
  declineInvitation: mutation('declineInvitation', 'GameInput'),
  placeShips: mutation('placeShips', 'PlaceShipsInput'),
  fire: mutation('fire', 'FireInput', `${UPDATE} shot { version target outcome }`),
  fireTorpedo: mutation('fireTorpedo', 'FireTorpedoInput'),
  setFlag: mutation('setFlag', 'SetFlagInput'),
  resetGame: mutation('resetGame', 'GameInput'),
  cancelReset: mutation('cancelReset', 'GameInput'),
  rollDice: mutation('rollDice', 'GameInput', `${UPDATE} roll { seat value }`),
  move: mutation('move', 'MoveInput', `${UPDATE} move { piece toStep route { x y } }`),
  steer: mutation('steer', 'SteerInput', 'tick'),
};

export const GAME_UPDATED = `subscription ($gameId: ID!, $afterVersion: Int) {
  gameUpdated(gameId: $gameId, afterVersion: $afterVersion) { ${UPDATE} }
}`;

export const MY_TURNS = `subscription { myTurns { expects deadline game { ${GAME} } } }`;

export const FRAME = `
  number isKeyframe land { x y length seat } trails { x y length seat }
  runners { seat x y direction area powers } powerUps { x y kind }`;

export const ARENA_TICKED = `subscription ($gameId: ID!) { arenaTicked(gameId: $gameId) { ${FRAME} } }`;

export const READ_GAME = `query ($id: ID!) {
  game(id: $id) { ${GAME} events(first: 1000) { ${EVENT} } }
}`;

/** A client with a method for each mutation, which takes its input. */
export function player(client) {
  const calls = Object.entries(mutations).map(([name, query]) => [
    name,
    (input) => client.ask(query, { input }),
  ]);
  return { ...client, ...Object.fromEntries(calls), game: (id) => client.ask(READ_GAME, { id }) };
}

export async function guest(url, username, connect = socketClient) {
  const { token, account } = await player(httpClient(url)).signInAsGuest({ username });
  return { ...player(connect(url, token)), id: account.id };
}

/** A bot account, with `owner` for the guest who made it. */
export async function botAccount(url, username, connect = socketClient) {
  const owner = await guest(url, 'Owner', httpClient);
  const { token, account } = await owner.createBot({ username });
  return { ...player(connect(url, token)), id: account.id, owner };
}

/** Two guests in a started game. */
export async function startedGame(url, connect, terms) {
  const [ann, bob] = [await guest(url, 'Ann', connect), await guest(url, 'Bob', connect)];
  const { id: gameId, code } = (await ann.createGame({ mode: 'BATTLESHIP', ...terms })).game;
  await bob.joinGame({ code });
  return { ann, bob, gameId, code };
}

/** Both have placed FLEET, and `first` is to fire. */
export async function firingGame(url, connect, terms) {
  const table = await startedGame(url, connect, terms);
  const { ann, bob, gameId } = table;
  await ann.placeShips({ gameId, ships: FLEET });
  const { game } = await bob.placeShips({ gameId, ships: FLEET });
  const [first, second] = game.playerTurn.seat === 1 ? [ann, bob] : [bob, ann];
  return { ...table, first, second };
}

/** Plays a seat to the end as a bot would, from its subscription alone. Gives every update. */
export async function playOut(client, gameId) {
  const updates = [];
  for await (const { data } of client.watch(GAME_UPDATED, { gameId, afterVersion: 0 })) {
    updates.push(data.gameUpdated);
    const { status, me, state } = data.gameUpdated.game;
    if (status !== 'STARTED' || !me) continue;
    if (state.legalTargets.length > 0) await client.fire({ gameId, target: state.legalTargets[0] });
    else if (!state.boards[me.seat - 1].ready) {
      await client.placeShips({ gameId, random: true, requestId: `place ${gameId}` });
    }
  }
  return updates;
}

export const versionsIn = (updates) =>
  updates.flatMap(({ events }) => events.map(({ version }) => version));

export const countTo = (last, first = 1) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** A game that two hard house bots have played to its end. */
export async function botsGame(client, mode) {
  const seats = mode === 'LUDO' && { ludo: { seats: 2 } };
  const houseBots = ['HARD', 'HARD'];
  const { game } = await client.createGame({ mode, houseBots, watchOnly: true, ...seats });
  await playOut(client, game.id);
  return client.game(game.id);
}
