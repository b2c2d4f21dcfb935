import { useEffect, useState } from 'react';
import { serverNow } from '../server/connection.ts';

/**
 * How many beats of `ms` have passed since an event, up to `steps`. It goes by the server's time,
 * so that a page that is opened later shows the outcome and does not play it out again.
 */
export function useStepsSince(at: string | undefined, ms: number, steps: number): number {
  const [, rerender] = useState(0);
  const age = at === undefined ? Infinity : Math.max(0, serverNow() - Date.parse(at));
  const step = Math.min(steps, Math.floor(age / ms));
  useEffect(() => {
    if (step === steps) return;
    const timer = setTimeout(
      () => {
        rerender((count) => count + 1);
      },
      ms - (age % ms),
    );
    return () => {
      clearTimeout(timer);
    };
  });
  return step;
}
