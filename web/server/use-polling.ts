import { useEffect } from 'react';

const POLL_MS = 2000;

/** For what no subscription tells of. A hidden tab does not ask. */
export function usePolling(refresh: () => void, isEnabled = true): void {
  useEffect(() => {
    const timer = setInterval(() => {
      if (isEnabled && !document.hidden) refresh();
    }, POLL_MS);
    return () => {
      clearInterval(timer);
    };
  }, [isEnabled, refresh]);
}
