import { expect } from 'vitest';
import { cellAt } from '../../../../api/games/battleship/rules/coordinate.ts';

/** The fields that are the same for everyone who can reach their object. */
const PUBLIC = {
  Account: 'id username kind isDeleted isOnline highScore owner bots ratings unlocks nextUnlocks',
  NextUnlocks: 'unlocks winsToGo',
  Rating: 'account games mode rating wins deviation isProvisional gamesToEstablish rank',
  ResetCode: 'account code expiresAt',
  HighScore: 'account at share',
  Session: 'account',

  Game: `id mode status version isPrivate isRated isSandbox host seats players playerTurn turn
    turnSeconds deadline lastChange result state events fairness rematch rematchOf invited
    tournamentRound`,
  LegalMove: 'move input',
  Fairness: 'commitment',
  Player: 'account color hasLeft lastAction seat username',
  Result: 'reason winner losers isDraw scores',
  Score: 'seat score',
  GameConnection: 'edges pageInfo',
  GameEdge: 'cursor node',
  PageInfo: 'startCursor endCursor hasNextPage hasPreviousPage',
  GameUpdate: 'game events',
  FirePayload: 'game events shot',
  RollDicePayload: 'game events roll',
  MovePayload: 'game events move',
  SteerPayload: 'tick',
  Turn: 'game expects deadline',
  Notice: 'kind game',

  Mode: 'mode title description rules minPlayers maxPlayers botLevels plugin',
  Plugin: 'name version turnSeconds settingsSchema hasGrid screen',
  PluginState: 'toAct ownSettings',

  Tournament: `id name mode format status version host isPrivate gamesPerPairing turnSeconds
    gameSettings createdAt startsAt endsAt round rounds entrantCount standings crossTable bracket
    currentPairings pairings`,
  TournamentConnection: 'edges pageInfo',
  TournamentEdge: 'cursor node',
  Entrant: `account rank seed points wins draws losses forfeits byes sonnebornBerger strength
    hasWithdrawn`,
  Strength: 'elo low high',
  Pairing:
    'round position firstId secondId firstPoints secondPoints isOver winnerId gameId results',
  PairingResult: 'gameId firstId secondId outcome endedAt',
  BracketSlot: 'round position upperId lowerId isReady winnerId pairing',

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

  TerritoryState:
    'size tickMs respawnTicks hasPowerUps countsForHighScores standings keyframe replay',
  RoundReplay: 'ticks frames',
  Standing: 'seat area bestShare eliminations livesLost',
  Tick: 'number isKeyframe land trails runners powerUps',
  Strip: 'x y length seat',
  Runner: 'seat x y direction area powers boostTicks shieldTicks',
  PowerUp: 'x y kind',
  LandCount: 'seat area share',

  PlayerJoined: 'at version seat username',
  PlayerLeft: 'at version seat',
  HostChanged: 'at version seat',
  InvitationDeclined: 'at version account',
  MovePlayed: 'at version seat',
  GameStarted: 'at version',
  GameEnded: 'at version result',
  TurnPassed: 'at version seat timedOut',
  ShipsPlaced: 'at version seat ready firstToFire',
  ShotFired: 'at version seat weapon target direction theme outcome cells sunk damage',
  MineResolved: 'at version seat target effect cells sunk',
  FlagSet: 'at version seat ship color',
  LevelTwoAsked: 'at version seat',
  LevelTwoCancelled: 'at version seat',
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
 * The other fields have a check of their value. It is also given the `viewerId`, `ownIds` with
 * those of the viewer's bots too, and the nearest object of each type above the value, under the
 * type's name.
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

/** Connect Four hides no move, and Sealed Bids every one. */
const onlyIfOwnMove = (value, { viewerId, MovePlayed, Game, GameUpdate }) => {
  const game = Game ?? GameUpdate.game;
  const isOwn = MovePlayed.seat === seatOf({ Game: game, viewerId });
  expect(value !== null).toBe(isOwn || game.mode === 'CONNECT_FOUR');
};

/** The stage enters both bots in each one, and an entrant who withdraws keeps their part. */
const isInTournament = ({ Tournament: { host, standings }, who, ownIds }) =>
  ['player', 'opponent', 'owner'].includes(who) ||
  [host, ...standings.map(({ account }) => account)].some(({ id }) => ownIds.includes(id));

export const GUARDED_FIELDS = {
  'Session.token': (token, { tokens }) => expect(tokens, 'it is a new one').not.toContain(token),
  'Account.blocked': (blocked, { Account, viewerId }) => {
    if (Account.id !== viewerId) expect(blocked).toEqual([]);
  },
  'Account.invitations': (games, { Account, ownIds }) => {
    if (!ownIds.includes(Account.id)) expect(games).toEqual([]);
  },
  'Account.games': ({ edges }, { hiddenIds }) =>
    expect(edges.filter(({ node }) => hiddenIds.includes(node.id))).toEqual([]),

  'Game.code': (code, at) =>
    expect(code !== null).toBe(seatOf(at) !== null || at.Game.host.id === at.viewerId),
  'Game.me': (me, at) => expect(me?.seat ?? null).toBe(seatOf(at)),
  'Game.openSeats': (seats, at) => {
    const taken = at.Game.players.map(({ seat }) => seat);
    expect(seatOf(at) === null ? seats.filter((seat) => taken.includes(seat)) : seats).toEqual([]);
  },
  'Game.tournament': (tournament, { Game }) =>
    expect(tournament !== null).toBe(Game.tournamentRound !== null),
  'Game.view': (view, { Game: { state } }) => {
    if (state.toAct) expect(view).toEqual(state.view);
    const secrets = ({ rows, ships, mines = [] }) => [rows, ships.map(({ cells }) => cells), mines];
    expect(view.boards?.map(secrets)).toEqual(state.boards?.map(secrets));
  },
  'Game.text': (text, { Game: { state } }) => {
    if (state.toAct) expect(text).toBe(state.text);
    const drawn = (text.match(/^[A-O] {3}.*/gm) ?? []).join('').match(/S/g) ?? [];
    const known = state.boards?.flatMap(({ rows }) => rows.join('').match(/S/g) ?? []) ?? [];
    expect(drawn).toEqual(known);
  },
  'Game.legalMoves': onlyIf((at) => {
    const { status, state } = at.Game;
    if (status !== 'STARTED' || seatOf(at) === null) return false;
    if (state.toAct) return state.toAct.includes(seatOf(at));
    if (state.keyframe) return state.keyframe.runners.some(({ seat }) => seat === seatOf(at));
    return state.phase === 'PLACING' ? !state.myBoard.ready : isMover(at);
  }),
  'Fairness.seed': (seed, at) => expect(seed !== null).toBe(isOver(at)),

  'Tournament.code': (code, at) => expect(code !== null).toBe(isInTournament(at)),
  'Tournament.games': ({ edges }, at) => {
    const { isPrivate, status } = at.Tournament;
    if (isPrivate && !isInTournament(at)) expect(edges).toEqual([]);
    else if (status === 'RUNNING') expect(edges).not.toEqual([]);
  },

  'PluginState.view': ({ players = [] }, at) => {
    for (const player of players) {
      expect('hand' in player || 'bid' in player).toBe(player.seat === seatOf(at));
    }
  },
  'PluginState.text': (text, { Game, PluginState }) => {
    if (Game.mode === 'SEALED_BIDS') expect(JSON.parse(text)).toEqual(PluginState.view);
  },
  'PluginState.grid': (grid, { PluginState: { view } }) =>
    expect(grid?.flat().filter(({ seat }) => seat).length).toBe(view.columns?.flat().length),
  'MovePlayed.name': onlyIfOwnMove,
  'MovePlayed.input': onlyIfOwnMove,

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
