// What the compiler says to an author who annotates nothing.
import ts from 'typescript';
import { expect, it } from 'vitest';
import { starterGame } from '../../../api/cli/starter-game.ts';
import { packageFile } from '../../../api/package-file.ts';
import { gameFolder, NIM, nimWith, withKeys } from '../../rig/game-files.ts';

const PASS = {
  'moves: {': 'moves: { pass: { legal: () => [{}], play(state) { state.last = 0; } },',
};

const VIEW = "view: (state, seat) => ({ sticks: '|'.repeat(state.heap), isMine: seat === 1 }),";

const withSettings = (heap) => ({
  'setup: () => ({ heap: 21': `settings: z.object({ size: z.int().default(9) }), setup: ({ settings }) => ({ heap: ${heap}`,
});

const coin = (legal) => `import { defineGame } from 'wardroom-server/game';
  export default defineGame({
    name: 'coin', title: 'Coin', players: 1,
    setup: ({ random }) => ({ side: random.pick(['heads', 'tails']), flips: 0 }),
    moves: {
      flip: { legal: ${legal}, play(state, _, { random }) { state.flips += random.int(2); } },
      stop: { legal: ({ flips }) => (flips ? [{}] : []), play: (state) => { state.flips = 9; } },
    },
    result: ({ flips }) => (flips > 3 ? { scores: { 1: flips } } : null),
    bots: { easy: ({ legalMoves }) => legalMoves.find(({ move }) => move === 'stop') ?? legalMoves[0] },
  });`;

const RIGHT = {
  nim: NIM,
  starter: starterGame('my-game', 'Ann\'s "Game" \\'),
  'a move without input': nimWith(PASS),
  'only moves without input': coin('() => [{}]'),
  'a view of another type': nimWith(
    withKeys(`${VIEW} text: (view) => view.sticks,
      guess: (view, seat) => ({ heap: view.sticks.length, last: seat }),
      board: (view) => [[...view.sticks].map((label) => ({ label, move: { move: 'take', input: { count: 1 } } }))],`),
  ),
  settings: nimWith(withSettings('settings.size')),
  'a default in an input': nimWith({
    '.max(3)': '.max(3).default(1)',
    '[1, 2, 3].filter': '[1].filter',
  }),
  'an enum in an input': nimWith({
    'count: z': "side: z.enum(['left', 'right']), count: z",
    '=> ({ count })': "=> ({ count, side: 'left' })",
  }),
  'lists, unions and anything in an input': nimWith({
    'count: z':
      'at: z.tuple([z.int(), z.int()]), to: z.literal([1, 2]).nullable(), any: z.unknown(), count: z',
    '=> ({ count })': '=> ({ count, at: [count, 1], to: count > 1 ? count : null, any: null })',
  }),
  bots: nimWith({
    ...PASS,
    ...withKeys(`bots: {
      medium: ({ legalMoves, random }) => random.pick(legalMoves),
      hard: ({ view, legalMoves }) =>
        legalMoves.find((each) => each.move === 'take' && each.input.count === view.heap % 4) ??
        { move: 'take', input: { count: 1 } },
    },`),
  }),
};

const WRONG = {
  'a field that the state lacks': nimWith({ 'state.last = seat': 'state.lats = seat' }),
  'a field of another type': nimWith({ 'state.last = seat': "state.last = 'me'" }),
  'a field that the input lacks': nimWith({ '{ count }, { seat }': '{ count, n }, { seat }' }),
  'a legal of another input': nimWith({ '=> ({ count })': '=> ({ n: count })' }),
  'an input for a move that takes none': coin('() => [{ side: 1 }]'),
  'a play that returns a sentence': nimWith({ 'return refuse(': 'return (' }),
  'a play that returns a state': nimWith({
    'state.last = seat;': 'return { ...state, last: seat };',
  }),
  'an async play': nimWith({ 'play(': 'async play(' }),
  'a result of no known form': nimWith({ 'winner:': 'won:' }),
  'a misspelled key': nimWith(withKeys('turnSecs: 5,')),
  'a misspelled key of a move': nimWith({ 'input:': 'isPubic: true, input:' }),
  'an input that is no object': nimWith({
    'moves: {': 'moves: { a: { input: z.int(), legal: () => [], play() {} },',
  }),
  'a setting that does not exist': nimWith(withSettings('settings.heap')),
  'a text that reads what the view hides': nimWith(
    withKeys(`${VIEW} text: (view) => String(view.heap),`),
  ),
  'a guess that is no state': nimWith(withKeys(`${VIEW} guess: (view) => view,`)),
  'a bot that reads what the view hides': nimWith(
    withKeys(`${VIEW} bots: { easy: ({ view, legalMoves }) => legalMoves[view.heap] },`),
  ),
  'a bot whose move does not exist': nimWith(
    withKeys("bots: { easy: () => ({ move: 'grab', input: { count: 1 } }) },"),
  ),
};

it('takes right code, and refuses wrong code', () => {
  const sources = Object.entries({ ...RIGHT, ...WRONG });
  const at = gameFolder(Object.fromEntries(sources.map(([name, text]) => [`${name}.ts`, text])));
  const folder = packageFile('docs/examples/games');
  const { config } = ts.readConfigFile(`${folder}/tsconfig.json`, ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const program = ts.createProgram(
    sources.map(([name]) => at(`${name}.ts`)),
    options,
  );
  const errorsIn = (name) =>
    ts
      .getPreEmitDiagnostics(program, program.getSourceFile(at(`${name}.ts`)))
      .map(({ messageText }) => `${name}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);

  expect.soft(Object.keys(RIGHT).flatMap(errorsIn)).toEqual([]);
  expect(Object.keys(WRONG).filter((name) => errorsIn(name).length === 0)).toEqual([]);
});
