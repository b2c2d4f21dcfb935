import {
  bySeed,
  pointsIn,
  type Outcome,
  type Pairing,
  type Seats,
  type Tournament,
} from './tournament.ts';

/** The most games that a level knockout pairing adds. They come in twos, one in each seat. */
export const MOST_EXTRA_GAMES = 4;

export interface NextGame extends Seats {
  /** Set if an entrant has withdrawn. The game is then recorded with it, and not played. */
  readonly forfeit: Outcome | null;
}

const lead = (pairing: Pairing, second: string) =>
  pointsIn(pairing, pairing.first) - pointsIn(pairing, second);

const bothLeft = ({ games }: Pairing) => games.at(-1)?.outcome === 'BOTH_FORFEITED';

/** Only its games decide this, so a later withdrawal never reopens a pairing. */
export function isPairingOver(tournament: Tournament, pairing: Pairing): boolean {
  if (pairing.second === null) return true;
  const extra = pairing.games.length - tournament.gamesPerPairing;
  if (extra < 0) return false;
  if (tournament.format !== 'KNOCKOUT' || extra >= MOST_EXTRA_GAMES) return true;
  return extra % 2 === 0 && (lead(pairing, pairing.second) !== 0 || bothLeft(pairing));
}

/** Null once the pairing is over. */
export function nextGame(tournament: Tournament, pairing: Pairing): NextGame | null {
  if (pairing.second === null || isPairingOver(tournament, pairing)) return null;
  const swapped = (pairing.games.at(-1)?.first ?? pairing.second) === pairing.first;
  const first = swapped ? pairing.second : pairing.first;
  const second = swapped ? pairing.first : pairing.second;
  const isGone = (id: string) =>
    tournament.entrants.some((entrant) => entrant.hasWithdrawn && entrant.id === id);
  return { first, second, forfeit: forfeitBy(isGone(first), isGone(second)) };
}

/** The outcome of a game, given which of its seats stay empty. Null if neither does. */
export function forfeitBy(first: boolean, second: boolean): Outcome | null {
  if (first) return second ? 'BOTH_FORFEITED' : 'FIRST_FORFEITED';
  return second ? 'SECOND_FORFEITED' : null;
}

/** Null while the pairing goes on, and if it ended with no winner. */
export function winnerOf(tournament: Tournament, pairing: Pairing): string | null {
  const { first, second } = pairing;
  if (second === null) return first;
  if (!isPairingOver(tournament, pairing)) return null;
  const margin = lead(pairing, second);
  if (margin !== 0) return margin > 0 ? first : second;
  if (tournament.format !== 'KNOCKOUT' || bothLeft(pairing)) return null;
  const both = tournament.entrants.filter(({ id }) => id === first || id === second);
  return both.sort(bySeed)[0]?.id ?? null;
}
