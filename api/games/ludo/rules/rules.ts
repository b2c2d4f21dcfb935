import { Refusal } from '../../../engine/refusal.ts';
import type { Rules } from '../../../engine/rules.ts';
import { areUsual, numbersWithin, turnLength } from '../../../engine/settings.ts';
import { ended } from '../../../engine/table/facts.ts';
import { COLORS } from './board.ts';
import { evolve, type Fact, type Position, seatsIn, type Settings } from './position.ts';
import { movePiece, type MovePiece, pass, type RollDice, rollDice } from './turn.ts';
import { view, type View, viewFact } from './view.ts';

export type Action = RollDice | MovePiece;

const RANGES = { turnSeconds: turnLength(30), seats: { usual: 4, least: 2, most: 4 } };

/** A game is given up when its people have let this many turn lengths go by. */
const IDLE_TURNS = 10;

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

  seating: ({ seats }) => ({ colors, capacity: seats, quorum: RANGES.seats.least }),

  setUp: (settings) => ({
    settings,
    pieces: [],
    turn: null,
    dice: null,
    rolls: 0,
    sixes: 0,
    idleMs: 0,
  }),

  actions: { rollDice: [], move: ['piece', 'from'] },

  decide: (position, seat, action, context) =>
    action.type === 'rollDice'
      ? rollDice(position, seat, context)
      : movePiece(position, seat, action, context),

  leave(position, seat) {
    const [first, second] = seatsIn(position.pieces).filter((other) => other !== seat);
    if (second === undefined) return [ended('RESIGNED', first ?? null)];
    return position.turn === seat ? [pass(position, seat, false, 0)] : [];
  },

  timeOut(position, { elapsedMs, houseSeats }) {
    const { pieces, settings, turn } = position;
    const idleMs = position.idleMs + elapsedMs;
    const hasPeople = seatsIn(pieces).some((seat) => !houseSeats.includes(seat));
    const isDeserted = hasPeople && idleMs >= IDLE_TURNS * settings.turnSeconds * 1000;
    return turn === null || isDeserted
      ? [ended('TIMED_OUT', null)]
      : [pass(position, turn, true, idleMs)];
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
