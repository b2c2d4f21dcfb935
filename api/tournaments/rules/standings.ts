import { knockoutProgress } from './knockout.ts';
import { ladderStrengths, strengths, type Strength } from './strength/strength.ts';
import {
  bySeed,
  firstForfeited,
  firstPoints,
  ofEntrant,
  secondForfeited,
  secondPoints,
  type Game,
  type Tournament,
} from './tournament.ts';

export interface Standing {
  id: string;
  /** From 1. Entrants who are level share one, and as many ranks after it are skipped. */
  rank: number;
  points: number;
  /** Games that the opponent forfeited are among them. Byes are not. */
  wins: number;
  draws: number;
  /** Forfeits are among them. */
  losses: number;
  forfeits: number;
  byes: number;
  sonnebornBerger: number;
  /** Null until they have played a game. */
  strength: Strength | null;
  hasWithdrawn: boolean;
}

type Rows = ReadonlyMap<string, Standing>;
/** Of two entrants, the one with the higher value is ahead. */
type Criterion = (row: Standing) => number;

/** Best first. Entrants who share a rank are in the order of their seeds. */
export function standings(tournament: Tournament): Standing[] {
  const games: Game[] = [];
  for (const pairing of tournament.pairings) for (const game of pairing.games) games.push(game);
  const rows = tally(tournament, games);
  const ranked: Standing[] = [];
  for (const group of levelGroups(tournament, rows, games)) {
    const rank = ranked.length + 1;
    for (const row of group) ranked.push({ ...row, rank });
  }
  return ranked;
}

function tally({ format, entrants, pairings, gamesPerPairing }: Tournament, games: Game[]): Rows {
  const fitted = format === 'LADDER' ? ladderStrengths(games) : strengths(games);
  const rows = new Map<string, Standing>();
  for (const { id, hasWithdrawn } of entrants.toSorted(bySeed)) {
    rows.set(id, {
      id,
      rank: 0,
      points: 0,
      wins: 0,
      draws: 0,
      losses: 0,
      forfeits: 0,
      byes: 0,
      sonnebornBerger: 0,
      strength: fitted.get(id) ?? null,
      hasWithdrawn,
    });
  }
  for (const { first, second } of pairings) {
    if (second !== null) continue;
    const row = ofEntrant(rows, first);
    row.byes++;
    if (format === 'SWISS') row.points += gamesPerPairing;
  }
  for (const game of games) {
    count(ofEntrant(rows, game.first), firstPoints(game), firstForfeited(game));
    count(ofEntrant(rows, game.second), secondPoints(game), secondForfeited(game));
  }
  for (const game of games) {
    const first = ofEntrant(rows, game.first);
    const second = ofEntrant(rows, game.second);
    first.sonnebornBerger += firstPoints(game) * second.points;
    second.sonnebornBerger += secondPoints(game) * first.points;
  }
  return rows;
}

function count(row: Standing, points: number, hasForfeited: boolean) {
  row.points += points;
  if (points === 1) row.wins++;
  else if (points === 0) row.losses++;
  else row.draws++;
  if (hasForfeited) row.forfeits++;
}

/** The entrants in groups that nothing tells apart, best first. */
function levelGroups(tournament: Tournament, rows: Rows, games: readonly Game[]): Standing[][] {
  let groups = [[...rows.values()]];
  if (tournament.format === 'KNOCKOUT') {
    const progress = knockoutProgress(tournament);
    return split(groups, ({ id }) => progress.get(id) ?? 0);
  }
  if (tournament.format === 'LADDER') {
    groups = split(groups, ({ strength }) => strength?.elo ?? -Number.MAX_VALUE);
  }
  groups = split(groups, ({ points }) => points);
  groups = split(groups, ({ sonnebornBerger }) => sonnebornBerger);
  return split(groups, headToHead(groups, games));
}

function split(groups: readonly Standing[][], value: Criterion): Standing[][] {
  const parts: Standing[][] = [];
  for (const group of groups) {
    let last = NaN;
    for (const row of group.toSorted((a, b) => value(b) - value(a))) {
      if (value(row) !== last) parts.push([]);
      parts.at(-1)?.push(row);
      last = value(row);
    }
  }
  return parts;
}

/** The points that each entrant took from the others of their group. */
function headToHead(groups: readonly Standing[][], games: readonly Game[]): Criterion {
  const tied = new Map<string, { group: Standing[]; points: number }>();
  for (const group of groups) {
    if (group.length > 1) for (const { id } of group) tied.set(id, { group, points: 0 });
  }
  for (const game of games) {
    const first = tied.get(game.first);
    const second = first && tied.get(game.second);
    if (first === undefined || first.group !== second?.group) continue;
    first.points += firstPoints(game);
    second.points += secondPoints(game);
  }
  return ({ id }) => tied.get(id)?.points ?? 0;
}
