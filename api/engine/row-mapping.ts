import type { Seat } from './vocabulary.ts';

export interface CellKey {
  readonly player: Seat;
  readonly coordinate: string;
}

/** A row of `board`. */
export interface Cell extends CellKey {
  readonly ship: string | null;
  readonly shipNumber: number | null;
  readonly state: string;
  readonly step: number | null;
}

export interface CellChanges {
  readonly removed: readonly CellKey[];
  readonly written: readonly Cell[];
}

export interface StoredPosition<GameDetails, PlayerDetails> {
  readonly turn: Seat | null;
  readonly details: GameDetails;
  readonly players: readonly { readonly seat: Seat; readonly details: PlayerDetails }[];
  readonly cells: readonly Cell[];
}

/** Undefined while the seat is empty. */
export const detailsOf = <Details>({ players }: StoredPosition<unknown, Details>, seat: Seat) =>
  players.find((player) => player.seat === seat)?.details;

/** How one mode's position lies in `board`, `players.details` and `game_status.details`. */
export interface RowMapping<Position = unknown, GameDetails = unknown, PlayerDetails = unknown> {
  gameDetails(position: Position): GameDetails;
  playerDetails(position: Position, seat: Seat): PlayerDetails;
  /** Runs on every move, so it should cost what changed and not the whole board. */
  changedCells(before: Position, after: Position): CellChanges;
  restore(blank: Position, stored: StoredPosition<GameDetails, PlayerDetails>): Position;
}
