import { useEffect } from 'react';

/** Scrolls up on mount: on a phone, the button that led here may have been far down the page. */
export function useScrollToTop(): void {
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
}
