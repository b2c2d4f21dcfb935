import { useState } from 'react';
import { useTimeout } from '../../ui/index.ts';
import type { Tournament } from '../tournament.ts';
import { STANDINGS_MS, withWaiting } from './pacing.ts';

/** The tournament as the room sees it: while it runs, each version stays long enough to be read. */
export function usePaced(latest: Tournament): Tournament {
  const [state, setState] = useState({
    received: latest,
    shown: latest,
    waiting: [] as Tournament[],
    isRead: false,
  });
  const { received, shown, waiting, isRead } = state;
  const [next, ...later] = waiting;

  if (latest !== received) {
    const isPaced = shown.status === 'RUNNING' && latest.status !== 'CANCELLED';
    const queued = { ...state, received: latest, waiting: withWaiting(waiting, latest) };
    setState(isPaced ? queued : { received: latest, shown: latest, waiting: [], isRead: false });
  } else if (next && isRead) setState({ received, shown: next, waiting: later, isRead: false });

  const markRead = () => {
    setState((current) => ({ ...current, isRead: true }));
  };
  useTimeout(STANDINGS_MS, markRead, shown);
  return shown;
}
