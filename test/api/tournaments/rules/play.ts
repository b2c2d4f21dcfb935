// Plays tournaments on the rules alone, between entrants whose true strengths are known.
import { ladderPairings } from '../../../../api/tournaments/rules/ladder.ts';
import { nextGame } from '../../../../api/tournaments/rules/pairing.ts';
import { isOver, newPairings } from '../../../../api/tournaments/rules/progress.ts';
import { standings } from '../../../../api/tournaments/rules/standings.ts';

export const SIZES = Array.from({ length: 63 }, (_, index) => index + 2);

/** Numbers between 0 and 1, by the minimal standard generator. */
export function seededRandom(seed) {
  let state =
    1 + ((seed * 7919 + Number(process.env.WARDROOM_TEST_SEED ?? 0) * 104729) % 2147483646);
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  for (let draw = 0; draw < 4; draw++) random();
  return random;
}

export const shuffled = (items, random) =>
  items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

/** The same tournament, as another node might read it from the database. */
export const reordered = (tournament, random) => ({
  ...tournament,
  entrants: shuffled(tournament.entrants, random),
  pairings: shuffled(tournament.pairings, random),
});

export const entrant = (seed, firstRound = 1) => ({
  id: `e${seed}`,
  seed,
  hasWithdrawn: false,
  firstRound,
});

export const open = (format, size, terms = {}) => ({
  format,
  gamesPerPairing: 2,
  rounds: null,
  entrants: Array.from({ length: size }, (_, index) => entrant(index + 1)),
  pairings: [],
  ...terms,
});

const OUTCOMES = {
  '1-0': 'FIRST_WON',
  '0-1': 'SECOND_WON',
  '=': 'DRAWN',
  '+-': 'SECOND_FORFEITED',
  '-+': 'FIRST_FORFEITED',
  '--': 'BOTH_FORFEITED',
};

/** Games as on a score sheet: `1 1-0 2, 2 = 3, 3 -+ 1`, where a lone minus has forfeited. */
export const gamesOf = (sheet) =>
  sheet.split(', ').map((line) => {
    const [first, result, second] = line.split(' ');
    return { first: `e${first}`, second: `e${second}`, outcome: OUTCOMES[result] };
  });

/** A tournament with each game of the sheet as a pairing and a round of its own. */
export const fromSheet = (format, size, sheet) =>
  open(format, size, {
    gamesPerPairing: 1,
    pairings: gamesOf(sheet).map((game, index) => {
      const { first, second } = game;
      return { round: index + 1, position: 0, first, second, games: [game] };
    }),
  });

export const sides = ({ first, second }) => (second === null ? [first] : [first, second]);
export const pairKey = ({ first, second }) => (first < second ? first + second : second + first);

export const anyOutcome = (random) => () =>
  Object.values(OUTCOMES)[random() < 0.8 ? Math.floor(random() * 3) : 3 + Math.floor(random() * 3)];

export const higherSeedWins = ({ first, second }) =>
  Number(first.slice(1)) < Number(second.slice(1)) ? 'FIRST_WON' : 'SECOND_WON';

/** Normally distributed Elo for each entrant, with a mean of 0 and no relation to the seeds. */
export function trueStrengths({ entrants }, spread, random) {
  const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const elos = entrants.map(() => spread * normal());
  const mean = elos.reduce((sum, elo) => sum + elo) / elos.length;
  return new Map(entrants.map(({ id }, index) => [id, elos[index] - mean]));
}

/** Outcomes with the expected score that Elo gives. `draws` is their share between equals. */
export const byStrength =
  (truth, draws, random) =>
  ({ first, second }) => {
    const score = 1 / (1 + 10 ** ((truth.get(second) - truth.get(first)) / 400));
    const drawn = draws * 4 * score * (1 - score);
    const roll = random();
    if (roll < drawn) return 'DRAWN';
    return roll < score + drawn / 2 ? 'FIRST_WON' : 'SECOND_WON';
  };

export function playPairing(tournament, pairing, outcomeOf) {
  for (let next; (next = nextGame(tournament, pairing));) {
    const { first, second, forfeit } = next;
    pairing.games.push({ first, second, outcome: forfeit ?? outcomeOf(next) });
  }
}

export function play(tournament, pairings, outcomeOf) {
  for (const pairing of pairings) {
    tournament.pairings.push(pairing);
    playPairing(tournament, pairing, outcomeOf);
  }
}

export function playOut(tournament, outcomeOf) {
  while (!isOver(tournament)) {
    const pairings = newPairings(tournament);
    if (pairings.length === 0) throw new Error('It is not over, and there is nothing to play.');
    play(tournament, pairings, outcomeOf);
  }
  return tournament;
}

/** Plays a ladder in which everybody is free at once, so many times. */
export function playLadder(tournament, rounds, outcomeOf) {
  const presence = { free: tournament.entrants.map(({ id }) => id), busy: [] };
  for (let round = 0; round < rounds; round++) {
    play(tournament, ladderPairings(tournament, presence, standings(tournament)), outcomeOf);
  }
  return tournament;
}

/** The share of intervals that hold the truth, in enough tournaments to have `intervals` of them. */
export function coverage({ format, size, spread, draws, intervals, ladderRounds = 8 }) {
  const random = seededRandom(size + spread);
  let [covered, all] = [0, 0];
  while (all < intervals) {
    const tournament = open(format, size);
    const truth = trueStrengths(tournament, spread, random);
    const outcomeOf = byStrength(truth, draws, random);
    if (format === 'LADDER') playLadder(tournament, ladderRounds, outcomeOf);
    else playOut(tournament, outcomeOf);
    for (const { id, strength } of standings(tournament)) {
      all++;
      if (strength.low <= truth.get(id) && truth.get(id) <= strength.high) covered++;
    }
  }
  return covered / all;
}
