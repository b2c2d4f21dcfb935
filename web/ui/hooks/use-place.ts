// Where someone is on a page is kept in its entry of the browser's history, so Back returns to it.
import { useEffect, useState } from 'react';

/** How long a page may take to grow back to its length. */
const RESTORE_MS = 3000;

const entry = () => (history.state ?? {}) as Record<string, unknown>;

function keep(key: string, value: unknown): void {
  history.replaceState({ ...entry(), [key]: value }, '');
}

/** As `useState`. `key` must be the only one of its name on the page. */
export function useHistoryValue<T>(key: string, initial: T) {
  const [value, setValue] = useState(() => (entry()[key] ?? initial) as T);
  function set(next: T) {
    keep(key, next);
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

/** Starts a new page at its top, and one that is returned to where a link was followed from it. */
export function useScrollPlace(): void {
  useEffect(() => {
    const top = Number(entry().scrollY ?? 0);
    const restore = () => {
      scrollTo(0, top);
    };
    restore();
    const growth = new ResizeObserver(restore);
    if (top > 0) growth.observe(document.body);
    const stopRestoring = () => {
      growth.disconnect();
    };
    const timer = setTimeout(stopRestoring, RESTORE_MS);

    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    for (const type of ['wheel', 'pointerdown', 'keydown']) {
      addEventListener(type, stopRestoring, options);
    }
    addEventListener(
      'click',
      ({ target }) => {
        if (target instanceof Element && target.closest('a')) keep('scrollY', scrollY);
      },
      options,
    );
    return () => {
      clearTimeout(timer);
      stopRestoring();
      listening.abort();
    };
  }, []);
}
