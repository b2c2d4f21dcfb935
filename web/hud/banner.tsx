import { createContext, type ReactNode, use } from 'react';
import { Names, useScrollToTop } from '../ui/index.ts';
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

/** The players whom each game's banner shows as offline. */
export const OfflinePlayers = createContext<readonly { username: string }[]>([]);

function Offline() {
  const players = use(OfflinePlayers);
  return (
    <div className="offline-players" aria-live="polite">
      {players.length > 0 && (
        <span className="one-line">
          <span className="name">
            <Names of={players} />
          </span>
          {players.length > 1 ? ' are offline' : ' is offline'}
        </span>
      )}
    </div>
  );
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
      <Offline />
    </section>
  );
}
