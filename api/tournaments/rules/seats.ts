import type { Pairing, Seats } from './tournament.ts';

/** For each entrant, the pairings that they began in seat 1, less those begun in seat 2. */
export function seatBalances(pairings: readonly Pairing[]): Map<string, number> {
  const balances = new Map<string, number>();
  for (const { first, second } of pairings) {
    if (second === null) continue;
    balances.set(first, (balances.get(first) ?? 0) + 1);
    balances.set(second, (balances.get(second) ?? 0) - 1);
  }
  return balances;
}

/** Seat 1 goes to whoever has had it less. Between equals it goes to `a` in odd rounds. */
export function seated(
  balances: ReadonlyMap<string, number>,
  round: number,
  a: string,
  b: string,
): Seats {
  const surplus = (balances.get(a) ?? 0) - (balances.get(b) ?? 0);
  const aBegins = surplus === 0 ? round % 2 === 1 : surplus < 0;
  return aBegins ? { first: a, second: b } : { first: b, second: a };
}
