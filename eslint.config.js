import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point down this list only. Folders in one row do not import each other. */
const layers = [
  ['api/cli'],
  ['api/server'],
  ['api/schema'],
  ['api/hall', 'api/accounts'],
  ['db', 'api/bots'],
  ['api/games'],
];

const into = (folders, message) => ({
  regex: `^(\\.\\./)+(api/)?(${folders.map((name) => name.replace('api/', '')).join('|')})/`,
  message,
});

const banned = (folder, ...patterns) => ({
  files: [`${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const direction = layers.flatMap((row, depth) =>
  row.map((folder) => {
    const notBelow = layers.slice(0, depth + 1).flat();
    const others = [...notBelow.filter((other) => other !== folder), 'web', 'test'];
    const upward = into(others, `${folder} may import only the layers below it.`);
    if (folder === 'api/games' || folder === 'api/bots') {
      return banned(folder, upward, { regex: '^[^.]', message: `${folder} uses no library.` });
    }
    if (folder === 'api/hall') {
      const oneMode = '(games/(?!table/)[^/]+/|bots/(?!modes\\.ts$)|positions/)';
      return banned(folder, upward, { regex: oneMode, message: 'The hall knows no single mode.' });
    }
    return banned(folder, upward);
  }),
);

export default defineConfig(
  { ignores: ['.ci', 'dist', 'web/server/schema-types.d.ts'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: ['error', 'smart'] } },
  {
    files: ['{api,db,docs,web}/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
  { files: ['docs/**/*.ts'], rules: { '@typescript-eslint/no-confusing-void-expression': 'off' } },
  { files: ['test/**/*.ts'], extends: [typescript.configs.recommended] },
  { files: ['web/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  { files: ['web/public/*.js'], languageOptions: { globals: globals.browser } },
  direction,
  banned('web', {
    regex: '^(\\.\\./)+(api|db|test)/',
    message: 'The client reaches the server only through schema.graphql.',
  }),
  {
    files: ['api/games/**', 'api/bots/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
