import type { LegalMove, Notation } from '../notation.ts';
import type { TurnPassed } from '../table/facts.ts';
import type { Seat, Viewpoint } from '../vocabulary.ts';
import { type BoardCell, boardAsText, checkedBoard } from './board.ts';
import { badReturn } from './errors.ts';
import type { PluginGame } from './game.ts';
import { frozen, type Json, jsonCopy, type JsonObject } from './json.ts';
import type { Fact, Position } from './position.ts';
import { legalMovesIn, seenBy } from './step.ts';

/** The author's functions run only when their part is asked for, so lists of games never call them. */
export interface PluginView {
  readonly type: 'PluginState';
  readonly seat: Viewpoint;
  readonly seats: readonly Seat[];
  readonly toAct: readonly Seat[];
  readonly settings: JsonObject;
  readonly json: () => Json;
  readonly text: () => string;
  readonly board: () => BoardCell[][] | null;
  readonly legalMoves: () => LegalMove[];
}

export interface MovePlayedView {
  readonly type: 'MovePlayed';
  readonly seat: Seat;
  readonly move: string | null;
  readonly input: object | null;
}

export function view(game: PluginGame, position: Position, seat: Viewpoint): PluginView {
  const { state, seats, toAct, settings } = position;
  let seen: Json | undefined;
  const json = () => (seen ??= state ? frozen(seenBy(game, state, seat)) : {});
  const board = () => (state && game.board ? checkedBoard(game.board(json(), seat)) : null);
  return {
    type: 'PluginState',
    seat,
    seats,
    toAct,
    settings: settings.own,
    json,
    board,
    text() {
      if (!state) return 'The game has not started.';
      const cells = game.text ? null : board();
      if (cells) return boardAsText(cells);
      const text = game.text ? game.text(json()) : JSON.stringify(json(), null, 2);
      if (typeof text === 'string') return text;
      throw badReturn('text', text, 'a string');
    },
    legalMoves: () =>
      seat !== null && toAct.includes(seat)
        ? legalMovesIn(game, state, seat).map(({ move, input }) => ({
            move,
            input: jsonCopy(input, 'input', `moves.${move}.legal`) as object,
          }))
        : [],
  };
}

/** Even a move's name can be the secret, as in rock, paper, scissors. */
export function viewFact(fact: Fact, viewpoint: Viewpoint): MovePlayedView | TurnPassed {
  const { type, seat } = fact;
  if (type === 'TurnPassed') return { type, seat, timedOut: fact.timedOut };
  const isKnown = fact.isPublic || seat === viewpoint;
  return { type, seat, move: isKnown ? fact.move : null, input: isKnown ? fact.input : null };
}

export const pluginNotation: Notation<PluginView> = {
  json: (seen) => seen.json(),
  text: (seen) => seen.text(),
  legalMoves: (seen) => seen.legalMoves(),
};
