import { knockoutPairings, knockoutRounds } from './knockout.ts';
import { isPairingOver } from './pairing.ts';
import { roundRobinRounds, roundRobinSchedule } from './round-robin.ts';
import { inOneGo, type Sliced } from './sliced.ts';
import { dueSwissRound, swissPairings, swissRounds } from './swiss.ts';
import type { Pairing, Tournament } from './tournament.ts';

/**
 * The pairings to add now, which must be stored all or none: a round robin's whole schedule, a
 * Swiss's next round, or a knockout's pairings whose entrants are known. A ladder's depend on who
 * is online, and come from `ladderPairings`.
 */
export function* newPairingsInSlices(tournament: Tournament): Sliced<Pairing[]> {
  switch (tournament.format) {
    case 'ROUND_ROBIN':
      return tournament.pairings.length === 0 ? roundRobinSchedule(tournament.entrants) : [];
    case 'SWISS':
      return yield* swissPairings(tournament);
    case 'KNOCKOUT':
      return knockoutPairings(tournament);
    case 'LADDER':
      return [];
  }
}

export const newPairings = (tournament: Tournament) => inOneGo(newPairingsInSlices(tournament));

/** Nothing is being played, and nothing is left to pair. A ladder never ends by itself. */
export function isOver(tournament: Tournament): boolean {
  const { format, pairings } = tournament;
  if (format === 'LADDER') return false;
  if (!pairings.every((pairing) => isPairingOver(tournament, pairing))) return false;
  if (format === 'SWISS') return dueSwissRound(tournament) === null;
  return newPairings(tournament).length === 0;
}

/** Null for a ladder. */
export function plannedRounds(tournament: Tournament): number | null {
  switch (tournament.format) {
    case 'ROUND_ROBIN':
      return roundRobinRounds(tournament.entrants.length);
    case 'SWISS':
      return swissRounds(tournament);
    case 'KNOCKOUT':
      return knockoutRounds(tournament.entrants.length);
    case 'LADDER':
      return null;
  }
}
