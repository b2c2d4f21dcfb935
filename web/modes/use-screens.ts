import { useEffect } from 'react';
import { useObservable, Observable } from '../state/observable.ts';
import type { Game } from '../play/game.ts';
import type { Screens } from './mode.ts';
import { modes } from './registry.ts';

const loaded = new Observable<Partial<Record<Game['mode'], Screens | Error>>>({});

export function loadScreens(mode: Game['mode']): void {
  if (loaded.get()[mode]) return;
  void modes[mode]
    .load()
    .then(
      ({ screens }) => screens,
      (cause: unknown) => new Error(`${modes[mode].title} could not be loaded.`, { cause }),
    )
    .then((outcome) => {
      loaded.set({ ...loaded.get(), [mode]: outcome });
    });
}

/** A game's own code, once it is here. `React.lazy` would hold a loading screen for 300 ms. */
export function useScreens(mode: Game['mode'] | undefined): Screens | undefined {
  const all = useObservable(loaded);
  useEffect(() => {
    if (mode) loadScreens(mode);
  }, [mode]);
  const screens = mode && all[mode];
  if (screens instanceof Error) throw screens;
  return screens;
}
