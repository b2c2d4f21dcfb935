import { pick } from '../../api/engine/chance.ts';

const INPUTS = {
  signInAsGuest: 'SignInAsGuestInput',
  signIn: 'CredentialsInput',
  createBot: 'CreateBotInput',
  createGame: 'CreateGameInput',
  joinGame: 'JoinGameInput',
  placeShips: 'PlaceShipsInput',
  fire: 'FireInput',
  fireTorpedo: 'FireTorpedoInput',
  setFlag: 'SetFlagInput',
  move: 'MoveInput',
  play: 'PlayInput',
};

export const mutationOf = (name, fields) =>
  `mutation ($input: ${INPUTS[name] ?? 'GameInput'}!) { ${name}(input: $input) { ${fields} } }`;

/** What `nextMove` needs to know of a game. */
export const POSITION = `
  id mode status version me { seat } playerTurn { seat }
  state {
    ... on BattleshipState {
      phase level legalTargets
      myBoard { ready torpedoes arsenal { secondChance wantsLevelTwo } }
      boards { arsenal { movesLeft } }
      arsenal { guns { ship weapon } }
    }
    ... on LudoState { legalMoves { piece } }
  }`;

function inArsenal({ version, state }, target, dice) {
  const mayAskForLevelTwo =
    state.level === 1 &&
    !state.myBoard.arsenal.wantsLevelTwo &&
    state.boards.every(({ arsenal }) => arsenal.movesLeft > 0);
  if (mayAskForLevelTwo && dice.below(10) === 0) return ['resetGame', {}];
  // A color that the ship has not flown, so that the call is sure to add an event.
  const color = `#${String(version).padStart(6, '0')}`;
  if (dice.below(10) === 0) return ['setFlag', { ship: 1, color }];
  return [
    'fire',
    { target, theme: pick(dice, ['DAY', 'NIGHT']), ...pick(dice, state.arsenal.guns) },
  ];
}

/** A random legal call in any turn-based mode, as its name and input. Null if none is due. */
export function nextMove(game, dice) {
  const { mode, status, me, playerTurn, state } = game;
  if (status !== 'STARTED' || !me) return null;
  if (game.legalMoves)
    return game.legalMoves.length > 0 ? ['play', pick(dice, game.legalMoves)] : null;
  if (state.phase === 'PLACING') {
    return state.myBoard.ready ? null : ['placeShips', { random: true, ready: dice.below(3) > 0 }];
  }
  if (playerTurn.seat !== me.seat) return null;
  if (mode === 'LUDO') {
    return state.legalMoves.length > 0 ? ['move', pick(dice, state.legalMoves)] : ['rollDice', {}];
  }
  const target = pick(dice, state.legalTargets);
  if (mode === 'ARSENAL') return inArsenal(game, target, dice);
  return state.myBoard.torpedoes > 0
    ? ['fireTorpedo', { through: target, direction: pick(dice, ['DOWN', 'RIGHT']) }]
    : ['fire', { target }];
}
