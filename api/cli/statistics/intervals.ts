export const Z_95 = 1.959964;

export type Interval = readonly [low: number, high: number];

/** Wilson's interval, which stays within 0 and 1 and still has a width when one side wins all. */
export function wilsonInterval(wins: number, games: number): Interval {
  if (games === 0) return [0, 1];
  const zz = Z_95 ** 2;
  const middle = (wins + zz / 2) / (games + zz);
  const half = (Z_95 * Math.sqrt((wins * (games - wins)) / games + zz / 4)) / (games + zz);
  return [wins === 0 ? 0 : middle - half, wins === games ? 1 : middle + half];
}
