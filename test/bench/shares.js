import { parseArgs } from 'node:util';

/** The number after `--games`. */
export function gamesAsked(usual) {
  const { games } = parseArgs({
    options: { games: { type: 'string', default: `${usual}` } },
  }).values;
  if (/^[1-9]\d*$/.test(games)) return Number(games);
  console.error('--games takes a whole number from 1.');
  return process.exit(1);
}

export const percent = (share) => `${(share * 100).toFixed(1)}%`;

/** A share of `games` with its 95% interval. */
export const withMargin = (share, games) =>
  `${percent(share)} ± ${(196 * Math.sqrt((share * (1 - share)) / games)).toFixed(1)}`;
