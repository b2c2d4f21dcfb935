import { firstPoints, wasPlayed, type Game } from '../tournament.ts';

/** All the games between two players, as one term of the likelihood. */
export interface Matchup {
  /** Places in `ids`. */
  readonly a: number;
  readonly b: number;
  games: number;
  /** What `a` scored. */
  points: number;
}

export interface Evidence {
  /** Everyone who has played a game. */
  readonly ids: readonly string[];
  readonly matchups: readonly Matchup[];
  /** How much a game tells, compared with one in a field that has no draws. */
  readonly weight: number;
}

/** Keeps two bots that always draw from making everybody else's games seem conclusive. */
const MOST_WEIGHT = 4;

/**
 * Sums up the games that were played. Players and matchups are sorted, so that even the rounding
 * of later sums does not depend on the order of the games.
 */
export function evidenceOf(games: readonly Game[]): Evidence {
  const played = games.filter(wasPlayed);
  const places = new Map<string, number>();
  for (const { first, second } of played) places.set(first, 0).set(second, 0);
  const ids = [...places.keys()].sort();
  for (const [place, id] of ids.entries()) places.set(id, place);

  // Each game becomes one number, since those sort far faster than objects: a, b, a's half points.
  const codes = new Float64Array(played.length);
  played.forEach((game, index) => {
    const first = places.get(game.first) ?? 0;
    const second = places.get(game.second) ?? 0;
    const halves = 2 * (first < second ? firstPoints(game) : 1 - firstPoints(game));
    codes[index] = (Math.min(first, second) * ids.length + Math.max(first, second)) * 3 + halves;
  });

  const matchups: Matchup[] = [];
  let last: Matchup | undefined;
  let draws = 0;
  codes.sort().forEach((code) => {
    const pair = Math.floor(code / 3);
    const halves = code - 3 * pair;
    const a = Math.floor(pair / ids.length);
    const b = pair - a * ids.length;
    if (last?.a !== a || last.b !== b) matchups.push((last = { a, b, games: 0, points: 0 }));
    last.games++;
    last.points += halves / 2;
    if (halves === 1) draws++;
  });

  // Between equals, draws shrink the variance of a score by their share of the games. Two more
  // games are counted as decisive, so that a first few draws prove little.
  const weight = Math.min(MOST_WEIGHT, 1 / (1 - draws / (played.length + 2)));
  return { ids, matchups, weight };
}
