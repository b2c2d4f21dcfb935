import { useEffect, useState } from 'react';
import { serverNow } from '../server/connection.ts';

/**
 * How many beats of `ms` have passed since an event, up to `beats`. It goes by the server's time,
 * so that a page that is opened later shows the outcome and does not play it out again.
 */
export function useBeat(at: string | undefined, ms: number, beats: number): number {
  const [, setWakings] = useState(0);
  const age = at === undefined ? Infinity : Math.max(0, serverNow() - Date.parse(at));
  const beat = Math.min(beats, Math.floor(age / ms));
  useEffect(() => {
    if (beat === beats) return;
    const timer = setTimeout(
      () => {
        setWakings((count) => count + 1);
      },
      ms - (age % ms),
    );
    return () => {
      clearTimeout(timer);
    };
  });
  return beat;
}
