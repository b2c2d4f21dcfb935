// How a game moves ratings. docs/rules/ratings.md gives the rules as a player meets them.
import { ordinal, rate, rating as unrated } from 'openskill';
import type { Finish } from '../api/engine/table/rating.ts';

/** OpenSkill holds a player's skill to be about `mu`, give or take `sigma`. */
interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** A row of `ratings`. */
export interface Standing extends Skill {
  readonly accountId: string;
  /** Points from games against unproven opponents, which never touch the skill. */
  readonly bonus: number;
  /** It follows from the skill and the bonus. */
  readonly rating: number;
  readonly games: number;
  readonly wins: number;
  /** Games with a proven or established opponent. */
  readonly qualifyingGames: number;
  readonly houseWins: number;
}

export const CHANGING_COLUMNS = [
  ...(['mu', 'sigma', 'bonus', 'rating'] as const),
  ...(['games', 'wins', 'qualifyingGames', 'houseWins'] as const),
];

/** The index `established_by_rank` has this number too. */
export const GAMES_TO_ESTABLISH = 10;

/** An account is free, and so is its losing. Only a house bot cannot be made to lose. */
const HOUSE_WINS_TO_PROVE = 5;

/** A win over an account this far below shows nothing, so one accomplice lifts nobody far. */
const WIDEST_LEAD = 400;

/** Either way, so games against unproven opponents can change a rating by twice this at most. */
const MOST_BONUS = 90;
/** The share of the way to that limit which a wholly unexpected result goes. */
const BONUS_STEP = 0.5;

/** Keeps `sigma` from shrinking for ever, so that a rating follows a bot that was improved. */
const DRIFT = 25 / 300;
/** How much a performance varies from game to game, as OpenSkill has it. */
const BETA = 25 / 6;

const FIRST_RATING = 1000;
const POINTS_A_UNIT = 40;

const HOUSE_BOTS: readonly string[] = ['house-easy', 'house-medium', 'house-hard'];

interface Seat {
  readonly standing: Standing;
  /** The higher, the better. */
  readonly score: number;
}

const mean = (values: readonly number[]) => values.reduce((sum, n) => sum + n) / values.length;

const pointsOf = (skill: Skill) => FIRST_RATING + POINTS_A_UNIT * ordinal(skill);

export const deviationOf = (sigma: number) => Math.round(POINTS_A_UNIT * sigma);

const newcomer = (accountId: string): Standing => ({
  ...unrated(),
  accountId,
  ...{ bonus: 0, rating: FIRST_RATING, games: 0, wins: 0, qualifyingGames: 0, houseWins: 0 },
});

const isHouse = ({ standing }: Seat) => HOUSE_BOTS.includes(standing.accountId);
const isProven = (seat: Seat) => isHouse(seat) || seat.standing.houseWins >= HOUSE_WINS_TO_PROVE;
const isEstablished = ({ standing }: Seat) => standing.qualifyingGames >= GAMES_TO_ESTABLISH;

const isOutclassed = (other: Seat, by: Seat) =>
  !isHouse(other) &&
  by.score > other.score &&
  pointsOf(by.standing) - pointsOf(other.standing) >= WIDEST_LEAD;

/** As if only these had played. A house bot in several seats gets the mean of their results. */
function skillAfter(own: readonly Seat[], others: readonly Seat[]): Skill {
  const seats = [...own, ...others];
  const rated = rate(
    seats.map(({ standing }) => [unrated(standing)]),
    {
      // From 1: the library takes a rank of 0 for none, and would break a tie for first place.
      rank: seats.map(({ score }) => 1 + seats.filter((other) => other.score > score).length),
      tau: DRIFT,
    },
  )
    .flat()
    .slice(0, own.length);
  return { mu: mean(rated.map(({ mu }) => mu)), sigma: mean(rated.map(({ sigma }) => sigma)) };
}

/** From -1 to 1: by how much the result against one opponent was better than expected. */
function surprise({ standing: mine, score }: Seat, { standing: theirs, score: theirScore }: Seat) {
  const spread = Math.hypot(mine.sigma, theirs.sigma, BETA, BETA);
  const expected = 1 / (1 + Math.exp((theirs.mu - mine.mu) / spread));
  return (score === theirScore ? 0.5 : Number(score > theirScore)) - expected;
}

function bonusAfter(bonus: number, own: readonly Seat[], others: readonly Seat[]): number {
  const all = mean(own.flatMap((seat) => others.map((other) => surprise(seat, other))));
  return bonus + BONUS_STEP * Math.abs(all) * (Math.sign(all) * MOST_BONUS - bonus);
}

function standingAfter(old: Standing, seats: readonly Seat[]): Standing {
  const own = seats.filter(({ standing }) => standing === old);
  const others = seats.filter(({ standing }) => standing !== old);
  const hasWon = own.some(({ score }) => score === Infinity);
  const proven = others.filter(
    (other) => isProven(other) && !own.some((seat) => isOutclassed(other, seat)),
  );
  const rest = others.filter((other) => !proven.includes(other));
  const skill = proven.length > 0 ? skillAfter(own, proven) : old;
  const moved = rest.length > 0 ? bonusAfter(old.bonus, own, rest) : old.bonus;
  // An expected win can add less than the drift takes, and a house bot's other seats have lost.
  const { mu, sigma } = hasWon && pointsOf(skill) < pointsOf(old) ? old : skill;
  const bonus = hasWon ? Math.max(moved, old.bonus) : moved;
  const qualifies = others.some((other) => isProven(other) || isEstablished(other));
  return {
    accountId: old.accountId,
    mu,
    sigma,
    bonus,
    rating: Math.round(pointsOf({ mu, sigma }) + bonus),
    games: old.games + 1,
    wins: old.wins + Number(hasWon),
    qualifyingGames: old.qualifyingGames + Number(qualifies),
    houseWins: old.houseWins + Number(hasWon && others.some(isHouse)),
  };
}

/** Each account's standing after a game. */
export function standingsAfter(
  finishes: readonly Finish[],
  standingOf: (accountId: string) => Standing | undefined,
): Standing[] {
  const before = new Map<string, Standing>();
  const seats = finishes.map(({ accountId, score, isWinner }): Seat => {
    const standing = before.get(accountId) ?? standingOf(accountId) ?? newcomer(accountId);
    before.set(accountId, standing);
    // The winner is first alone, whatever the scores say.
    return { standing, score: isWinner ? Infinity : score };
  });
  return [...before.values()].map((old) => standingAfter(old, seats));
}
