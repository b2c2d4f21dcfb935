import { useEffect } from 'react';
import { historyState, keepInHistory } from './use-history-value.ts';

/** How long a page may take to grow back to its length. */
const RESTORE_MS = 3000;

/** Starts a new page at its top. Back returns to where the page was when its link was clicked. */
export function useScrollRestoration(): void {
  useEffect(() => {
    const top = Number(historyState().scrollY ?? 0);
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
        if (target instanceof Element && target.closest('a')) keepInHistory('scrollY', scrollY);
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
