import type { Chance } from '../chance.ts';
import type { LegalMove } from '../notation.ts';
import { quoted, Refusal, tooLarge } from '../refusal.ts';
import { ended } from '../table/facts.ts';
import type { Seat } from '../vocabulary.ts';
import { allOf, anyOf } from '../words.ts';
import type { PluginGame } from './game.ts';
import { frozen, isSameJson, type Json, jsonCopy } from './json.ts';
import { patchBetween } from './patch.ts';
import type { Ended, MovePlayed, Position, Started } from './position.ts';
import { quickRng, randomFrom } from './random.ts';
import {
  firstState,
  legalMovesIn,
  outcomeOf,
  parsedInput,
  seatsToAct,
  stateAfter,
} from './step.ts';

/** Every move writes the whole state, and every viewer may be sent it. */
export const MOST_STATE_LENGTH = 64 * 1024;

const refuseSize = (state: Json) =>
  JSON.stringify(state).length > MOST_STATE_LENGTH
    ? tooLarge(
        MOST_STATE_LENGTH,
        "characters of JSON in a game's state",
        'its author must keep less',
      )
    : null;

/** Who acts in a new state, or how the game has ended. */
function nextIn(game: PluginGame, state: Json, seats: readonly Seat[], mover: Seat) {
  const outcome = outcomeOf(game, frozen(state), seats);
  const ending: Ended[] = outcome ? [{ ...ended('PLAYED_OUT', null), ...outcome }] : [];
  return { ending, toAct: outcome ? [] : seatsToAct(game, state, seats, mover) };
}

export function begin(game: PluginGame, { seats, settings }: Position, chance: Chance) {
  const own = jsonCopy(settings.own, 'settings');
  const state = firstState(game, seats, own, randomFrom(chance('setup')));
  const { toAct, ending } = nextIn(game, state, seats, 0);
  const started: Started = { type: 'GameStarted', state, toAct };
  return refuseSize(state) ?? [started, ...ending];
}

/** Lets `play` explain itself. It was not written for such input, so it may well throw or loop. */
function refuseIllegal(game: PluginGame, state: Json, seat: Seat, asked: LegalMove): Refusal {
  // The game's own draws would give away the dice to come.
  const attempt = () => stateAfter(game, state, asked, { seat, random: randomFrom(quickRng(0)) });
  try {
    const tried = game.withTimeout ? game.withTimeout(attempt) : attempt();
    if (tried instanceof Refusal) return tried;
  } catch {
    // The general sentence will do.
  }
  return new Refusal('ILLEGAL_MOVE', 'That move is not legal now; choose one of `legalMoves`.');
}

/** Whether the move was one of several in a simultaneous turn, and changed nothing for the rest. */
function isSameTurn(game: PluginGame, before: Position, after: Json, toAct: readonly Seat[]) {
  const choicesIn = (state: Json, seat: Seat) => legalMovesIn(game, state, seat);
  return toAct.every(
    (seat) =>
      before.toAct.includes(seat) &&
      isSameJson(choicesIn(before.state, seat), choicesIn(after, seat)),
  );
}

export function decide(
  game: PluginGame,
  position: Position,
  seat: Seat,
  { move, input: given }: { move: string; input: unknown },
  chance: Chance,
): (MovePlayed | Ended)[] | Refusal {
  const { state, seats } = position;
  const rule = game.moves.get(move);
  if (!rule) {
    const fault = `${game.title} has no move ${quoted(move)}`;
    return new Refusal('BAD_INPUT', `${fault}; give ${anyOf(game.moves.keys())}.`);
  }
  const input = rule.parse(given ?? {});
  if (input instanceof Refusal) return input;
  if (!position.toAct.includes(seat)) {
    const awaited = allOf(position.toAct.map((each) => `seat ${each}`));
    return new Refusal('NOT_YOUR_TURN', `The game waits for ${awaited}; follow \`myTurns\`.`);
  }
  const listed = legalMovesIn(game, state, seat).filter((each) => each.move === move);
  const legal =
    listed.find((each) => isSameJson(each.input, given)) ??
    listed.find((each) => isSameJson(parsedInput(game, each), input));
  if (!legal) return refuseIllegal(game, state, seat, { move, input });

  // Not what was given, which may hold anything in the keys that a nested Zod object drops.
  const recorded = jsonCopy(legal.input, 'input', `moves.${move}.legal`) as object;
  const random = randomFrom(chance(`move:${position.moves + 1}`));
  const after = stateAfter(game, state, { move, input }, { seat, random });
  if (after instanceof Refusal) return after;
  const { toAct, ending } = nextIn(game, after, seats, seat);
  const played: MovePlayed = {
    type: 'MovePlayed',
    seat,
    move,
    input: recorded,
    isPublic: rule.isPublic,
    patch: patchBetween(state, after),
    toAct,
    isNewTurn: toAct.includes(seat) || !isSameTurn(game, position, after, toAct),
  };
  return refuseSize(after) ?? [played, ...ending];
}
