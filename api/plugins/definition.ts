// What the author of a game writes. docs/define-game.md is the manual.
import type { z } from 'zod';
import type { Refused } from '../engine/plugin/game.ts';
import type { Random } from '../engine/plugin/random.ts';

/** A player's number at the table, from 1. */
export type Seat = number;

type Nothing = Record<string, never>;

type Given<Schema> = Schema extends z.ZodObject ? z.input<Schema> : Nothing;
type Parsed<Schema> = Schema extends z.ZodObject ? z.output<Schema> : Nothing;

/**
 * TypeScript takes `['left', 'right']` for strings of any kind, and would want an `as const` wherever
 * `legal` lists the values of an enum. `check-game` finds those that do not fit.
 */
type Widened<Value> = Value extends string
  ? string
  : Value extends number
    ? number
    : Value extends boolean
      ? boolean
      : Value extends readonly (infer Item)[]
        ? readonly Widened<Item>[]
        : Value extends object
          ? { [Key in keyof Value]: Widened<Value[Key]> }
          : Value;

export interface Move<State, Input> {
  /** A Zod object. Input that does not fit it is `BAD_INPUT`. */
  input?: Input & z.ZodObject;
  /** Shown in the API's documentation. */
  description?: string;
  /** In a game that has `view`, lets everyone see that this move was made, and with what input. */
  isPublic?: boolean;
  /** The inputs that this seat may send now; `[{}]` for a move that takes none. */
  legal(state: NoInfer<State>, context: { seat: Seat }): readonly NoInfer<Widened<Given<Input>>>[];
  /** Changes the state, or returns `refuse(sentence)`, which changes nothing. */
  play(
    state: NoInfer<State>,
    input: NoInfer<Parsed<Input>>,
    context: { seat: Seat; random: Random },
    // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most paths return nothing
  ): Refused | void;
}

export type LegalMove<Inputs = Record<string, z.ZodObject>> = {
  [Name in keyof Inputs]: { move: Name; input: Given<Inputs[Name]> };
}[keyof Inputs];

export type Result =
  | { winner: Seat }
  | { draw: boolean }
  /** The highest wins, and a tie at the top is a draw. */
  | { scores: Record<Seat, number> };

export interface Cell {
  label?: string | number | null | undefined;
  /** Whose piece is on it. It is drawn in that seat's color. */
  seat?: Seat | null | undefined;
  /** What pressing it plays, while that is legal. */
  move?: { move: string; input?: object } | null | undefined;
}

export type Bot<View, Inputs> = (turn: {
  view: View;
  seat: Seat;
  legalMoves: LegalMove<Inputs>[];
  random: Random;
}) => LegalMove<Inputs> | undefined;

export interface Definition<State, Inputs, View, Settings> {
  /** In lower case, with hyphens: `connect-four` gives the mode `CONNECT_FOUR`. */
  name: string;
  title: string;
  /** One line, for the game's tile and the API's documentation. */
  description?: string;
  players: number | { min: number; max: number };
  /** A Zod object whose fields all have defaults. */
  settings?: Settings;
  /** The first state, which is plain JSON. `seats` are those that play, and may have gaps. */
  setup(context: { seats: Seat[]; settings: NoInfer<Parsed<Settings>>; random: Random }): State;
  moves: { [Name in keyof Inputs]: Move<State, Inputs[Name]> };
  /** `null` while the game goes on. */
  result(state: NoInfer<State>): Result | null | undefined;
  /** The seats that may move now. Without it, seats take one move each, in order. */
  toAct?(state: NoInfer<State>): readonly Seat[];
  /** What a seat sees; `seat` is null for a spectator. Without it, the whole state is public. */
  view?(state: NoInfer<State>, seat: Seat | null): View;
  /** How to play, as Markdown. */
  rules?: string;
  /** The position for a terminal. */
  text?(view: NoInfer<View>): string;
  /** Rows of cells, which the web client draws as a grid. */
  board?(view: NoInfer<View>, seat: Seat | null): readonly (readonly (Cell | null)[])[];
  /** The path, from this file, of an ES module that draws the game in the browser. */
  screen?: string;
  /** A whole state that fits this view. It lets the house bots search a game that has `view`. */
  guess?(view: NoInfer<View>, seat: Seat, random: Random): NoInfer<State>;
  bots?: Partial<Record<'easy' | 'medium' | 'hard', Bot<NoInfer<View>, NoInfer<Inputs>>>>;
  /** The time for a turn; 60 unless set. */
  turnSeconds?: number;
}

/** Gives the definition back as it is, with the types of its functions worked out. */
export function defineGame<State extends object, Inputs, View = State, Settings = undefined>(
  definition: Definition<State, Inputs, View, Settings>,
): Definition<State, Inputs, View, Settings> {
  return definition;
}
