import { useState } from 'react';
import { reducedMotion } from '../../../ui/index.ts';
import type { EventOf, Waters } from '../fragments.ts';

export type Shot = EventOf<'ShotFired'>;

/** A shot's animation, with the board before and after it. */
export interface Salvo {
  readonly shot: Shot;
  readonly before: Waters;
  readonly after: Waters;
  readonly hasLanded: boolean;
}

/** More new shots than this, as after a lost connection, are not animated. */
const MOST_AT_ONCE = 2;
const MOST_KEPT = 6;

/**
 * Animates each new shot at these waters. Only the picture waits for a missile to land: the
 * squares' labels, and what can be picked, follow the game at once.
 */
export function useSalvos(waters: Waters, shots: readonly Shot[]) {
  const version = shots.at(-1)?.version ?? 0;
  const [seen, setSeen] = useState({ waters, version });
  const [salvos, setSalvos] = useState<readonly Salvo[]>([]);

  if (waters !== seen.waters || version !== seen.version) {
    setSeen({ waters, version });
    const fresh = shots.filter((shot) => shot.version > seen.version);
    const hasLanded = reducedMotion.matches;
    const added = fresh.map((shot) => ({ shot, before: seen.waters, after: waters, hasLanded }));
    const isLeap = version < seen.version || fresh.length > MOST_AT_ONCE;
    setSalvos(isLeap ? [] : [...salvos, ...added].slice(-MOST_KEPT));
  }

  const flying = salvos.find(({ hasLanded }) => !hasLanded);
  return {
    salvos,
    shown: flying?.before ?? waters,
    lastShot: shots.findLast((shot) => !flying || shot.version < flying.shot.version),
    land: (shot: Shot) => {
      setSalvos((all) =>
        all.map((each) =>
          each.shot.version === shot.version ? { ...each, hasLanded: true } : each,
        ),
      );
    },
  };
}
