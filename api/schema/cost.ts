import type { FieldNode } from 'graphql';
import { EVENT_PAGE, PAGE, type Paging, SCORE_PAGE } from './pages.ts';

/** A point is one plain field in a result, which takes up to a microsecond. */
export interface Price {
  /** For reading or writing the store. */
  readonly points?: number;
  /** How many times its selection counts. A list with no price is taken to have `USUAL_LIST`. */
  readonly times?: number;
  /** Its `first` argument says how many times. */
  readonly paging?: Paging;
  readonly pointsAnItem?: number;
  /** The points are due only when this argument is given. */
  readonly onlyWith?: string;
}

/** An alias is repeated in the result for every item. */
const ALIAS_CHARACTERS_A_POINT = 16;

/** What any field costs each time that it is in a result. */
export const fieldPoints = ({ alias }: FieldNode) =>
  1 + Math.floor((alias?.value.length ?? 0) / ALIAS_CHARACTERS_A_POINT);

export const USUAL_LIST = 8;
export const MUTATION: Price = { points: 50 };

/** The mutations that a game's own turns hold to a pace. */
export const MOVES = ['placeShips', 'fire', 'fireTorpedo', 'rollDice', 'move'];

const GAME: Price = { points: 150 };
const LOOK_UP: Price = { points: 20 };
const PASSWORD: Price = { points: 10_000 };
const PAGE_OF_GAMES: Price = { points: 500, paging: PAGE, pointsAnItem: 100 };

/**
 * By `Type.field`. A list that a caller could make long, and that leads on to more, has its
 * greatest length; the others have their mean.
 */
export const PRICES: Readonly<Record<string, Price | undefined>> = {
  'Query.game': GAME,
  'Query.gameByCode': GAME,
  'Query.games': PAGE_OF_GAMES,
  'Query.account': LOOK_UP,
  'Query.leaderboard': { ...LOOK_UP, paging: PAGE, pointsAnItem: 5 },
  'Query.highScores': { ...LOOK_UP, paging: SCORE_PAGE, pointsAnItem: 5 },
  'Mutation.register': PASSWORD,
  'Mutation.signIn': PASSWORD,
  'Mutation.quickPlay': { points: 1000 },
  'Subscription.gameUpdated': { points: 1000, onlyWith: 'afterVersion' },
  'Subscription.myTurns': { points: 500 },
  'Account.games': PAGE_OF_GAMES,
  'Account.bots': { ...LOOK_UP, times: 50 },
  'Account.ratings': { ...LOOK_UP, times: 5 },
  'Account.unlocks': LOOK_UP,
  'Account.nextUnlocks': LOOK_UP,
  'GameConnection.edges': { times: 1 },
  'Game.players': { times: 32 },
  'Game.events': { ...GAME, paging: EVENT_PAGE, pointsAnItem: 3 },
  'Game.state': { points: 1000, onlyWith: 'atVersion' },
  'Game.rematch': GAME,
  'BattleshipState.boards': { times: 2 },
  'Board.cells': { times: 225 },
  'ShotFired.cells': { times: 3 },
  'ShotFired.sunk': { times: 1 },
  'MineResolved.cells': { times: 3 },
  'MineResolved.sunk': { times: 1 },
  'LandCounted.counts': { times: 4 },
  'LudoState.pieces': { times: 16 },
  'LudoState.legalMoves': { times: 4 },
  'LudoState.track': { times: 57 },
  'TerritoryState.standings': { times: 32 },
  'TerritoryState.keyframe': { points: 2000, times: 10 },
  'Tick.land': { times: 100 },
  'Tick.trails': { times: 100 },
  'Tick.runners': { times: 32 },
};
