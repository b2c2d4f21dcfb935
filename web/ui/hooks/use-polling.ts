import { useInterval } from './use-timer.ts';

const POLL_MS = 2000;

/** For data that has no subscription. A hidden tab does not poll. */
export function usePolling(refresh: () => void, isEnabled = true): void {
  useInterval(POLL_MS, () => {
    if (isEnabled && !document.hidden) refresh();
  });
}
