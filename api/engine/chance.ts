/** A stream of draws. */
export interface Rng {
  /** A whole number from 0 up to, but not including, `limit`; each is as likely as the next. */
  below(limit: number): number;
}

/** A game's chance. The same label always gives the same draws, so each use has its own. */
export type Chance = (label: string) => Rng;

export function pick<T>(rng: Rng, choices: readonly T[]): T {
  const choice = choices[rng.below(choices.length)];
  if (choice === undefined) throw new RangeError('There is nothing to pick from.');
  return choice;
}
