import { useReducer } from 'react';
import { serverNow } from '../server/index.ts';
import { useTimeout } from '../ui/index.ts';

/**
 * How many steps of `ms` have passed since an event, up to `steps`. It uses the server's time, so
 * that a page opened later does not repeat the animation.
 */
export function useStepsSince(at: string | undefined, ms: number, steps: number): number {
  const [renders, rerender] = useReducer((count) => count + 1, 0);
  const age = at === undefined ? Infinity : Math.max(0, serverNow() - Date.parse(at));
  const step = Math.min(steps, Math.floor(age / ms));
  useTimeout(step === steps ? null : ms - (age % ms), rerender, renders);
  return step;
}
