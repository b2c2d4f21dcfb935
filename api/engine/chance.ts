/** A stream of draws. */
export interface Dice {
  /** A whole number from 0 up to, but not including, `limit`; each is as likely as the next. */
  below(limit: number): number;
}

/** A game's chance. The same label always gives the same draws, so each use has its own. */
export type Chance = (label: string) => Dice;

export function pick<T>(dice: Dice, choices: readonly T[]): T {
  const choice = choices[dice.below(choices.length)];
  if (choice === undefined) throw new RangeError('There is nothing to pick from.');
  return choice;
}
