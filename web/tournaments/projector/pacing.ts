// How fast a room is shown what bots do in an instant.

/** The least time that one version of the standings is on show. */
export const STANDINGS_MS = 3000;

/** So the standings are at most 45 seconds behind, which is about one game played back. */
const MOST_WAITING = 15;

const GAME_MS = 30_000;
const [QUICKEST_STEP_MS, SLOWEST_STEP_MS] = [600, 1200];
const MOST_STEPS = 70;

/** Adds a version to those that wait to be shown. When they are too many, every other one is skipped. */
export function withWaiting<Version>(waiting: readonly Version[], latest: Version): Version[] {
  const kept =
    waiting.length < MOST_WAITING ? waiting : waiting.filter((_, index) => index % 2 > 0);
  return [...kept, latest];
}

/** A long game takes several moves at a step, since quicker steps could not be followed. */
export function paceFor(moves: number) {
  const stride = Math.max(1, Math.ceil(moves / MOST_STEPS));
  const even = (GAME_MS * stride) / Math.max(1, moves);
  return { stride, stepMs: Math.max(QUICKEST_STEP_MS, Math.min(SLOWEST_STEP_MS, even)) };
}
