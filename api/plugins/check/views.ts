// The checks of all that is made from a view: text, board, guess and bots.
import type { Rng } from '../../engine/chance.ts';
import type { LegalMove } from '../../engine/notation.ts';
import { chooseMove } from '../../engine/plugin/bot.ts';
import type { PluginGame } from '../../engine/plugin/game.ts';
import { frozen, isSameJson, jsonCopy } from '../../engine/plugin/json.ts';
import { patchBetween } from '../../engine/plugin/patch.ts';
import { drawSeed, randomFrom } from '../../engine/plugin/random.ts';
import { search } from '../../engine/plugin/search.ts';
import { legalMovesIn, seenBy } from '../../engine/plugin/step.ts';
import type { PluginView } from '../../engine/plugin/view.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { BotLevel } from '../../engine/table/facts.ts';
import { anyOf } from '../../engine/words.ts';
import { Finding } from './finding.ts';

function checkCellMove({ moves }: PluginGame, { move, input }: LegalMove): void {
  const parsed = moves.get(move)?.parse(input);
  if (parsed && !(parsed instanceof Refusal)) return;
  const fault = parsed
    ? `whose input ${JSON.stringify(input)} does not fit ${move}: ${parsed.message}`
    : `with the move "${move}", which does not exist; give ${anyOf(moves.keys())}.`;
  throw new Finding('BAD_RETURN', 'board', `board has a cell ${fault}`);
}

/** `known` holds the cells' moves that have passed, since most boards repeat them all the time. */
export function checkBoard(game: PluginGame, seen: PluginView, known: Set<string>): void {
  for (const { move } of seen.board()?.flat() ?? []) {
    const text = JSON.stringify(move);
    if (move && !known.has(text)) checkCellMove(game, move);
    known.add(text);
  }
}

const turnIn = (seen: PluginView) => ({
  view: seen.json(),
  seat: seen.seat ?? 0,
  seats: seen.seats,
  legalMoves: seen.legalMoves(),
});

export function checkGuess(game: PluginGame, seen: PluginView, rng: Rng): void {
  if (!game.guess) return;
  const { view, seat, legalMoves } = turnIn(seen);
  const state = frozen(jsonCopy(game.guess(view, seat, randomFrom(rng)), 'guess'));
  const fault = (what: string) =>
    new Finding('BAD_GUESS', 'guess', `guess made a state in which seat ${seat} ${what}.`);
  const guessed = seenBy(game, state, seat);
  if (!isSameJson(guessed, view)) {
    const [[path] = [[]]] = patchBetween(view, guessed);
    throw fault(`sees another ${['view', ...path].join('.')}; keep all that the view shows`);
  }
  const possible = legalMovesIn(game, state, seat);
  const lost = legalMoves.find(
    (move, at) => !isSameJson(possible[at], move) && !possible.some((it) => isSameJson(it, move)),
  );
  if (lost) throw fault(`cannot play ${lost.move} ${JSON.stringify(lost.input)}, which is legal`);
}

/** A guess can fit its view, and still be a state that the rules cannot go on from. */
export const playOutGuess = (game: PluginGame, seen: PluginView, rng: Rng) =>
  game.guess && search(game, turnIn(seen), 2, rng);

export const askBot = (game: PluginGame, seen: PluginView, level: BotLevel, rng: Rng) =>
  chooseMove(game, { ...turnIn(seen), level, seed: drawSeed(rng) });
