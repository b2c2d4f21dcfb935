export type ProblemKind =
  | 'EXCEPTION'
  | 'BAD_RETURN'
  | 'NOT_JSON'
  | 'TOO_LARGE'
  | 'NO_LEGAL_MOVE'
  | 'LEGAL_MOVE_REFUSED'
  | 'ENDLESS_GAME'
  | 'ENDLESS_CALL'
  | 'STATE_CHANGED'
  | 'OUTSIDE_CHANCE'
  | 'NOT_REPEATABLE'
  | 'BAD_GUESS';

export interface PlayedMove {
  readonly seat: number;
  readonly move: string;
  readonly input: object;
}

/** A fault in a game, and how to get there again. */
export interface Problem {
  readonly kind: ProblemKind;
  readonly message: string;
  /** As FILE:LINE. Of a definition that was given without its file, only exceptions have one. */
  readonly place: string | null;
  /** Checking one game from this seed plays the same table, settings and moves. */
  readonly seed: number;
  readonly seats: readonly number[];
  readonly settings: object;
  /** Those that led there. If the fault is in a move, that is the last. */
  readonly moves: readonly PlayedMove[];
}
