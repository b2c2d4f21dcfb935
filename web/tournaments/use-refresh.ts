import { useInterval } from '../ui/index.ts';

/** A whole class may be asking, from one address. */
const REFRESH_MS = 4000;

/** For what `tournamentUpdated` does not carry. A hidden tab does not ask. */
export function useRefresh(refresh: () => void, isEnabled: boolean): void {
  useInterval(REFRESH_MS, () => {
    if (isEnabled && !document.hidden) refresh();
  });
}
