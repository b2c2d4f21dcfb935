import { orThrow } from '../../api/engine/refusal.ts';
import { territoryBot as bot } from '../../api/games/territory/bots/bot.ts';
import { settings, tickMs } from '../../api/games/territory/rules/settings.ts';
import { realTime } from '../../api/games/territory/rules/world.ts';
import { chanceFrom } from '../../api/runtime/chance.ts';
import { beginRound, playTick } from '../../api/runtime/real-time/tick.ts';
import { seedOf } from './fleets.ts';

/** A seeded round of Territory between house bots, one for each of `levels`, tick by tick. */
export function* botRound(seed, levels, asked = {}) {
  const terms = orThrow(settings(asked));
  const chance = chanceFrom(seedOf(seed));
  const players = levels.map((botLevel, index) => ({ seat: index + 1, botLevel }));
  let progress = beginRound({ realTime, chance }, terms, players);
  while ((progress.number + 1) * tickMs(terms) < terms.roundSeconds * 1000) {
    const before = progress.world;
    const ticked = playTick({ realTime, bot, chance }, players, progress);
    progress = ticked.progress;
    yield { before, world: progress.world, recorder: progress.recorder, facts: ticked.facts };
  }
}

/** For each level, the mean land of its bots when a round's time is up. */
export function finalLand(seed, levels, asked) {
  let arena;
  for (const { world } of botRound(seed, levels, asked)) ({ arena } = world);
  const land = Object.fromEntries(levels.map((level) => [level, 0]));
  for (const { seat, area } of arena.runners) {
    const level = levels[seat - 1];
    land[level] += area / levels.filter((other) => other === level).length;
  }
  return land;
}
