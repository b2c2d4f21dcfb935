// Where someone is on a page is kept in its entry of the browser's history, so Back returns to it.
import { useState } from 'react';

export const historyState = () => (history.state ?? {}) as Record<string, unknown>;

export function keepInHistory(key: string, value: unknown): void {
  history.replaceState({ ...historyState(), [key]: value }, '');
}

/** As `useState`. `key` must be the only one of its name on the page. */
export function useHistoryValue<T>(key: string, initial: T) {
  const [value, setValue] = useState(() => (historyState()[key] ?? initial) as T);
  function set(next: T) {
    keepInHistory(key, next);
    setValue(next);
  }
  return [value, set] as const;
}

/** Whether more of a list was asked for, and a function that asks. */
export function useShowMore(key: string) {
  const [wantsMore, set] = useHistoryValue(key, false);
  function showMore() {
    set(true);
  }
  return [wantsMore, showMore] as const;
}
