import type { Rng } from './chance.ts';
import { BOT_LEVELS, type BotLevel } from './table/facts.ts';
import type { Tagged } from './vocabulary.ts';

/** Scores that differ only by rounding count as equal. */
export const matches = (score: number, top: number) => score >= top - Math.abs(top) * 1e-9;

/** The choices that score highest. */
export function best<T>(choices: readonly T[], score: (choice: T) => number): T[] {
  const scores = choices.map(score);
  const top = Math.max(...scores);
  return choices.filter((_, index) => matches(scores[index] ?? -Infinity, top));
}

/** The house's player for one mode. It sees what any player in its seat sees. */
export interface Bot<View extends Tagged = Tagged, Action extends Tagged = Tagged> {
  /** In real time it is given its action of the tick before, in which it can keep a plan. */
  act(view: View, level: BotLevel, rng: Rng, last?: Action): Action;
  /** The same as `act`, on another thread. Given by a bot that could hold up other games. */
  think?(view: View, level: BotLevel, rng: Rng): Promise<Action>;
  /** Ends the thinking, whose calls then reject. The next call starts it again. */
  stop?(): Promise<void>;
  /** All three, unless given. */
  readonly levels?: readonly BotLevel[];
}

export const levelsOffered = (bot: Bot) => bot.levels ?? BOT_LEVELS;
