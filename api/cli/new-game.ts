import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Command } from 'commander';
import { inert, quoted } from '../engine/refusal.ts';
import { builtInGames } from '../games/index.ts';
import { commandLine } from './command-line.ts';
import { starterGame } from './starter-game.ts';

const LONGEST_NAME = 40;

/** From `My Game`, `myGame`, `my_game` or `games/my-game.js`. */
export function namesFrom(typed: string) {
  const [, stem = '', extension = '.ts'] =
    /^(.*?)(\.m?[jt]s)?$/is.exec(basename(typed.trim())) ?? [];
  const words = stem
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .split(/[\s_-]+/)
    .filter(Boolean);
  const name = words
    .join('-')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-|-$/g, '')
    // A name in GraphQL cannot begin with a digit.
    .replace(/^\d/, 'game-$&');
  const title = words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(' ');
  const file = join(dirname(typed.trim()), name + extension.toLowerCase());
  return { name, title: inert(title).slice(0, 60), file };
}

function newGame(words: string[], _: unknown, command: Command): void {
  const typed = words.join(' ');
  const { name, title, file } = namesFrom(typed);
  const fail = (problem: string) => command.error(inert(`error: ${problem}.`));
  if (name === '' || name.length > LONGEST_NAME) {
    const wanted = `1 to ${LONGEST_NAME} letters from a to z or digits, as my-game`;
    fail(`${quoted(typed)} gives no name; use ${wanted}. The title in the file can be any text`);
  }
  if (builtInGames.some(({ mode }) => mode === name.toUpperCase().replaceAll('-', '_'))) {
    fail(`${title} is a built-in game; choose another name, as my-${name}`);
  }
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, starterGame(name, title), { flag: 'wx' });
  } catch (error) {
    const { code = '', syscall } = error as NodeJS.ErrnoException;
    fail(
      code === 'EEXIST' && syscall === 'open'
        ? `${file} exists, and was left as it is; choose another name`
        : `Cannot write ${file} (${code}); choose a folder that can be written`,
    );
  }
  const serve = commandLine('serve', '--game', file, '--watch');
  const check = commandLine('check-game', file);
  console.log(`Wrote ${file}.\n\nTo play it:   ${serve}\nTo check it:  ${check}`);
}

export const newGameCommand = () =>
  new Command('new-game')
    .description('write a small working game, to turn into your own')
    .argument('<NAME...>', "the game's name, as my-game, or its file, as games/my-game.js")
    .action(newGame);
