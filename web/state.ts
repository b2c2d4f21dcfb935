import { useSyncExternalStore } from 'react';

/** A value outside React that components can follow. */
export class Observable<T> {
  readonly #listeners = new Set<() => void>();

  constructor(private value: T) {}

  readonly get = () => this.value;

  set(value: T): void {
    if (value === this.value) return;
    this.value = value;
    for (const listener of this.#listeners) listener();
  }

  readonly listen = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };
}

export const useObservable = <T>(observable: Observable<T>) =>
  useSyncExternalStore(observable.listen, observable.get);
