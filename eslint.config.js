import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point down this list only. Folders in one row do not import each other. */
const layers = [
  ['api/cli'],
  ['api/plugins'],
  ['api/games'],
  ['api/server'],
  ['api/export'],
  ['api/schema'],
  ['api/tournaments'],
  ['api/runtime', 'api/accounts'],
  ['api/limits'],
  ['db'],
  ['api/engine', 'api/concurrency'],
];

const banned = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

/** A path that leaves `folder` for one of `others`. A subfolder of its own may share such a name. */
function into(others, folder, message) {
  const own = readdirSync(new URL(folder, import.meta.url));
  const names = others
    .map((name) => name.replace('api/', ''))
    .filter((name) => !own.includes(name));
  // A tournament's rules are pure, like the engine, so any layer may import them.
  return { regex: `^(\\.\\./)+(api/)?(?!tournaments/rules/)(${names.join('|')})/`, message };
}

const direction = layers.flatMap((row, depth) =>
  row.map((folder) => {
    const others = [...layers.slice(0, depth + 1).flat(), 'web', 'test'].filter(
      (each) => each !== folder,
    );
    return banned(
      [`${folder}/**`],
      into(others, folder, `${folder} may import only the layers below it.`),
    );
  }),
);

const PURE = ['api/engine/**', 'api/games/*/{rules,bots}/**', 'api/tournaments/rules/**'];

const games = readdirSync(new URL('api/games', import.meta.url)).filter(
  (name) => !name.includes('.'),
);
const GAME = `/${games.join('|')}/i`;

/** The API's descriptions are prose, and may take a game as their example. */
const IN_DESCRIPTION =
  "Property[key.name='description'] *, CallExpression[callee.name='describedEnum'] *";

const NAMES_A_GAME = [
  `:matches(Identifier, PrivateIdentifier, JSXIdentifier)[name=${GAME}]`,
  `:matches(Literal, JSXText)[value=${GAME}]:not(${IN_DESCRIPTION})`,
  `TemplateElement[value.raw=${GAME}]:not(${IN_DESCRIPTION})`,
].map((selector) => ({ selector, message: 'Only code in games/ may name a game.' }));

export default defineConfig(
  { ignores: ['.ci', 'dist', 'web/**/schema-types.d.ts'] },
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
  banned(['web/**'], {
    regex: '^(\\.\\./)+(api|db|test)/',
    message: 'The client reaches the server only through schema.graphql.',
  }),
  {
    files: ['{api,db,web}/**'],
    ignores: ['{api,web}/games/**'],
    rules: { 'no-restricted-syntax': ['error', ...NAMES_A_GAME] },
  },
  banned(PURE, {
    regex: '^[^.]|/(cli|server|schema|graphql|runtime|accounts|limits|db|concurrency|games)/',
    message: 'Rules and bots are pure: they use no library, and nothing of the server.',
  }),
  {
    files: PURE,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
