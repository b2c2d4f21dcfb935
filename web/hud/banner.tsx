import type { ReactNode } from 'react';
import { useScrollToTop } from '../ui/index.ts';
import { Countdown } from './countdown.tsx';

interface Props {
  headline: ReactNode;
  detail: ReactNode;
  /** Whether the game waits for the viewer. */
  isDue?: boolean;
  /** Whether screen readers announce its changes. They get the moves from `Announcer`. */
  isSpoken?: boolean;
  deadline?: string | null;
  children?: ReactNode;
}

export function Banner({ headline, detail, isDue, isSpoken, deadline, children }: Props) {
  // Each stage of a game mounts a new banner, so each starts at the top.
  useScrollToTop();

  return (
    <section className={isDue ? 'banner due' : 'banner'}>
      <div role="status" aria-live={isSpoken ? 'polite' : 'off'}>
        <h1 className="one-line">{headline}</h1>
        <p>{detail}</p>
      </div>
      {deadline && <Countdown deadline={deadline} />}
      {children}
    </section>
  );
}
