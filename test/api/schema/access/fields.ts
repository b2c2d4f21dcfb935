import { expect } from 'vitest';
import { cellAt } from '../../../../api/games/battleship/rules/coordinate.ts';

/** The fields that are the same for everyone who can reach their object. */
const PUBLIC = {
  Account: 'id username kind owner bots ratings unlocks nextUnlocks',
  NextUnlocks: 'unlocks winsToGo',
  Rating: 'account games mode rating wins',
  HighScore: 'account at share',
  Session: 'account',

  Game: `id mode status version isPrivate isRated isSandbox host seats players playerTurn
    turnSeconds deadline lastChange result state events fairness rematch rematchOf`,
  Fairness: 'commitment',
  Player: 'account color hasLeft lastAction seat username',
  Result: 'reason winner',
  GameConnection: 'edges pageInfo',
  GameEdge: 'cursor node',
  PageInfo: 'startCursor endCursor hasNextPage hasPreviousPage',
  GameUpdate: 'game events',
  FirePayload: 'game events shot',
  RollDicePayload: 'game events roll',
  MovePayload: 'game events move',
  SteerPayload: 'tick',
  Turn: 'game expects deadline',

  BattleshipState: 'phase size level boards arsenal minesPerPlayer torpedoesPerLoss',
  Board: 'seat ready arsenal mineReports torpedoes',
  Cell: 'coordinate ship state',
  Ship: 'number name cells sunk hitPoints flag isShown',
  ShipClass: 'name price required shape',
  MineReport: 'target effect damaged',
  ArsenalStanding: 'movesLeft secondChance theme wantsLevelTwo weapons',
  ArsenalTable: 'coins firstSeat mostExtraShips outfits unlocks',
  Gun: 'ship weapon moves pattern dayDamage leastNightDamage mostNightDamage',
  Offset: 'down right',
  Outfit: 'name ammo hitPoints missileCells',

  LudoState: 'dice pieces houseRules base track',
  HouseRules: 'exactFinish sixRollsAgain sixToEnter',
  Piece: 'name seat square step',
  LudoMove: 'piece fromStep toStep route captures',
  Hindrance: 'piece reason',
  Square: 'x y',

  TerritoryState: 'size tickMs respawnTicks hasPowerUps standings keyframe',
  Standing: 'seat area bestShare eliminations livesLost',
  Tick: 'number isKeyframe land trails runners powerUps',
  Strip: 'x y length seat',
  Runner: 'seat x y direction area powers boostTicks shieldTicks',
  PowerUp: 'x y kind',
  LandCount: 'seat area share',

  PlayerJoined: 'at version seat username',
  PlayerLeft: 'at version seat',
  GameStarted: 'at version',
  GameEnded: 'at version result',
  TurnPassed: 'at version seat timedOut',
  ShipsPlaced: 'at version seat ready firstToFire',
  ShotFired: 'at version seat weapon target direction theme outcome cells sunk damage',
  MineResolved: 'at version seat target effect cells sunk',
  FlagSet: 'at version seat ship color',
  LevelTwoAsked: 'at version seat',
  LevelStarted: 'at version level',
  DiceRolled: 'at version seat value noMoveBecause',
  PieceMoved: 'at version seat move',
  RunnerEliminated: 'at version seat bySeat cause share tick',
  LandCounted: 'at version counts',
};

export const PUBLIC_FIELDS = Object.entries(PUBLIC).flatMap(([type, names]) =>
  names.split(/\s+/).map((name) => `${type}.${name}`),
);

/*
 * The other fields have a check of their value. It is also given the `viewerId`, and the nearest
 * object of each type above the value, under the type's name.
 */

const seatOf = ({ Game, viewerId }) =>
  Game.players.find(({ account }) => account.id === viewerId)?.seat ?? null;
const isOver = ({ Game }) => Game.result !== null;
const isMover = (at) => seatOf(at) !== null && at.Game.playerTurn?.seat === seatOf(at);
const knowsBoard = (at) => at.Board.seat === seatOf(at) || isOver(at);
const boardAt = ({ BattleshipState }, seat) => BattleshipState.boards[seat - 1];

/** In Arsenal, what was bought is hidden until the first shot is due. */
const hidesPurchase = (at) =>
  !knowsBoard(at) &&
  at.Board.arsenal !== null &&
  at.BattleshipState.phase === 'PLACING' &&
  at.BattleshipState.level === 1;

const onlyIf = (may) => (value, at) => expect(value.length > 0).toBe(may(at));
const pointsOnceKnown = (value, at) => {
  if (hidesPurchase(at)) expect(value).toBe(0);
  else if (at.Board.ready) expect(value).toBeGreaterThan(0);
};

/** Whole ship cells may show only where `ships`, which has its own rule, has a ship. */
const withinKnownShips =
  (cellsOf) =>
  (value, { Board }) =>
    expect(Board.ships.flatMap(({ cells }) => cells)).toEqual(
      expect.arrayContaining(cellsOf(value)),
    );

export const GUARDED_FIELDS = {
  'Session.token': (token, { tokens }) => expect(tokens, 'it is a new one').not.toContain(token),
  'Account.games': ({ edges }, { hiddenIds }) =>
    expect(edges.filter(({ node }) => hiddenIds.includes(node.id))).toEqual([]),

  'Game.code': (code, at) =>
    expect(code !== null).toBe(seatOf(at) !== null || at.Game.host.id === at.viewerId),
  'Game.me': (me, at) => expect(me?.seat ?? null).toBe(seatOf(at)),
  'Game.openSeats': (seats, at) => {
    const taken = at.Game.players.map(({ seat }) => seat);
    expect(seatOf(at) === null ? seats.filter((seat) => taken.includes(seat)) : seats).toEqual([]);
  },
  'Fairness.seed': (seed, at) => expect(seed !== null).toBe(isOver(at)),

  'BattleshipState.myBoard': (board, at) =>
    expect(board).toEqual(seatOf(at) && boardAt(at, seatOf(at))),
  'BattleshipState.enemyBoard': (board, at) =>
    expect(board).toEqual(seatOf(at) && boardAt(at, 3 - seatOf(at))),
  'BattleshipState.legalTargets': onlyIf(isMover),
  'BattleshipState.shipClasses': (classes, at) =>
    expect(
      classes.some(({ price }) => price !== null),
      'only a player has their own at level 2',
    ).toBe(at.Game.mode === 'ARSENAL' && (at.BattleshipState.level === 1 || seatOf(at) === null)),
  'Board.ships': (ships, at) => {
    const afloat = ships.filter(({ sunk }) => !sunk);
    if (knowsBoard(at)) expect(afloat).toHaveLength(at.Board.shipsAfloat);
    else expect(afloat.filter(({ isShown }) => !isShown)).toEqual([]);
  },
  'Board.rows': withinKnownShips((rows) =>
    rows.flatMap((marks, row) =>
      [...marks].flatMap((mark, column) => (mark === 'S' ? [cellAt(row, column)] : [])),
    ),
  ),
  'Board.cells': withinKnownShips((cells) =>
    cells.filter(({ state, ship }) => state === 'SHIP' || ship).map(({ coordinate }) => coordinate),
  ),
  'Board.mines': (mines, at) => {
    const { mineReports, ready } = at.Board;
    if (knowsBoard(at)) expect(mines).toHaveLength(ready ? at.BattleshipState.minesPerPlayer : 0);
    else expect(mines).toEqual(mineReports.map(({ target }) => target));
  },
  'Board.shipsAfloat': (count, at) => {
    const required = at.BattleshipState.shipClasses.reduce((sum, each) => sum + each.required, 0);
    if (hidesPurchase(at)) expect(count).toBe(at.Board.ready ? required : 0);
  },
  'Ship.ammo': (ammo, at) =>
    expect(ammo !== null).toBe(at.Game.mode === 'ARSENAL' && 'Board' in at && knowsBoard(at)),
  'ArsenalStanding.points': pointsOnceKnown,
  'ArsenalStanding.startingPoints': pointsOnceKnown,
  'ArsenalTable.guns': onlyIf((at) => seatOf(at) !== null && at.BattleshipState.phase === 'FIRING'),

  'LudoState.legalMoves': onlyIf((at) => isMover(at) && at.LudoState.dice !== null),
  'LudoState.hindrances': (hindrances, at) => {
    if (!isMover(at)) expect(hindrances).toEqual([]);
  },
};
