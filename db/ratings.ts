import { ordinal, rate, rating as unrated } from 'openskill';
import type { Finish } from '../api/engine/table/rating.ts';
import type { Rating } from './store.ts';

/** OpenSkill holds a player's skill to be about `mu`, give or take `sigma`. */
interface Skill extends Omit<Rating, 'mode'> {
  readonly mu: number;
  readonly sigma: number;
}

/** Keeps `sigma` from shrinking for ever, so that a rating follows a bot that was improved. */
const DRIFT = 25 / 300;

const FIRST_RATING = 1000;
const POINTS_A_UNIT = 40;

const mean = (values: readonly number[]) => values.reduce((sum, n) => sum + n) / values.length;

/** Each account's skill after a game. A house bot in several seats gets the mean of their results. */
export function skillsAfter(
  finishes: readonly Finish[],
  skillOf: (accountId: string) => Skill | undefined,
): Skill[] {
  const ids = new Set(finishes.map(({ accountId }) => accountId));
  const before = new Map([...ids].map((id) => [id, skillOf(id)]));
  const rated = rate(
    finishes.map(({ accountId }) => [unrated(before.get(accountId))]),
    {
      // From 1: the library takes a rank of 0 for none, and would break a tie for first place.
      rank: finishes.map(({ score }) => 1 + finishes.filter((other) => other.score > score).length),
      tau: DRIFT,
    },
  ).flat();
  return [...before].map(([accountId, old]) => {
    const own = rated.filter((_, index) => finishes[index]?.accountId === accountId);
    const skill = { mu: mean(own.map(({ mu }) => mu)), sigma: mean(own.map(({ sigma }) => sigma)) };
    const hasWon = finishes.some((each) => each.accountId === accountId && each.isWinner);
    return {
      ...skill,
      accountId,
      rating: Math.round(FIRST_RATING + POINTS_A_UNIT * ordinal(skill)),
      games: (old?.games ?? 0) + 1,
      wins: (old?.wins ?? 0) + Number(hasWon),
    };
  });
}
