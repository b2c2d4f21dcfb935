import type { Rng } from './chance.ts';
import type { Tagged } from './vocabulary.ts';

/** A move as the API's `play` takes it. */
export interface LegalMove {
  readonly move: string;
  readonly input: object;
}

/** A view in the forms that all games share, for programs that know no game. */
export interface Notation<View extends Tagged = Tagged> {
  /** As plain JSON. */
  json(view: View): unknown;
  /** Drawn for a terminal. */
  text(view: View): string;
  /** Those of a viewer whom the game waits for. Where they are countless, `rng` picks one. */
  legalMoves(view: View, rng: Rng): readonly LegalMove[];
}
