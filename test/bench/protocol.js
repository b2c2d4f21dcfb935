// What the driver sends. Wardroom and the relay are sent the same, and answer in the same shape.

export const SIGN_IN = 'mutation { signInAsGuest(input: { username: "Bench" }) { token } }';

export const CREATE = `mutation ($turnSeconds: Int) {
  createGame(input: { mode: BATTLESHIP, turnSeconds: $turnSeconds }) { game { id } }
}`;

export const JOIN =
  'mutation ($gameId: ID!) { joinGame(input: { gameId: $gameId }) { game { id } } }';

export const PLACE =
  'mutation ($input: PlaceShipsInput!) { placeShips(input: $input) { game { id } } }';

export const FIRE = 'mutation ($input: FireInput!) { fire(input: $input) { shot { outcome } } }';

export const WATCH = `subscription ($gameId: ID!) {
  gameUpdated(gameId: $gameId) {
    game {
      version status me { seat } playerTurn { seat } result { winner { seat } }
      state { ... on BattleshipState { myBoard { rows } enemyBoard { rows } } }
    }
    events { ... on ShotFired { seat target outcome } }
  }
}`;

export const SPECTATE = `subscription ($gameId: ID!) {
  gameUpdated(gameId: $gameId) {
    game {
      version status playerTurn { seat } result { winner { seat } }
      state { ... on BattleshipState { boards { rows } } }
    }
    events { ... on ShotFired { seat target outcome } }
  }
}`;

export const LEAVE =
  'mutation ($input: GameInput!) { leaveGame(input: $input) { game { status } } }';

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

export const CREATE_CONNECT_FOUR =
  'mutation { createGame(input: { mode: CONNECT_FOUR }) { game { id } } }';

export const DROP =
  'mutation ($input: ConnectFourDropInput!) { connectFourDrop(input: $input) { game { version } } }';

export const WATCH_VIEW = `subscription ($gameId: ID!) {
  gameUpdated(gameId: $gameId) {
    game { version status me { seat } playerTurn { seat } result { winner { seat } } view }
  }
}`;

export const TICK_MS = 128;

export const CREATE_ROUND =
  'mutation { createGame(input: { mode: TERRITORY }) { game { id lastChange } } }';

export const STEER = 'mutation ($input: SteerInput!) { steer(input: $input) { tick } }';

export const WATCH_ARENA = `subscription ($gameId: ID!) {
  arenaTicked(gameId: $gameId) {
    number isKeyframe land { x y length seat } trails { x y length seat }
    runners { seat x y direction area powers } powerUps { x y kind }
  }
}`;

export const WATCH_ROUND = `subscription ($gameId: ID!) {
  gameUpdated(gameId: $gameId) {
    game { version status players { seat username color } }
    events { ... on RunnerEliminated { seat cause bySeat } }
  }
}`;
