import { useSyncExternalStore } from 'react';

/** A value outside React that components can subscribe to. */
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

interface Options {
  /** Uses sessionStorage. Otherwise all tabs share the value and see it change. */
  readonly perTab?: boolean;
  /** Stored as it is, and not as JSON. */
  readonly isText?: boolean;
}

const storageFor = ({ perTab }: Options) => (perTab ? sessionStorage : localStorage);

function stored(key: string, options: Options): unknown {
  try {
    const text = storageFor(options).getItem(key);
    return options.isText || text === null ? text : JSON.parse(text);
  } catch {
    return null;
  }
}

/** A value that outlasts a reload. Where storage is blocked, it lasts as long as the page. */
export class Persisted<T> extends Observable<T> {
  constructor(
    private readonly key: `wardroom.${string}`,
    fallback: T,
    private readonly options: Options = {},
  ) {
    const read = () => (stored(key, options) ?? fallback) as T;
    super(read());
    addEventListener('storage', (event) => {
      if (event.key === key || event.key === null) super.set(read());
    });
  }

  override set(value: T): void {
    try {
      const storage = storageFor(this.options);
      if (value === null) storage.removeItem(this.key);
      else storage.setItem(this.key, this.options.isText ? String(value) : JSON.stringify(value));
    } catch {
      // Storage is blocked, so the value is kept in memory only.
    }
    super.set(value);
  }
}
