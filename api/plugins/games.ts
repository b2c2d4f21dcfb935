import type { GameModule } from '../games/game-module.ts';
import { builtInGames } from '../games/index.ts';
import { buildSchema } from '../schema/schema.ts';
import { BotPool } from './bot-pool.ts';
import { definitionFailure, loadPlugin, type Plugin } from './load.ts';
import { moduleOf } from './module.ts';
import { shownPath } from './places.ts';
import { BadDefinition } from './shape.ts';

export interface LoadedGames {
  /** The built-in games, and then the plug-ins. */
  readonly games: readonly GameModule[];
  readonly plugins: readonly Plugin[];
}

/** Throws unless the newest of the games has a mode, mutations and types that no other has. */
function checkNames(
  games: readonly GameModule[],
  plugin: Plugin,
  earlier: readonly Plugin[],
): void {
  const { mode } = plugin.game;
  if (games.filter((each) => each.mode === mode).length > 1) {
    const other = earlier.find(({ game }) => game.mode === mode);
    const holder = other ? shownPath(other.file) : 'a built-in game';
    throw new BadDefinition(
      ['name'],
      `gives the mode ${mode}, which ${holder} has; choose another`,
    );
  }
  try {
    buildSchema(games);
  } catch (error) {
    if (error instanceof BadDefinition || !(error instanceof Error)) throw error;
    const problem = `and the moves' names give a name that the API already has (${error.message})`;
    throw new BadDefinition(['name'], `${problem}; rename the game or that move`);
  }
}

/** Each of `named` is a file, an installed package, or loaded already. A bad one is a LoadFailure. */
export function loadGames(
  named: readonly (string | URL | Plugin)[],
  botThreads?: number,
): LoadedGames {
  const pool = new BotPool(botThreads);
  const games = [...builtInGames];
  const plugins: Plugin[] = [];
  for (const each of named) {
    const plugin = typeof each === 'string' || each instanceof URL ? loadPlugin(each) : each;
    try {
      games.push(moduleOf(plugin, pool));
      checkNames(games, plugin, plugins);
    } catch (error) {
      throw error instanceof BadDefinition ? definitionFailure(plugin, error) : error;
    }
    plugins.push(plugin);
  }
  return { games, plugins };
}
