// Calls the author's functions, and checks what they return. The rules, the search and the checks
// of `wardroom check-game` all go through here.
import type { LegalMove } from '../notation.ts';
import { Refusal } from '../refusal.ts';
import type { Seat, Viewpoint } from '../vocabulary.ts';
import { BadFunction, badReturn } from './errors.ts';
import { type PluginGame, sentenceIn } from './game.ts';
import { isList, isObject, type Json, jsonCopy } from './json.ts';
import type { Random } from './random.ts';

export interface Outcome {
  /** Null in a draw. */
  readonly winner: Seat | null;
  readonly scores: Readonly<Record<Seat, number>> | null;
}

interface MoveContext {
  readonly seat: Seat;
  readonly random: Random;
}

export function firstState(
  game: PluginGame,
  seats: readonly Seat[],
  settings: Json,
  random: Random,
) {
  const state = game.setup({ seats: [...seats], settings, random });
  if (typeof state === 'object' && state !== null) return jsonCopy(state, 'state', 'setup');
  throw badReturn('setup', state, 'an object, which the moves then change');
}

export function legalMovesIn(game: PluginGame, state: Json, seat: Seat): LegalMove[] {
  const legalMoves: LegalMove[] = [];
  for (const [move, { legal }] of game.moves) {
    const inputs = legal(state, { seat });
    if (!isList(inputs) || !inputs.every(isObject)) {
      const wanted = 'a list of inputs: [] for none, [{}] for a move that takes no input';
      throw badReturn(`moves.${move}.legal`, inputs, wanted);
    }
    for (const input of inputs) legalMoves.push({ move, input });
  }
  return legalMoves;
}

/** An input that `legal` listed, as `play` is given it. */
export function parsedInput(game: PluginGame, { move, input }: LegalMove): object {
  const parsed = game.moves.get(move)?.parse(input);
  if (parsed && !(parsed instanceof Refusal)) return parsed;
  throw badReturn(`moves.${move}.legal`, input, `inputs that fit (${parsed?.message ?? ''})`);
}

/**
 * Plays a move whose input has been parsed, and spoils `draft`. The result is a new copy, since
 * `play` may have put one object in two places, or one of its module's constants in the state.
 */
function playOn(
  game: PluginGame,
  draft: Json,
  { move, input }: LegalMove,
  context: MoveContext,
): Json | Refusal {
  const returned = game.moves.get(move)?.play(draft, input, context);
  const sentence = sentenceIn(returned);
  if (sentence !== undefined) return new Refusal('ILLEGAL_MOVE', sentence);
  if (returned instanceof Promise) {
    returned.catch(() => undefined);
    throw new BadFunction(
      `moves.${move}.play`,
      'is async; it must change the state before it returns',
    );
  }
  return jsonCopy(draft, 'state', `moves.${move}.play`);
}

/** Plays a move on a copy of the state. Its input has been parsed. */
export const stateAfter = (game: PluginGame, state: Json, move: LegalMove, context: MoveContext) =>
  playOn(game, jsonCopy(state, 'state'), move, context);

/** For a move that `legal` listed, which `play` must therefore take. It spoils `draft`. */
export function playLegalOn(
  game: PluginGame,
  draft: Json,
  legal: LegalMove,
  context: MoveContext,
): Json {
  const after = playOn(game, draft, { move: legal.move, input: parsedInput(game, legal) }, context);
  if (!(after instanceof Refusal)) return after;
  const problem = `refused ${JSON.stringify(legal.input)}, which legal lists: ${after.message}`;
  throw new BadFunction(`moves.${legal.move}.play`, problem.replace(/\.$/, ''));
}

/** Null while the game goes on. */
export function outcomeOf(game: PluginGame, state: Json, seats: readonly Seat[]): Outcome | null {
  const result = game.result(state);
  if (result == null) return null;
  const { winner, draw, scores } = isObject(result) ? result : {};
  if (isObject(scores) && seats.every((seat) => Number.isFinite(scores[seat]))) {
    const scoreOf = (seat: Seat) => (scores[seat] as number) + 0;
    const top = Math.max(...seats.map(scoreOf));
    const [first, second] = seats.filter((seat) => scoreOf(seat) === top);
    return {
      winner: second === undefined ? (first ?? null) : null,
      scores: Object.fromEntries(seats.map((seat) => [seat, scoreOf(seat)])),
    };
  }
  if (!scores && seats.includes(winner as Seat)) return { winner: winner as Seat, scores: null };
  if (!scores && draw === true) return { winner: null, scores: null };
  const forms = 'null, { winner: seat }, { draw: true }, or { scores } with a number for each seat';
  throw badReturn('result', result, `${forms}. The seats are ${seats.join(', ')}`);
}

/** In the order of their seats. `mover` made the last move; it is 0 before the first. */
export function seatsToAct(game: PluginGame, state: Json, seats: readonly Seat[], mover: Seat) {
  if (!game.toAct) return [seats.find((seat) => seat > mover) ?? seats[0] ?? mover];
  const toAct = game.toAct(state);
  if (isList(toAct) && toAct.length > 0 && toAct.every((seat) => seats.includes(seat as Seat))) {
    return seats.filter((seat) => toAct.includes(seat));
  }
  const wanted = `a list of one or more of the seats ${seats.join(', ')}, until result ends the game`;
  throw badReturn('toAct', toAct, wanted);
}

export const seenBy = (game: PluginGame, state: Json, seat: Viewpoint): Json =>
  game.view ? jsonCopy(game.view(state, seat), 'view') : state;
