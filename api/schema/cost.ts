import { PAGE, type Paging } from './pages.ts';

/** What a field costs beyond its one point. A point is a plain field, which takes up to a microsecond. */
export interface Cost {
  /** For reading or writing the store. */
  readonly points?: number;
  /**
   * How many times its selection counts, in place of the usual number for a list. Give the list's
   * greatest length if a caller can make it long and nest more lists in it, and else its mean length.
   */
  readonly times?: number;
  /** Its `first` argument says how many times. */
  readonly paging?: Paging;
  readonly pointsAnItem?: number;
  /** The points are due only when this argument is given. */
  readonly onlyWith?: string;
  /** The points are spent on another thread, so they are no reason to wait in the low-priority queue. */
  readonly isOffThread?: boolean;
}

declare module 'graphql' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- merging needs the same parameters
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    cost?: Cost;
    /** A mutation that must wait for the player's turn, so no rate limit need count it. */
    isMove?: boolean;
  }
}

export const GAME_COST: Cost = { points: 150 };
export const LOOK_UP_COST: Cost = { points: 20 };
export const PAGE_OF_GAMES_COST: Cost = { points: 500, paging: PAGE, pointsAnItem: 100 };
