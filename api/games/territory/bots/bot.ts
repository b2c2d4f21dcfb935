import type { Bot } from '../../../engine/bot.ts';
import type { Rng } from '../../../engine/chance.ts';
import type { BotLevel } from '../../../engine/table/facts.ts';
import type { Sight, Steer } from '../rules/world.ts';
import { wander } from './easy.ts';
import { outrun } from './hard.ts';
import { makeLoops } from './medium.ts';
import type { Plan } from './ways.ts';

interface PlannedSteer extends Steer {
  /** What it means to do in the ticks after this one. */
  readonly rest: Plan;
}

const tactics: Readonly<Record<BotLevel, (sight: Sight, rng: Rng, plan: Plan) => Plan>> = {
  EASY: wander,
  MEDIUM: makeLoops,
  HARD: outrun,
};

export const territoryBot: Bot<Sight, PlannedSteer> = {
  act(sight, level, rng, last) {
    const [direction = sight.me.direction, ...rest] = tactics[level](sight, rng, last?.rest ?? []);
    return { type: 'steer', direction, rest };
  },
};
