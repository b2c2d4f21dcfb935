import { useMemo } from 'react';
import { Persisted, useObservable } from '../../../state.ts';
import type { Placed } from '../board/cells.ts';
import type { State, Waters } from '../fragments.ts';
import { type Layout, layoutOf } from './layout.ts';

interface Draft {
  readonly key: string;
  readonly layout: Layout;
  readonly mines: readonly string[];
  /** Fleets that this draft replaces. If the server has any other, the draft is stale. */
  readonly supersedes: readonly string[];
}

const MOST_DRAFTS = 5;
const MOST_SUPERSEDED = 30;

const drafts = new Persisted<readonly Draft[]>('wardroom.drafts', []);

const keyOf = (ships: readonly Placed[], mines: readonly string[]) =>
  [...ships.map(({ name, cells }) => `${name} ${cells.toSorted().join()}`), ...mines].sort().join();

/** A half-placed fleet, which outlasts a reload and is the same in all tabs. */
export function useDraft(gameId: string, state: State, mine: Waters) {
  const key = `${gameId} ${mine.seat} ${state.level}`;
  const onServer = keyOf(mine.ships, mine.mines);
  const served = useMemo(() => layoutOf(state, mine.ships), [state, mine.ships]);
  const draft = useObservable(drafts).find(
    (each) => each.key === key && each.supersedes.includes(onServer),
  );
  const others = () => drafts.get().filter((each) => each.key !== key);

  return {
    layout: draft?.layout ?? served,
    mines: draft?.mines ?? mine.mines,

    save: (layout: Layout, mines: readonly string[]) => {
      const whole = layout.held === null ? [keyOf(layout.ships, mines)] : [];
      const known = [...(draft?.supersedes ?? []).slice(-MOST_SUPERSEDED), onServer, ...whole];
      const saved = { key, layout, mines, supersedes: [...new Set(known)] };
      drafts.set([...others(), saved].slice(-MOST_DRAFTS));
    },

    discard: () => {
      drafts.set(others());
    },
  };
}
