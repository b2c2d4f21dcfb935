import { isPairingOver, winnerOf } from './pairing.ts';
import { seatBalances, seated } from './seats.ts';
import { bySeed, type Pairing, type Tournament } from './tournament.ts';

/** A place in the bracket. Its winner goes on to half its position, rounded down, a round later. */
export interface BracketSlot {
  readonly round: number;
  readonly position: number;
  /** Who comes from the upper and the lower branch. Null for nobody, or nobody yet. */
  readonly upper: string | null;
  readonly lower: string | null;
  /** Both branches are decided, so a null above means nobody. */
  readonly isReady: boolean;
  /** Null until it is stored, and where nobody came from either branch. */
  readonly pairing: Pairing | null;
  readonly isOver: boolean;
  readonly winner: string | null;
}

type Branch = Pick<BracketSlot, 'isOver' | 'winner'>;

export const knockoutRounds = (entrants: number): number =>
  Math.ceil(Math.log2(Math.max(1, entrants)));

/** Seeds from 0, down the first round: 0, 7, 3, 4, 1, 6, 2, 5 for three rounds. */
function seedOrder(rounds: number): number[] {
  if (rounds === 0) return [0];
  return seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

/** Every round up to the final, each from top to bottom, with the places still to be filled. */
export function bracket(tournament: Tournament): BracketSlot[][] {
  const seeds = tournament.entrants.toSorted(bySeed);
  const stored = new Map(tournament.pairings.map((it) => [`${it.round} ${it.position}`, it]));

  function slot(round: number, position: number, above: Branch, below: Branch): BracketSlot {
    const [upper, lower] = [above.winner, below.winner];
    const isReady = above.isOver && below.isOver;
    const pairing = stored.get(`${round} ${position}`) ?? null;
    const known = { round, position, upper, lower, isReady, pairing };
    if (isReady && (upper === null || lower === null)) {
      return { ...known, isOver: true, winner: upper ?? lower };
    }
    const isOver = pairing !== null && isPairingOver(tournament, pairing);
    return { ...known, isOver, winner: pairing && winnerOf(tournament, pairing) };
  }

  const rounds: BracketSlot[][] = [];
  let branches: readonly Branch[] = seedOrder(knockoutRounds(seeds.length)).map((seed) => ({
    isOver: true,
    winner: seeds[seed]?.id ?? null,
  }));
  while (branches.length > 1) {
    const slots = branches.flatMap((above, index, all) => {
      const below = all[index + 1];
      return index % 2 === 0 && below ? [slot(rounds.length + 1, index / 2, above, below)] : [];
    });
    rounds.push(slots);
    branches = slots;
  }
  return rounds;
}

/** The pairings whose entrants are known and that are not stored yet. */
export function knockoutPairings(tournament: Tournament): Pairing[] {
  const balances = seatBalances(tournament.pairings);
  return bracket(tournament)
    .flat()
    .flatMap(({ round, position, upper, lower, isReady, pairing }) => {
      const first = upper ?? lower;
      if (!isReady || pairing !== null || first === null) return [];
      const seats =
        upper !== null && lower !== null
          ? seated(balances, round, upper, lower)
          : { first, second: null };
      return [{ round, position, ...seats, games: [] }];
    });
}

/** How far each entrant got: the last round reached, and a half more unless knocked out in it. */
export function knockoutProgress(tournament: Tournament): Map<string, number> {
  const progress = new Map<string, number>();
  for (const { round, upper, lower, isOver, winner } of bracket(tournament).flat()) {
    for (const id of [upper, lower]) {
      if (id !== null) progress.set(id, isOver && id !== winner ? round : round + 0.5);
    }
  }
  return progress;
}
