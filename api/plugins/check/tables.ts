// The seats and settings of a checked game, which follow from its seed alone.
import { pick, type Rng } from '../../engine/chance.ts';
import type { PluginGame } from '../../engine/plugin/game.ts';
import type { JsonObject } from '../../engine/plugin/json.ts';
import { randomFrom } from '../../engine/plugin/random.ts';
import { orThrow, Refusal } from '../../engine/refusal.ts';
import { choicesIn, isSchema, type Schema } from '../input-fields.ts';

export interface Table {
  readonly seats: readonly number[];
  readonly settings: JsonObject;
}

/** Zod gives an integer without bounds those of JavaScript, which no author has in mind. */
const isChosen = (bound?: number) => Math.abs(bound ?? Infinity) < Number.MAX_SAFE_INTEGER;

/** Values that may well fit: every choice, the bounds, and the neighbors of the default. */
function valuesFor(schema: Schema, rng: Rng): unknown[] {
  const { type, minimum, maximum, default: usual, properties } = schema;
  if (properties) return [objectFor(schema, rng)];
  return [
    ...(schema.enum ?? []),
    ...('const' in schema ? [schema.const] : []),
    ...(type === 'boolean' ? [true, false] : []),
    ...(type === 'null' ? [null] : []),
    ...[minimum, maximum].filter(isChosen),
    ...(typeof usual === 'number' ? [usual - 1, usual + 1] : []),
  ];
}

const objectFor = ({ properties = {} }: Schema, rng: Rng) =>
  Object.fromEntries(
    Object.entries(properties).flatMap(([key, field]) => {
      const values = isSchema(field) ? choicesIn(field).flatMap((it) => valuesFor(it, rng)) : [];
      return values.length > 0 && rng.below(4) > 0 ? [[key, pick(rng, values)]] : [];
    }),
  ) as object;

const TRIES = 20;

function otherSettings(game: PluginGame, schema: Schema, rng: Rng): JsonObject | undefined {
  for (let count = 0; count < TRIES; count++) {
    const settings = game.parseSettings(objectFor(schema, rng));
    if (!(settings instanceof Refusal)) return settings;
  }
  return undefined;
}

/** Seeds in a row go through every table size, with and without gaps and other settings. */
export function tableFor(game: PluginGame, schema: Schema, seed: number, rng: Rng): Table {
  const { min, max } = game.players;
  const sizes = max - min + 1;
  const [size, round] = [min + ((seed - 1) % sizes), Math.floor((seed - 1) / sizes)];
  const [hasGaps, hasOtherSettings] = [round % 2 === 1, round % 4 >= 2];
  const all = Array.from({ length: max }, (_, index) => index + 1);
  const seats = (hasGaps ? randomFrom(rng).shuffle(all) : all).slice(0, size);
  const other = hasOtherSettings ? otherSettings(game, schema, rng) : undefined;
  return { seats: seats.sort((a, b) => a - b), settings: other ?? orThrow(game.parseSettings({})) };
}
