import { useEffect } from 'react';
import { Observable, useObservable } from '../state.ts';
import type { Mode, Screens } from './mode.ts';

const loaded = new Observable<Partial<Record<string, Screens | Error>>>({});

export function loadScreens({ name, title, load }: Mode): void {
  if (loaded.get()[name]) return;
  void load()
    .then(
      ({ screens }) => screens,
      (cause: unknown) => new Error(`${title} could not be loaded.`, { cause }),
    )
    .then((outcome) => {
      loaded.set({ ...loaded.get(), [name]: outcome });
    });
}

/** A game's screens, once loaded. `React.lazy` would hold a loading screen for 300 ms. */
export function useScreens(mode: Mode | null): Screens | undefined {
  const screens = useObservable(loaded)[mode?.name ?? ''];
  useEffect(() => {
    if (mode) loadScreens(mode);
  }, [mode]);
  if (screens instanceof Error) throw screens;
  return screens;
}
