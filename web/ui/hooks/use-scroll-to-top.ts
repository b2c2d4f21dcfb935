import { useEffect } from 'react';

/** For what appears at the top after a press that, on a phone, was far below. */
export function useScrollToTop(): void {
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
}
