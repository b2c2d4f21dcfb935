import type { GameModule } from '../game-module.ts';
import { territoryBot } from './bots/bot.ts';
import { territoryEvents } from './graphql/events.ts';
import { highScoreTypes } from './graphql/high-scores.ts';
import { territoryMoves } from './graphql/moves.ts';
import { territoryState } from './graphql/state.ts';
import { territoryMeasures } from './measures.ts';
import { territoryNotation } from './notation.ts';
import { playground } from './playground.ts';
import { FRAMES, RemoteArena, STEER } from './remote-arena.ts';
import { liveView, STATES } from './remote-view.ts';
import { territoryRows } from './rows.ts';
import type { Tick } from './rules/frame.ts';
import type { Fact } from './rules/position.ts';
import { territoryRules } from './rules/rules.ts';
import { RANGES } from './rules/settings.ts';
import type { Sight, Steer } from './rules/world.ts';

export const territory: GameModule = {
  mode: 'TERRITORY',
  description: 'In real time, runners claim land by drawing loops, and cut the trails of others.',
  rules: territoryRules,
  bot: territoryBot,
  rows: territoryRows,
  notation: territoryNotation,
  expected: {
    STEER:
      'A life in Territory has begun. Follow `arenaTicked`, and call `steer` as often as needed.',
  },
  graphql(builder) {
    for (const define of [territoryEvents, highScoreTypes, territoryMoves]) define(builder);
    const { TerritoryState, TerritorySettings } = territoryState(builder);
    return { state: TerritoryState, settings: TerritorySettings };
  },
  playground,
  arena: {
    mostPlayers: RANGES.bots.most,
    moveEvents: [],
    measures: territoryMeasures,
    settings: (_, roundSeconds) => ({ bots: 0, roundSeconds }),
    realTime: {
      roundSeconds: RANGES.roundSeconds,
      headings: ({ runners }: Tick) => new Map(runners.map((each) => [each.seat, each.direction])),
      lifeEnded: (fact: Fact) =>
        fact.type === 'RunnerEliminated' ? { couldBeIdle: fact.cause === 'WALL' } : null,
    },
  },
  remote: {
    frames: FRAMES,
    follow({ size }: { size: number }, seat) {
      const arena = new RemoteArena(size);
      return (frame) => arena.add(frame as Tick, seat);
    },
    states: STATES,
    live: liveView,
    act: STEER,
    variables: ({ direction }: Steer, { me }: Sight) =>
      direction === me.direction ? null : { direction },
    against: (botLevel) => ({ territory: { botLevel } }),
  },
};
