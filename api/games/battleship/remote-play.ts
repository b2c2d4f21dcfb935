import type { Bot } from '../../engine/bot.ts';
import type { GameRemote } from '../game-module.ts';
import { houseChoice } from '../house-choice.ts';
import { placing } from './notation.ts';
import type { AskedShip } from './rules/layout.ts';

export const seaRemote = (bot: Bot): GameRemote['remote'] => ({
  choose(turn, level, rng) {
    const choice = houseChoice(bot, turn, level, rng);
    // A bot's ships are numbered, and `ShipInput` has no field for that.
    const { ships, ...more } = choice.input as { ships?: readonly AskedShip[] };
    return ships ? placing(ships, more) : choice;
  },
  against: (level) => ({ houseBots: [level] }),
});
