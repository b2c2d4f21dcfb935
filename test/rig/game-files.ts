// Plug-in games as their authors write them: as files, in a folder that has nothing else.
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from './scratch.ts';

export const NIM = `import { defineGame, refuse, z } from 'wardroom-server/game';

export default defineGame({
  name: 'nim',
  title: 'Nim',
  players: 2,
  setup: () => ({ heap: 21, last: 0 }),
  moves: {
    take: {
      input: z.object({ count: z.int().min(1).max(3) }),
      legal: (state) => [1, 2, 3].filter((n) => n <= state.heap).map((count) => ({ count })),
      play(state, { count }, { seat }) {
        if (count > state.heap) return refuse(\`Only \${state.heap} are left.\`);
        state.heap -= count;
        state.last = seat;
      },
    },
  },
  result: (state) => (state.heap === 0 ? { winner: state.last } : null),
});
`;

/** Nim with each key of `changes` replaced by its value. */
export const nimWith = (changes) =>
  Object.entries(changes).reduce((text, [old, replacement]) => {
    if (!text.includes(old)) throw new Error(`Nim has no ${old}`);
    return text.replace(old, () => replacement);
  }, NIM);

/** A change that adds keys to the definition, on line 20. */
export const withKeys = (keys) => ({ '\n});': `\n  ${keys}\n});` });

/** Writes files by their paths. Gives a function from such a path to the whole one. */
export function gameFolder(files, folder = realpathSync(scratchFolder())) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return (name = '') => join(folder, name);
}

export const gameFile = (text, name = 'nim.ts') => gameFolder({ [name]: text })(name);
