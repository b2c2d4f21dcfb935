// The words that every other file of the engine uses.

/** A player's number at a table, from 1. */
export type Seat = number;

/** The seat that a view is for; null for a spectator. */
export type Viewpoint = Seat | null;

/** Actions and facts are plain data, told apart by `type`. */
export interface Tagged {
  readonly type: string;
}
