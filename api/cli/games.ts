// The flags that choose games.
import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { anyOf } from '../engine/words.ts';
import type { GameModule } from '../games/game-module.ts';
import { builtInGames } from '../games/index.ts';
import type { LoadedGames } from '../plugins/games.ts';
import { notEmpty } from './flags.ts';

/** A variable cannot be repeated, so it lists its games with commas. */
const namesIn = (typed: string) =>
  existsSync(typed) ? [typed] : typed.split(',').map((name) => notEmpty(name).trim());

export const gameFlag = () =>
  new Option(
    '--game <FILE>',
    'a plug-in game: a file or an installed package; can be repeated',
  ).argParser((typed, earlier: string[] | undefined) => [...(earlier ?? []), ...namesIn(typed)]);

/** Without plug-ins, a command is spared loading the compiler and Zod. */
export async function gamesFor(
  named: readonly string[] = [],
  botThreads?: number,
): Promise<LoadedGames> {
  if (named.length === 0) return { games: builtInGames, plugins: [] };
  const { loadGames } = await import('../plugins/games.ts');
  return loadGames(named, botThreads);
}

const typedName = ({ mode }: GameModule) => mode.toLowerCase().replaceAll('_', '-');

export const modeFlag = () =>
  new Option(
    '--mode <MODE>',
    `${builtInGames.map(typedName).join(', ')}, or the name of a --game`,
  ).makeOptionMandatory();

/** In any letter case, with hyphens or underscores. */
export function modeNamed(
  command: Command,
  games: readonly GameModule[],
  typed: string,
): GameModule {
  const mode = typed.trim().toUpperCase().replaceAll('-', '_');
  const advice = `Give ${anyOf(games.map(typedName))}.`;
  return (
    games.find((game) => game.mode === mode) ??
    command.error(`error: option '--mode <MODE>' argument '${typed}' is invalid. ${advice}`)
  );
}
