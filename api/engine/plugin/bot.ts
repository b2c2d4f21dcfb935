import { pick } from '../chance.ts';
import type { LegalMove } from '../notation.ts';
import { BOT_LEVELS, type BotLevel } from '../table/facts.ts';
import type { Seat } from '../vocabulary.ts';
import { BadFunction, badReturn } from './errors.ts';
import type { BotTurn, PluginGame } from './game.ts';
import { frozen, isSameJson } from './json.ts';
import { quickRng, randomFrom } from './random.ts';
import { search } from './search.ts';

/** Fixed, and not a time, so that the same seed gives the same game on any machine. */
export const PLAYOUTS = { MEDIUM: 100, HARD: 1000 };

/** All that a house bot knows, as plain data that can be sent to another thread. */
export interface BotTask extends BotTurn {
  readonly seats: readonly Seat[];
  readonly level: BotLevel;
  readonly seed: number;
}

/** The search needs a whole state, which it has if nothing is hidden or the author can guess one. */
export const levelsOf = ({ view, guess, bots }: PluginGame) =>
  BOT_LEVELS.filter((level) => level === 'EASY' || (bots[level] ?? guess ?? !view));

/** Whether choosing takes no time, and runs none of the author's code. */
export const isInstant = ({ bots }: PluginGame, { level, legalMoves }: BotTask) =>
  !bots[level] && (level === 'EASY' || legalMoves.length <= 1);

export function chooseMove(game: PluginGame, task: BotTask): LegalMove {
  const { view, seat, legalMoves, level } = task;
  if (legalMoves.length === 0)
    throw new BadFunction('moves', `has no legal move for seat ${seat}, which is to act`);
  const [rng, own] = [quickRng(task.seed), game.bots[level]];
  frozen(view);
  if (!own)
    return level === 'EASY' ? pick(rng, legalMoves) : search(game, task, PLAYOUTS[level], rng);
  const chosen = own({ view, seat, legalMoves: [...legalMoves], random: randomFrom(rng) });
  const legal = legalMoves.find((each) => isSameJson(each, chosen));
  if (legal) return legal;
  throw badReturn(`bots.${level.toLowerCase()}`, chosen, 'one of legalMoves');
}
