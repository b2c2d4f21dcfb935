import { Refusal } from '../../../engine/refusal.ts';
import type { Rules } from '../../../engine/rules.ts';
import { areUsual, numbersWithin, turnLength } from '../../../engine/settings.ts';
import { ended, type PlayerLeft } from '../../../engine/table/facts.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { COLORS } from './board.ts';
import { evolve, type Fact, type Position, seatsIn, type Settings } from './position.ts';
import { movePiece, type MovePiece, pass, type RollDice, rollDice } from './turn.ts';
import { view, type View, viewFact } from './view.ts';

export type Action = RollDice | MovePiece;

const RANGES = { turnSeconds: turnLength(30), seats: { usual: 4, least: 2, most: 4 } };

/** Whoever lets this many turns in a row run out is out. */
const TIMEOUTS_TO_LOSE = 3;

const colors = COLORS.map(({ hex }) => hex);

export const ludoRules: Rules<Settings, Position, Action, Fact, View> = {
  title: 'Ludo',

  settings(asked) {
    const numbers = numbersWithin(RANGES, asked);
    if (numbers instanceof Refusal) return numbers;
    return {
      ...numbers,
      sixToEnter: asked.sixToEnter ?? false,
      sixRollsAgain: asked.sixRollsAgain ?? false,
      exactFinish: asked.exactFinish ?? false,
    };
  },

  isStandard: ({ turnSeconds, sixToEnter, sixRollsAgain, exactFinish }) =>
    !(sixToEnter || sixRollsAgain || exactFinish) &&
    areUsual({ turnSeconds: RANGES.turnSeconds }, { turnSeconds }),

  forTwo: (settings) => ({ ...settings, seats: 2 }),

  seating: ({ seats }) => ({ colors, capacity: seats, quorum: RANGES.seats.least }),

  setUp: (settings) => ({
    settings,
    pieces: [],
    turn: null,
    dice: null,
    rolls: 0,
    sixes: 0,
    timeouts: {},
  }),

  actions: { rollDice: [], move: ['piece', 'from'] },

  decide: (position, seat, action, context) =>
    action.type === 'rollDice'
      ? rollDice(position, seat, context)
      : movePiece(position, seat, action),

  leave(position, seat) {
    const [first, second] = seatsIn(position.pieces).filter((other) => other !== seat);
    if (second === undefined) return [ended('RESIGNED', first ?? null)];
    return position.turn === seat ? [pass(position, seat, false)] : [];
  },

  timeOut(position, { houseSeats }) {
    const { pieces, turn, timeouts } = position;
    if (turn === null) return [ended('TIMED_OUT', null)];
    const hasLastChance = (seat: Seat) => (timeouts[seat] ?? 0) + 1 >= TIMEOUTS_TO_LOSE;
    const passed = pass(position, turn, true);
    if (!hasLastChance(turn)) return [passed];
    const out: PlayerLeft = { type: 'PlayerLeft', seat: turn };
    const others = seatsIn(pieces).filter((seat) => seat !== turn);
    if (others.length === 1) {
      // When both have walked away, the order of their seats must not decide the game.
      return [passed, out, ended('TIMED_OUT', hasLastChance(passed.next) ? null : passed.next)];
    }
    const hasPeople = others.some((seat) => !houseSeats.includes(seat));
    return hasPeople ? [passed, out] : [passed, out, ended('TIMED_OUT', null)];
  },

  evolve,

  turnSeconds: ({ settings }) => settings.turnSeconds,

  clockAfter: ({ turn, settings }, fact) =>
    turn === null || fact.type === 'PlayerLeft' ? null : settings.turnSeconds * 1000,

  turn: (position) => position.turn,
  expects({ turn, dice }, seat) {
    if (turn !== seat) return null;
    return dice === null ? 'ROLL_DICE' : 'MOVE';
  },

  view,
  viewFact,
};
