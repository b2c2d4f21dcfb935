// SQLite goes on writing to a file that was deleted, and into one that was overwritten. The offsets
// here are those of https://sqlite.org/fileformat.html and https://sqlite.org/walformat.html.
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';

const DATABASE_HEADER_BYTES = 100;
const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;

/** A file as it was opened, whatever its name leads to now. */
class OpenFile {
  readonly #descriptor: number;
  readonly #identity: string;

  constructor(readonly path: string) {
    this.#descriptor = openSync(path, 'r');
    const { dev, ino } = fstatSync(this.#descriptor, { bigint: true });
    this.#identity = `${dev} ${ino}`;
  }

  get size(): number {
    return fstatSync(this.#descriptor).size;
  }

  get isInPlace(): boolean {
    try {
      const { dev, ino } = statSync(this.path, { bigint: true });
      return `${dev} ${ino}` === this.#identity;
    } catch (error) {
      // Any other error says that the name cannot be looked up, and not that the file is gone.
      return !['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
    }
  }

  read(offset: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.#descriptor, bytes, 0, length, offset);
    return bytes;
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}

export interface Damage {
  /** What happened, as a clause that names the file. */
  readonly what: string;
  /** Whether the open connections still read what they wrote, though a name was taken away. */
  readonly isDataIntact: boolean;
}

/** Finds out whether a database in WAL mode, or its log, was deleted, replaced or overwritten. */
export class FileCheck {
  readonly database: OpenFile;
  readonly log: OpenFile;
  /** SQLite's index of the log, which every process that has the database open shares. */
  readonly index: OpenFile;
  #last = { checkpoint: '', fingerprint: '' };

  constructor(file: string) {
    this.database = new OpenFile(file);
    this.log = new OpenFile(`${file}-wal`);
    this.index = new OpenFile(`${file}-shm`);
  }

  /** Null while all is well. */
  damage(): Damage | null {
    const overwritten = this.#overwritten();
    if (overwritten) return { what: `${overwritten.path} was overwritten`, isDataIntact: false };
    const gone = [this.database, this.log, this.index].find(({ isInPlace }) => !isInPlace);
    return gone ? { what: `${gone.path} was deleted or replaced`, isDataIntact: true } : null;
  }

  /** Only after the connections: closing any descriptor drops the process's locks on its file. */
  close(): void {
    for (const file of [this.database, this.log, this.index]) file.close();
  }

  /** Any process may write to the log and copy it into the database, but the index then shows it. */
  #overwritten(): OpenFile | null {
    const { database, log } = this;
    const before = this.#readIndex();
    const fingerprint = `${database.size} ${database.read(0, DATABASE_HEADER_BYTES).toString('hex')}`;
    const [logBytes, logSalt] = [log.size, log.read(16, 8).toString('hex')];
    const { checkpoint, isCopying, salt, frames, pageBytes } = this.#readIndex();
    if (checkpoint !== before.checkpoint || frames !== before.frames) return null;

    const neededBytes = LOG_HEADER_BYTES + frames * (FRAME_HEADER_BYTES + pageBytes);
    if (frames > 0 && (logBytes < neededBytes || logSalt !== salt)) return log;
    const last = this.#last;
    if (checkpoint === last.checkpoint && !isCopying && fingerprint !== last.fingerprint) {
      return database;
    }
    this.#last = { checkpoint, fingerprint };
    return null;
  }

  #readIndex() {
    // Apart, since Windows forbids reading the bytes between them, which SQLite locks.
    const [header, tail] = [this.index.read(0, 100), this.index.read(128, 4)];
    const [copied, toCopy] = [header.readUInt32LE(96), tail.readUInt32LE(0)];
    const salt = header.toString('hex', 32, 40);
    return {
      salt,
      frames: header.readUInt32LE(16),
      pageBytes: header.readUInt16LE(14),
      isCopying: copied < toCopy,
      checkpoint: `${salt} ${copied} ${toCopy}`,
    };
  }
}
