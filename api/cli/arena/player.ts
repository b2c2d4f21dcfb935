import type { Account } from '../../../db/store.ts';
import type { BotLevel } from '../../engine/table/facts.ts';

/** What one player has done in the games that are finished. */
export interface Stats {
  wins: number;
  moves: number;
  /** The time that its moves took. In real time they take none. */
  movingMs: number;
}

export const emptyStats = (): Stats => ({ wins: 0, moves: 0, movingMs: 0 });

/** One PLAYER of the command line. */
export interface ArenaPlayer {
  readonly name: string;
  /** A house bot's level, or the account that a command plays as. */
  readonly player: BotLevel | Account;
  readonly stats: Stats;
  readonly timeouts: number;
  readonly refusals: number;
  moved(): void;
  timedOut(): void;
}

export const housePlayer = (name: string, player: BotLevel) => ({
  name,
  player,
  stats: emptyStats(),
  timeouts: 0,
  refusals: 0,
  moved: () => undefined,
  timedOut() {
    this.timeouts++;
  },
});
