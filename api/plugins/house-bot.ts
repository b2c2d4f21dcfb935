// A plug-in's house bot: at a table of this server, and on another through `wardroom bot`.
import type { Bot } from '../engine/bot.ts';
import type { Rng } from '../engine/chance.ts';
import type { LegalMove } from '../engine/notation.ts';
import { type BotTask, chooseMove, isInstant, levelsOf } from '../engine/plugin/bot.ts';
import type { Json } from '../engine/plugin/json.ts';
import { drawSeed } from '../engine/plugin/random.ts';
import type { PluginAction } from '../engine/plugin/rules.ts';
import type { PluginView } from '../engine/plugin/view.ts';
import type { BotLevel } from '../engine/table/facts.ts';
import type { GameRemote } from '../games/game-module.ts';
import type { BotPool } from './bot-pool.ts';
import type { Plugin } from './load.ts';
import { faultIn } from './places.ts';

function chooseHere(plugin: Plugin, task: BotTask): LegalMove {
  try {
    return chooseMove(plugin.game, task);
  } catch (error) {
    throw faultIn(plugin, error);
  }
}

const chooseOnThread = async (plugin: Plugin, pool: BotPool, task: BotTask) =>
  isInstant(plugin.game, task) ? chooseHere(plugin, task) : pool.choose(plugin, task);

export function botFor(plugin: Plugin, pool: BotPool): Bot<PluginView, PluginAction> {
  const actionOf = (move: LegalMove) => ({ type: plugin.game.mode, ...move });
  const taskFor = ({ json, seat, seats, legalMoves }: PluginView, level: BotLevel, rng: Rng) => ({
    view: json(),
    seat: seat ?? 0,
    seats,
    legalMoves: legalMoves(),
    level,
    seed: drawSeed(rng),
  });
  return {
    levels: levelsOf(plugin.game),
    stop: () => pool.stop(),
    act: (view, level, rng) => actionOf(chooseHere(plugin, taskFor(view, level, rng))),
    think: async (view, level, rng) =>
      actionOf(await chooseOnThread(plugin, pool, taskFor(view, level, rng))),
  };
}

export function remoteFor(plugin: Plugin, pool: BotPool): GameRemote['remote'] {
  const { min, max } = plugin.game.players;
  const seats = Math.max(min, Math.min(2, max));
  return {
    choose: ({ view, me, players, legalMoves }, level, rng) =>
      chooseOnThread(plugin, pool, {
        view: view as Json,
        seat: me.seat,
        seats: players.map(({ seat }) => seat),
        legalMoves,
        level,
        seed: drawSeed(rng),
      }),
    against: (level) => ({ seats, houseBots: Array.from({ length: seats - 1 }, () => level) }),
  };
}
