import type { MoveContext, Rules } from '../../../engine/rules.ts';
import { ended } from '../../../engine/table/facts.ts';
import { ranked, runnerOf } from './arena.ts';
import { COLORS } from './colors.ts';
import { counted, evolve, type Fact, type Position } from './position.ts';
import { countsForHighScores, isStandard, RANGES, settings, type Settings } from './settings.ts';
import { view, type View, viewFact } from './view.ts';
import { realTime, type Steer, type World } from './world.ts';

const MOST_PLAYERS = 32;

const arenaIn = ({ world }: MoveContext) => (world as World | undefined)?.arena;

export const territoryRules: Rules<Settings, Position, Steer, Fact, View> = {
  title: 'Territory',
  realTime,
  settings,
  isStandard,

  forTwo: (given) => ({ ...given, bots: 0 }),

  seating: ({ bots, botLevel }) => ({
    colors: COLORS,
    capacity: MOST_PLAYERS,
    quorum: 0,
    dropIn: { house: Array<typeof botLevel>(bots).fill(botLevel), mostHouse: RANGES.bots.most },
  }),

  setUp: (given) => ({ settings: given, standings: [] }),

  actions: { steer: ['direction'] },

  // Steering is always allowed and leaves no fact. It changes only the world.
  decide: () => [],

  leave(_, seat, context) {
    const arena = arenaIn(context);
    const runner = arena && runnerOf(arena, seat);
    return runner ? [counted(arena, [{ ...runner, area: 0 }])] : [];
  },

  timeOut(_, context) {
    const arena = arenaIn(context);
    if (!arena) return [ended('ABANDONED', null)];
    const runners = ranked(arena);
    const [first, second] = runners;
    const winner = first && first.area !== second?.area ? first.seat : null;
    return [counted(arena, runners), ended('PLAYED_OUT', winner)];
  },

  evolve,

  clockAfter: (position, fact) =>
    fact.type === 'GameStarted' ? position.settings.roundSeconds * 1000 : null,

  scoresIn(position, fact) {
    if (!countsForHighScores(position.settings)) return [];
    if (fact.type === 'RunnerEliminated') return [fact];
    return fact.type === 'LandCounted' ? fact.counts : [];
  },

  finalScore: ({ standings }, seat) => standings.find((each) => each.seat === seat)?.area ?? 0,

  turn: () => null,
  expects: () => 'STEER',

  view,
  viewFact,
};
