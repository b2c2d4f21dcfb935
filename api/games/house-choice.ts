import type { Bot } from '../engine/bot.ts';
import type { Rng } from '../engine/chance.ts';
import type { LegalMove } from '../engine/notation.ts';
import type { BotLevel } from '../engine/table/facts.ts';
import type { Tagged } from '../engine/vocabulary.ts';
import type { RemoteTurn } from './game-module.ts';

/** For a house bot that finds all it reads in `Game.view`, and whose actions are spelled as input. */
export function houseChoice(bot: Bot, { view }: RemoteTurn, level: BotLevel, rng: Rng): LegalMove {
  const { type, ...input } = bot.act(view as Tagged, level, rng);
  return { move: type, input };
}
