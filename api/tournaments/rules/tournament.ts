export type Format = 'ROUND_ROBIN' | 'SWISS' | 'KNOCKOUT' | 'LADDER';

export interface Entrant {
  readonly id: string;
  /** The lowest number is the top seed. It never changes once the tournament has started. */
  readonly seed: number;
  readonly hasWithdrawn: boolean;
  /** The first round that they can be paired in: 1, unless they entered late. */
  readonly firstRound: number;
}

export type Outcome =
  'FIRST_WON' | 'SECOND_WON' | 'DRAWN' | 'FIRST_FORFEITED' | 'SECOND_FORFEITED' | 'BOTH_FORFEITED';

/** The ids of a game's entrants. `first` has seat 1. */
export interface Seats {
  readonly first: string;
  readonly second: string;
}

export interface Game extends Seats {
  readonly outcome: Outcome;
}

export interface Pairing {
  /** From 1. */
  readonly round: number;
  /** From 0. No two pairings of a round share one. In a knockout it counts down the bracket. */
  readonly position: number;
  /** Has seat 1 in the pairing's first game. */
  readonly first: string;
  /** Null for a bye. */
  readonly second: string | null;
  /** Those that have ended, oldest first. A game that the server aborted is not among them. */
  readonly games: readonly Game[];
}

/** All that the rules know. The order of `entrants` and of `pairings` changes no answer. */
export interface Tournament {
  readonly format: Format;
  readonly gamesPerPairing: number;
  /** Of a Swiss. Null for the usual number. */
  readonly rounds: number | null;
  /** Without those who left before the start, who would leave holes in the schedule. */
  readonly entrants: readonly Entrant[];
  readonly pairings: readonly Pairing[];
}

export const firstPoints = ({ outcome }: Game): number =>
  outcome === 'DRAWN' ? 0.5 : Number(outcome === 'FIRST_WON' || outcome === 'SECOND_FORFEITED');

export const secondPoints = ({ outcome }: Game): number =>
  outcome === 'DRAWN' ? 0.5 : Number(outcome === 'SECOND_WON' || outcome === 'FIRST_FORFEITED');

export const firstForfeited = ({ outcome }: Game): boolean =>
  outcome === 'FIRST_FORFEITED' || outcome === 'BOTH_FORFEITED';

export const secondForfeited = ({ outcome }: Game): boolean =>
  outcome === 'SECOND_FORFEITED' || outcome === 'BOTH_FORFEITED';

export const wasPlayed = ({ outcome }: Game): boolean =>
  outcome === 'FIRST_WON' || outcome === 'SECOND_WON' || outcome === 'DRAWN';

/** What one of a pairing's entrants has scored in its games. */
export function pointsIn({ games }: Pairing, id: string): number {
  let points = 0;
  for (const game of games) points += game.first === id ? firstPoints(game) : secondPoints(game);
  return points;
}

/** The id settles equal seeds, so that every node sorts alike. */
export const bySeed = (a: Entrant, b: Entrant): number =>
  a.seed - b.seed || Number(a.id > b.id) - Number(a.id < b.id);

/** 0 before the first pairing. */
export const lastRound = (pairings: readonly Pairing[]): number =>
  pairings.reduce((last, { round }) => Math.max(last, round), 0);

/** What `map` holds for an entrant whom a pairing names. */
export function ofEntrant<T>(map: ReadonlyMap<string, T>, id: string): T {
  const value = map.get(id);
  if (value === undefined) throw new RangeError(`A pairing names ${id}, who is not an entrant.`);
  return value;
}
