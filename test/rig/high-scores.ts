import { onTestFinished } from 'vitest';
import { RANGES } from '../../api/games/territory/rules/settings.ts';

/** Lets rounds with no bots count until the test ends, since a bot would cut a scripted life short. */
export function countEmptyArenas() {
  const { usual } = RANGES.bots;
  onTestFinished(() => void (RANGES.bots.usual = usual));
  RANGES.bots.usual = 0;
}
