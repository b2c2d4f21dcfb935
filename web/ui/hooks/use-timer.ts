import { useEffect, useEffectEvent } from 'react';

/** Calls `onTimeout` after `ms`, unless that is null. A new `key` restarts the timer. */
export function useTimeout(ms: number | null, onTimeout: () => void, key?: unknown): void {
  const fire = useEffectEvent(onTimeout);
  useEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(fire, ms);
    return () => {
      clearTimeout(timer);
    };
  }, [ms, key]);
}

export function useInterval(ms: number, onTick: () => void): void {
  const fire = useEffectEvent(onTick);
  useEffect(() => {
    const timer = setInterval(fire, ms);
    return () => {
      clearInterval(timer);
    };
  }, [ms]);
}
