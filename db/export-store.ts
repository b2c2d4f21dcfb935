import type { Mode } from '../api/engine/game-type.ts';
import type { Game } from '../api/engine/table/game.ts';
import type { ResultRow } from './tournament-store.ts';

/** A game's place in the order in which games ended. */
export interface Ending {
  readonly endedAt: number;
  readonly id: string;
}

/** What is known of a game without its rules. */
export type GameRecord = Pick<Game, 'config' | 'players' | 'result' | 'lastChange'>;

/** Null lets all through. */
export interface GameFilter {
  readonly tournamentId: string | null;
  readonly mode: Mode | null;
  readonly playerId: string | null;
}

/** One step of a walk in the order of ending. `after` is left out, and `until` is not. */
export interface Stretch<Key> extends GameFilter {
  readonly viewerId: string | null;
  readonly after: Key;
  readonly until: number;
  readonly limit: number;
}

interface Candidate {
  readonly isMatch: boolean;
  /** Whether the viewer may see it even without a part in its tournament. */
  readonly isVisible: boolean;
}

export interface EndedGame extends Ending, Candidate {
  readonly tournamentId: string | null;
}

export interface ForfeitKey extends Pick<ResultRow, 'endedAt' | 'round' | 'position' | 'number'> {
  readonly tournamentId: string;
}

/** A tournament's game that never took place. */
export interface Forfeit
  extends ForfeitKey, Candidate, Pick<ResultRow, 'first' | 'second' | 'outcome'> {
  readonly mode: Mode;
}

/**
 * The walks also give what does not match, and mark it. A query that skipped it could search all
 * games for a rare match, and on SQLite nothing else would run meanwhile.
 */
export interface ExportStore {
  /** Those that were not abandoned. */
  readonly endedGames: (stretch: Stretch<Ending>) => Promise<EndedGame[]>;
  readonly forfeits: (stretch: Stretch<ForfeitKey>) => Promise<Forfeit[]>;
  /** In any order. One that no rules here can restore, as when its plug-in is missing, is a record. */
  load(ids: readonly string[]): Promise<(Game | GameRecord)[]>;
  hasFinishedGames(mode: Mode): Promise<boolean>;
}
