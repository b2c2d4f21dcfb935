import { orThrow, Refusal } from '../refusal.ts';
import type { Rules } from '../rules.ts';
import { areUsual, numbersWithin, turnLength } from '../settings.ts';
import { ended, type EndReason, type TurnPassed } from '../table/facts.ts';
import type { Seat, Tagged } from '../vocabulary.ts';
import { begin, decide } from './decide.ts';
import type { PluginGame } from './game.ts';
import { isSameJson } from './json.ts';
import { evolve, type Fact, openPosition, type Position, type Settings } from './position.ts';
import { type PluginView, view, viewFact } from './view.ts';

/** By seat. Neighbors differ in lightness too, for those who cannot tell their hues apart. */
export const SEAT_COLORS = [
  ...['#d93a3a', '#f2c230', '#2f6fde', '#3fb871', '#8a4fd0', '#f58a2e'],
  ...['#137f86', '#f08cc0', '#8a5a33', '#9bd13c', '#3b3f8f', '#9aa3ad'],
];

/** Its `type` is the game's mode, so that one plug-in's mutation is refused in another's game. */
export interface PluginAction extends Tagged {
  readonly move: string;
  readonly input: unknown;
}

/** The game ends with these seats last. It has a winner if only one other is left. */
function endWithout({ seats }: Position, last: readonly Seat[], reason: EndReason) {
  const [first = null, second] = seats.filter((seat) => !last.includes(seat));
  return ended(reason, second === undefined ? first : null);
}

export function pluginRules(
  game: PluginGame,
): Rules<Settings, Position, PluginAction, Fact, PluginView> {
  const { min, max } = game.players;
  const turnSeconds = turnLength(game.turnSeconds);
  const ranges = { turnSeconds, seats: { usual: max, least: min, most: max } };
  const usual = orThrow(game.parseSettings({}));
  return {
    title: game.title,

    settings(asked) {
      const [numbers, own] = [numbersWithin(ranges, asked), game.parseSettings(asked.own ?? {})];
      if (numbers instanceof Refusal) return numbers;
      return own instanceof Refusal ? own : { ...numbers, own };
    },
    isStandard: (settings) =>
      areUsual({ turnSeconds }, settings) && isSameJson(settings.own, usual),
    seating: ({ seats }) => ({
      colors: SEAT_COLORS.slice(0, seats),
      capacity: seats,
      quorum: Math.min(min, seats),
    }),
    setUp: openPosition,
    begin: (position, chance) => begin(game, position, chance),

    actions: { [game.mode]: ['move', 'input'] },
    decide: (position, seat, action, { chance }) => decide(game, position, seat, action, chance),
    leave: (position, seat) => [endWithout(position, [seat], 'RESIGNED')],
    timeOut: (position) => [
      ...position.toAct.map((seat): TurnPassed => ({ type: 'TurnPassed', seat, timedOut: true })),
      endWithout(position, position.toAct, 'TIMED_OUT'),
    ],

    evolve,
    turnSeconds: ({ settings }) => settings.turnSeconds,
    clockAfter: ({ settings }, fact) =>
      fact.type === 'GameStarted' || (fact.type === 'MovePlayed' && fact.isNewTurn)
        ? settings.turnSeconds * 1000
        : null,

    finalScore: ({ scores }, seat) => scores?.[seat],
    lostOnTime: ({ timedOut }) => timedOut,

    turn: ({ toAct }) => (toAct.length === 1 ? (toAct[0] ?? null) : null),
    expects: ({ toAct }, seat) => (toAct.includes(seat) ? 'PLAY' : null),

    view: (position, viewpoint) => view(game, position, viewpoint),
    viewFact,
  };
}
