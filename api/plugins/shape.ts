// Checks the shape of a definition, and turns it into what the engine plays.
import { z } from 'zod';
import type { PluginGame, PluginMove } from '../engine/plugin/game.ts';
import { jsonCopy, type JsonObject } from '../engine/plugin/json.ts';
import { SEAT_COLORS } from '../engine/plugin/rules.ts';
import { inert, Refusal } from '../engine/refusal.ts';
import { allOf } from '../engine/words.ts';

/** Something to change in a definition. `path` leads to it, key by key. */
export class BadDefinition extends Error {
  constructor(
    readonly path: readonly string[],
    problem: string,
  ) {
    super(path.length > 0 ? `\`${path.join('.')}\` ${problem}.` : `${problem}.`);
  }
}

const must = (what: string) => ({
  error: ({ input }: { input?: unknown }) =>
    input === undefined ? `is missing; it must be ${what}` : `must be ${what}`,
});

const words = (what: string, most: number) => {
  const problem = must(`${what}, of 1 to ${most} characters`);
  return z.string(problem).trim().min(1, problem).max(most, problem);
};

const whole = (what: string, most: number) =>
  z.int(must(what)).min(1, must(what)).max(most, must(what));

const callable = <Call>(signature: string) =>
  z.custom<NonNullable<Call>>(
    (value) => typeof value === 'function',
    must(`a function ${signature}`),
  );

const zodObject = z.instanceof(
  z.ZodObject,
  must('z.object({ … }), with the z of wardroom-server/game'),
);

/** Refuses keys that it does not know, which are nearly always misspelled ones. */
const only = <Shape extends z.ZodRawShape>(shape: Shape, what: string) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `is no known key; those are ${allOf(Object.keys(shape))}`
        : must(what).error(issue),
  });

const NAME = 'lower-case letters and digits, with hyphens between words, as connect-four';
const PLAYERS = `a number from 1 to ${SEAT_COLORS.length}, or { min, max }`;
const count = whole(PLAYERS, SEAT_COLORS.length);
const bot = callable<PluginGame['bots']['EASY']>('({ view, seat, legalMoves, random })').optional();

const MOVE = only(
  {
    input: zodObject.optional(),
    description: words('text', 1000).optional(),
    isPublic: z.boolean(must('true or false')).optional(),
    legal: callable<PluginMove['legal']>('(state, { seat }) that lists the inputs allowed now'),
    play: callable<PluginMove['play']>('(state, input, { seat, random }) that changes the state'),
  },
  '{ legal, play }',
);

const DEFINITION = only(
  {
    name: z.string(must(NAME)).regex(/^(?=.{1,40}$)[a-z][a-z\d]*(-[a-z\d]+)*$/, must(NAME)),
    title: words('the name that players see', 60),
    description: words('one line', 200).optional(),
    players: z
      .union(
        [count.transform((n) => ({ min: n, max: n })), z.object({ min: count, max: count })],
        must(PLAYERS),
      )
      .refine(({ min, max }) => min <= max, 'must have a min that is no more than its max'),
    settings: zodObject.optional(),
    setup: callable<PluginGame['setup']>(
      '({ seats, settings, random }) that gives the first state',
    ),
    moves: z
      .record(z.string().regex(/^[a-z][a-zA-Z\d_]*$/), MOVE, {
        error: (issue) =>
          issue.code === 'invalid_key'
            ? 'must be named with letters and digits, the first in lower case, as dropPiece'
            : must('an object with a key for each move').error(issue),
      })
      .refine((moves) => Object.keys(moves).length > 0, 'must have at least one move'),
    result: callable<PluginGame['result']>('(state) that gives null until the game is over'),
    toAct: callable<PluginGame['toAct']>('(state)').optional(),
    view: callable<PluginGame['view']>('(state, seat)').optional(),
    rules: words('Markdown', 20_000).optional(),
    text: callable<PluginGame['text']>('(view)').optional(),
    board: callable<PluginGame['board']>('(view, seat)').optional(),
    screen: z.string(must('the path of a JavaScript file')).optional(),
    guess: callable<PluginGame['guess']>('(view, seat, random)').optional(),
    bots: only({ easy: bot, medium: bot, hard: bot }, '{ easy, medium, hard }').optional(),
    turnSeconds: whole('a whole number from 1 to 86,400', 86_400).default(60),
  },
  'a game',
);

export type CheckedDefinition = z.output<typeof DEFINITION>;

/** Zod's copy of an object, whose methods get the original as `this` wherever they are passed. */
function boundTo<Copy extends object>(original: unknown, copy: Copy): Copy {
  const fields = Object.entries(copy).map(([key, value]: [string, unknown]) => [
    key,
    typeof value === 'function' ? (value.bind(original) as unknown) : value,
  ]);
  return Object.fromEntries(fields) as Copy;
}

function withThis(data: CheckedDefinition, original: CheckedDefinition): CheckedDefinition {
  const moves = Object.entries(data.moves).map(
    ([name, move]) => [name, boundTo(original.moves[name], move)] as const,
  );
  return {
    ...boundTo(original, data),
    moves: Object.fromEntries(moves),
    bots: data.bots && boundTo(original.bots, data.bots),
  };
}

export function checkedDefinition(exported: unknown): CheckedDefinition {
  if (!Object.keys(Object(exported) as object).some((key) => key in DEFINITION.shape)) {
    throw new BadDefinition([], 'It exports no game; write `export default defineGame({ … })`');
  }
  const { data, error } = DEFINITION.safeParse(exported);
  if (!data) {
    // A misspelled key also shows as a missing one, and says more.
    const unknown = error.issues.find((each) => each.code === 'unrecognized_keys');
    const { path = [], message = '' } = unknown ?? error.issues[0] ?? {};
    const keys = [...path, ...(unknown?.keys.slice(0, 1) ?? [])].map(String);
    throw new BadDefinition(keys, message);
  }
  const [lacking] = data.settings?.safeParse({}).error?.issues ?? [];
  if (!lacking) return withThis(data, exported as CheckedDefinition);
  throw new BadDefinition(['settings', ...lacking.path.map(String)], 'needs a .default(…)');
}

function parserFor(schema: z.ZodObject | undefined, name: string) {
  const strict = (schema ?? z.object({})).strict();
  return (given: unknown): object | Refusal => {
    const { data, error } = strict.safeParse(given);
    if (data) return data;
    const { path = [], message = '' } = error.issues[0] ?? {};
    const where = [name, ...path.map(String)].join('.');
    return new Refusal(
      'BAD_INPUT',
      inert(`${where}: ${message}`).slice(0, 300).replace(/\.?$/, '.'),
    );
  };
}

export function gameOf(definition: CheckedDefinition): PluginGame {
  const { name, moves, settings, bots, view } = definition;
  const parseSettings = parserFor(settings, 'settings');
  return {
    ...definition,
    mode: name.toUpperCase().replaceAll('-', '_'),
    parseSettings(asked) {
      const parsed = parseSettings(asked);
      return parsed instanceof Refusal ? parsed : (jsonCopy(parsed, 'settings') as JsonObject);
    },
    moves: new Map(
      Object.entries(moves).map(([move, { input, legal, play, isPublic = false }]) => [
        move,
        { parse: parserFor(input, 'input'), isPublic: isPublic || !view, legal, play },
      ]),
    ),
    bots: { EASY: bots?.easy, MEDIUM: bots?.medium, HARD: bots?.hard },
  };
}
