import { useEffect, useState } from 'react';
import { reducedMotion } from '../../../ui/index.ts';
import type { Update } from '../fragments.ts';
import { FLIGHT_MS } from './flight.tsx';

const lastShotIn = ({ events }: Update) =>
  events.findLast(({ __typename }) => __typename === 'ShotFired')?.version ?? 0;

/** The game as it stood before the shots that are still in the air. Words must tell no more than this. */
export function useLanded({ game, events }: Update): Update {
  const [landed, setLanded] = useState({ game, events });
  const isFlying = lastShotIn({ game, events }) > lastShotIn(landed) && !reducedMotion.matches;
  if (!isFlying && landed.game !== game) setLanded({ game, events });

  // The timer is not cleared by the next shot, or a quick exchange would never be told.
  useEffect(() => {
    setTimeout(() => {
      setLanded((known) => (known.game.version < game.version ? { game, events } : known));
    }, FLIGHT_MS);
  }, [game, events]);

  return isFlying ? landed : { game, events };
}
