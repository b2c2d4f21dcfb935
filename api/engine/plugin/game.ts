import type { Mode } from '../game-type.ts';
import type { LegalMove } from '../notation.ts';
import type { Refusal } from '../refusal.ts';
import type { BotLevel } from '../table/facts.ts';
import type { Seat, Viewpoint } from '../vocabulary.ts';
import type { Json, JsonObject } from './json.ts';
import type { Random } from './random.ts';

/** A registered symbol, since an author's tests may load another copy of this module. */
const REFUSED = Symbol.for('wardroom.refused');

export interface Refused {
  readonly [REFUSED]: string;
}

/** What `play` returns to turn a move down. The player is told the sentence, and nothing changes. */
export const refuse = (sentence: string): Refused => ({ [REFUSED]: sentence });

export const sentenceIn = (returned: unknown) => (returned as Partial<Refused> | null)?.[REFUSED];

export interface PluginMove {
  /** Checks an input, and fills in its defaults. */
  readonly parse: (input: unknown) => object | Refusal;
  /** Whether everyone may know which move was made, and with what input. */
  readonly isPublic: boolean;
  readonly legal: (state: Json, context: { seat: Seat }) => unknown;
  readonly play: (state: Json, input: object, context: { seat: Seat; random: Random }) => unknown;
}

export interface BotTurn {
  readonly view: Json;
  readonly seat: Seat;
  readonly legalMoves: readonly LegalMove[];
}

/**
 * A plug-in's definition once its shape is checked. What the author's functions return is unknown
 * until it is checked too.
 */
export interface PluginGame {
  readonly mode: Mode;
  readonly title: string;
  readonly players: { readonly min: number; readonly max: number };
  readonly turnSeconds: number;
  readonly parseSettings: (asked: unknown) => JsonObject | Refusal;
  readonly setup: (context: { seats: Seat[]; settings: Json; random: Random }) => unknown;
  readonly moves: ReadonlyMap<string, PluginMove>;
  readonly result: (state: Json) => unknown;
  readonly toAct?: (state: Json) => unknown;
  readonly view?: (state: Json, seat: Viewpoint) => unknown;
  readonly text?: (view: Json) => unknown;
  readonly board?: (view: Json, seat: Viewpoint) => unknown;
  readonly guess?: (view: Json, seat: Seat, random: Random) => unknown;
  /** Makes a call that may never return, and throws if it takes long. Only a server sets this. */
  readonly withTimeout?: <Result>(call: () => Result) => Result;
  readonly bots: Partial<Record<BotLevel, (turn: BotTurn & { random: Random }) => unknown>>;
}
