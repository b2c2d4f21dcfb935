import { Watched } from './observable.ts';

interface Options {
  /** Kept for this tab alone. Otherwise all tabs of the browser share it, and follow it. */
  readonly isForTab?: boolean;
  /** Stored as it is, and not as JSON. */
  readonly isText?: boolean;
}

const storageFor = ({ isForTab }: Options) => (isForTab ? sessionStorage : localStorage);

function stored(key: string, options: Options): unknown {
  try {
    const text = storageFor(options).getItem(key);
    return options.isText || text === null ? text : JSON.parse(text);
  } catch {
    return null;
  }
}

/** A value that outlasts a reload. Where storage is blocked, it lasts as long as the page. */
export class Remembered<T> extends Watched<T> {
  constructor(
    private readonly key: `wardroom.${string}`,
    usual: T,
    private readonly options: Options = {},
  ) {
    const read = () => (stored(key, options) ?? usual) as T;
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
