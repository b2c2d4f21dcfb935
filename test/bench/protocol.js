// What the driver sends. Wardroom and the relay are sent the same, and answer in the same shape.

export const SIGN_IN = 'mutation { signInAsGuest(input: { username: "Bench" }) { token } }';

export const CREATE = 'mutation { createGame(input: { mode: BATTLESHIP }) { game { id } } }';

export const JOIN =
  'mutation ($gameId: ID!) { joinGame(input: { gameId: $gameId }) { game { id } } }';

export const PLACE =
  'mutation ($gameId: ID!) { placeShips(input: { gameId: $gameId, random: true }) { game { id } } }';

export const FIRE = 'mutation ($input: FireInput!) { fire(input: $input) { shot { outcome } } }';

export const WATCH = `subscription ($gameId: ID!) {
  gameUpdated(gameId: $gameId) {
    game {
      version status me { seat } playerTurn { seat }
      state { ... on BattleshipState { myBoard { rows } enemyBoard { rows } } }
    }
    events { ... on ShotFired { seat target outcome } }
  }
}`;

export const CREATE_LUDO = 'mutation { createGame(input: { mode: LUDO }) { game { id } } }';

export const ROLL = 'mutation ($input: GameInput!) { rollDice(input: $input) { roll { value } } }';

export const MOVE = 'mutation ($input: MoveInput!) { move(input: $input) { move { toStep } } }';

export const WATCH_LUDO = `subscription ($gameId: ID!) {
  gameUpdated(gameId: $gameId) {
    game {
      version status me { seat } playerTurn { seat }
      state { ... on LudoState { dice pieces { name step } legalMoves { piece } } }
    }
    events {
      ... on DiceRolled { seat value }
      ... on PieceMoved { seat move { piece toStep captures } }
    }
  }
}`;
