import { useEffect } from 'react';
import { useWatched, Watched } from '../state/observable.ts';
import type { Game } from '../play/game.ts';
import type { Play } from './mode.ts';
import { modes } from './registry.ts';

const loaded = new Watched<Partial<Record<Game['mode'], Play | Error>>>({});

export function loadPlay(mode: Game['mode']): void {
  if (loaded.get()[mode]) return;
  void modes[mode]
    .load()
    .then(
      ({ play }) => play,
      (cause: unknown) => new Error(`${modes[mode].title} could not be loaded.`, { cause }),
    )
    .then((outcome) => {
      loaded.set({ ...loaded.get(), [mode]: outcome });
    });
}

/** A game's own code, once it is here. `React.lazy` would hold a loading screen for 300 ms. */
export function usePlay(mode: Game['mode'] | undefined): Play | undefined {
  const all = useWatched(loaded);
  useEffect(() => {
    if (mode) loadPlay(mode);
  }, [mode]);
  const play = mode && all[mode];
  if (play instanceof Error) throw play;
  return play;
}
