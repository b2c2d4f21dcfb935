import { type ReactNode, useEffect } from 'react';
import { useTopOfPage } from '../frame/use-top-of-page.ts';

interface Props {
  headline: ReactNode;
  detail: ReactNode;
  /** Whether the game waits for the viewer. */
  isDue?: boolean;
  children: ReactNode;
}

/** What is going on in a game, above its boards. */
export function Banner({ headline, detail, isDue = false, children }: Props) {
  useEffect(() => {
    if (isDue) document.title = 'Your turn · Wardroom';
    return () => {
      document.title = 'Wardroom';
    };
  }, [isDue]);
  // Each stage of a game has its own banner.
  useTopOfPage();

  return (
    <section className={isDue ? 'banner due' : 'banner'}>
      <div role="status">
        <h1 className="one-line">{headline}</h1>
        <p>{detail}</p>
      </div>
      {children}
    </section>
  );
}
