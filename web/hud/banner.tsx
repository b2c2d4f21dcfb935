import type { ReactNode } from 'react';
import { useScrollToTop } from '../ui/hooks/use-scroll-to-top.ts';

interface Props {
  headline: ReactNode;
  detail: ReactNode;
  /** Whether the game waits for the viewer. */
  isDue?: boolean;
  /** Whether a screen reader hears it change. It hears the moves from the narrator. */
  isSpoken?: boolean;
  children: ReactNode;
}

/** What is going on in a game, above its boards. */
export function Banner({ headline, detail, isDue = false, isSpoken = false, children }: Props) {
  // Each stage of a game has its own banner.
  useScrollToTop();

  return (
    <section className={isDue ? 'banner due' : 'banner'}>
      <div role="status" aria-live={isSpoken ? 'polite' : 'off'}>
        <h1 className="one-line">{headline}</h1>
        <p>{detail}</p>
      </div>
      {children}
    </section>
  );
}
