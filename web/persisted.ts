import { Observable } from './state.ts';

interface Options {
  /** Kept for this tab alone. Otherwise all tabs of the browser share it, and follow it. */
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
      // The page still has it.
    }
    super.set(value);
  }
}
