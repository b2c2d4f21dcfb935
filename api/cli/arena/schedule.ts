// Who plays whom, in which seats, on which seed.
import { hash } from 'node:crypto';

export type Format = 'ONE_TABLE' | 'ROUND_ROBIN' | 'GAUNTLET';

export interface Schedule {
  readonly format: Format;
  readonly players: number;
  /** At each table. */
  readonly games: number;
  readonly seed: string;
  /** Whether the games in which the players take each seat in turn share a seed. */
  readonly pairs: boolean;
}

/** One game to be played. */
export interface Fixture {
  /** From 1, in the order of the series. */
  readonly number: number;
  /** By seat, the players' places in the list of entrants. */
  readonly seated: readonly number[];
  readonly seed: string;
  /** Whether it completes a pair: with it, each player at its table has had each seat once more. */
  readonly endsPair: boolean;
}

/** The players of each table. */
export function tablesOf({ format, players }: Schedule): number[][] {
  const all = Array.from({ length: players }, (_, player) => player);
  if (format === 'ONE_TABLE') return [all];
  const firsts = format === 'GAUNTLET' ? [0] : all;
  return firsts.flatMap((first) => all.slice(first + 1).map((second) => [first, second]));
}

/** Table by table, so that few programs run at a time. Everyone moves up a seat after each game. */
export function* fixturesOf(schedule: Schedule): Generator<Fixture, void> {
  const { format, games, seed, pairs } = schedule;
  let number = 0;
  for (const [index, table] of tablesOf(schedule).entries()) {
    // A gauntlet compares its players on the same luck. The fit of a round robin needs each game to be new evidence.
    const label = format === 'ROUND_ROBIN' && index > 0 ? `${seed}/table ${index}` : seed;
    for (let game = 0; game < games; game++) {
      const shift = game % table.length;
      yield {
        number: ++number,
        seated: [...table.slice(table.length - shift), ...table.slice(0, table.length - shift)],
        seed: hash('sha256', `${label}/${pairs ? game - shift : game}`),
        endsPair: shift === table.length - 1,
      };
    }
  }
}
