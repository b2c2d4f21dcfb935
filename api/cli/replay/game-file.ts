import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { z } from 'zod';
import type { GameType } from '../../engine/game-type.ts';
import { inert, quoted } from '../../engine/refusal.ts';
import { Failure } from '../failure.ts';
import { faultOf, Summary, WholeLine } from './line-shape.ts';
import { type RestoredGame, restore } from './restore.ts';

export interface ListedGame extends z.output<typeof Summary> {
  /** From 1. */
  readonly line: number;
}

const SOURCES = 'give a file from `wardroom arena --out`, or from /export/games.jsonl';

/** Throws a Failure whose message is the end of a sentence about the line. */
function parsed<Shape extends z.ZodType>(shape: Shape, bytes: Buffer): z.output<Shape> {
  let json: unknown;
  try {
    // With `stream`, a line that ends within a character counts as cut off. A byte order mark is dropped.
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true }));
  } catch (error) {
    throw new Failure(
      error instanceof SyntaxError
        ? 'is not whole JSON; it may be cut off, or have been laid out over several lines'
        : 'is not UTF-8; save it as that',
    );
  }
  const { data, error } = shape.safeParse(json);
  if (error) throw new Failure(faultOf(error));
  return data;
}

/** Each as bytes, so that one which is cut off within a character spoils no other. */
async function* linesOf(path: string) {
  try {
    const input = createReadStream(path, 'latin1');
    for await (const text of createInterface({ input, crlfDelay: Infinity })) {
      yield Buffer.from(text, 'latin1');
    }
  } catch (error) {
    const { code = 'unreadable' } = error as NodeJS.ErrnoException;
    throw new Failure(`Cannot read ${inert(path)} (${code}); ${SOURCES}.`);
  }
}

/** A file's games as they were when it was read, since the next run of the arena may write over it. */
export class GameFile {
  readonly listed: ListedGame[] = [];
  /** By line: its game compressed, or why it has none. */
  readonly #lines = new Map<number, { type: GameType; packed: Buffer } | string>();

  private constructor(
    readonly path: string,
    private readonly types: readonly GameType[],
  ) {}

  /** Throws a Failure if none of its lines is a game. */
  static async read(path: string, types: readonly GameType[]): Promise<GameFile> {
    const file = new GameFile(path, types);
    let line = 0;
    for await (const bytes of linesOf(path)) file.#add(++line, bytes);
    if (file.listed.length > 0) return file;
    const [fault = `It is empty; ${SOURCES}.`] = file.faults;
    throw new Failure(`${inert(path)} has no game to show. ${fault}`);
  }

  /** A sentence for each line that is neither empty nor listed. */
  get faults(): string[] {
    return [...this.#lines.values()].filter((each) => typeof each === 'string');
  }

  /** Throws a Failure that says why a game cannot be shown. */
  gameAt(line: number): RestoredGame {
    const found = this.#lines.get(line);
    if (typeof found === 'string') throw new Failure(found);
    if (!found) {
      const last = this.listed.at(-1)?.line ?? 0;
      throw new Failure(`Line ${line} has no game; the file's last game is on line ${last}.`);
    }
    try {
      const bytes = inflateRawSync(found.packed);
      if (parsed(Summary, bytes).result.reason === 'FORFEITED') {
        throw new Failure('is a forfeit, so no game took place');
      }
      return restore(found.type, line, parsed(WholeLine, bytes));
    } catch (error) {
      throw new Failure(sentenceAbout(line, error));
    }
  }

  #add(line: number, bytes: Buffer): void {
    if (bytes.toString().trim() === '') return;
    try {
      const summary = parsed(Summary, bytes);
      const type = this.types.find(({ mode }) => mode === summary.mode);
      if (!type)
        throw new Failure(`is a game of ${quoted(summary.mode)}; give its file with --game`);
      // zlib's result is a slice of a larger buffer, which a copy lets go of.
      const packed = Buffer.from(deflateRawSync(bytes, { level: 1 }));
      this.#lines.set(line, { type, packed });
      this.listed.push({ line, ...summary });
    } catch (error) {
      this.#lines.set(line, sentenceAbout(line, error));
    }
  }
}

/** Rules trust their facts, so those of a damaged line can make them throw anything. */
function sentenceAbout(line: number, error: unknown): string {
  const fault =
    error instanceof Failure
      ? error.message
      : `has settings or events that its rules cannot follow (${String(error)})`;
  return inert(`Line ${line} ${fault}.`);
}
