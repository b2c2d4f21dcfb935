import type { Context } from './context.ts';

/** A game that has a scalar of its own adds it to this, by declaration merging. */
export interface Scalars {
  ID: { Input: string; Output: string };
  DateTime: { Input: number; Output: number };
  JSON: { Input: unknown; Output: unknown };
}

export interface Types {
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: { [Name in keyof Scalars]: Scalars[Name] };
}

export type PothosTypes = PothosSchemaTypes.ExtendDefaultTypes<Types>;

export type Builder = PothosSchemaTypes.SchemaBuilder<PothosTypes>;

/**
 * Makes a group of types, once for each schema. Whoever needs one of them calls the result with the
 * same builder, and gets the same references.
 */
export function perSchema<Refs>(define: (builder: Builder) => Refs): (builder: Builder) => Refs {
  const defined = new WeakMap<Builder, Refs>();
  return (builder) => {
    if (!defined.has(builder)) defined.set(builder, define(builder));
    return defined.get(builder) as Refs;
  };
}

/** An enum from its values' descriptions. */
export function describedEnum<Value extends string>(
  builder: Builder,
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
