import SchemaBuilder from '@pothos/core';
import type { Coordinate } from '../games/battleship/rules/coordinate.ts';
import type { Context } from './context.ts';

export interface Types {
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    DateTime: { Input: never; Output: number };
    Coordinate: { Input: Coordinate; Output: Coordinate };
  };
}

export const builder = new SchemaBuilder<Types>({ defaultFieldNullability: false });

builder.queryType({ description: 'Reads. None of them needs a token.' });
builder.mutationType({
  description:
    'Actions. Each but `steer` is on disk before it is answered, and a refused one changes nothing.',
});
builder.subscriptionType({ description: 'Live updates, over graphql-ws or server-sent events.' });

builder.scalarType('DateTime', {
  description: 'An instant, as an RFC 3339 string in UTC.',
  serialize: (ms) => new Date(ms).toISOString(),
});

/** An enum from its values' descriptions. */
export function describedEnum<Value extends string>(
  name: string,
  description: string,
  values: Readonly<Record<Value, string>>,
) {
  const entries = Object.entries<string>(values);
  return builder.enumType(name, {
    description,
    values: Object.fromEntries(
      entries.map(([value, text]) => [value, { value: value as Value, description: text }]),
    ),
  });
}
