// From the Zod object of a move's input to the fields of a GraphQL input type.
import type { InputFieldMap, InputType } from '@pothos/core';
import { z } from 'zod';
import type { Builder, PothosTypes } from '../schema/builder.ts';
import type { Fields } from '../schema/inputs.ts';

export type Schema = z.core.JSONSchema.JSONSchema;

/** Of what a caller gives, in which a field that has a default is optional. */
export const jsonSchemaOf = (schema: z.ZodObject | undefined): Schema =>
  z.toJSONSchema(schema ?? z.object({}), { io: 'input', unrepresentable: 'any' });

export const isGraphqlName = (name: unknown): name is string =>
  typeof name === 'string' && /^(?!__|true$|false$|null$)[a-z_]\w*$/i.test(name);

/** `connect-four` gives `ConnectFour`. */
export const pascalCase = (name: string) =>
  name.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());

const SCALARS = { integer: 'Int', number: 'Float', string: 'String', boolean: 'Boolean' } as const;

export const isSchema = (schema: unknown): schema is Schema =>
  typeof schema === 'object' && !Array.isArray(schema);

/** Zod writes a union as `anyOf`, or as a list of types where those say it all. */
export function choicesIn(schema: Schema): Schema[] {
  const { type, anyOf } = schema;
  if (Array.isArray(type)) return type.map((each) => ({ ...schema, type: each }));
  return anyOf?.flatMap(choicesIn) ?? [schema];
}

const isNull = ({ type }: Schema) => type === 'null';

const isNullable = (schema: Schema) =>
  choicesIn(schema).some((each) => isNull(each) || each.enum?.includes(null));

/** What is left of a nullable value. A union of more is anything at all. */
function apartFromNull(schema: Schema): Schema {
  const [only = {}, another] = choicesIn(schema).filter((each) => !isNull(each));
  return another ? {} : only;
}

const itemsOf = ({ items, prefixItems }: Schema) =>
  isSchema(items) && !prefixItems ? items : undefined;

/** GraphQL's Int has 32 bits. Zod gives an integer without bounds those of JavaScript. */
const isWide = ({ minimum = 0, maximum = 0 }: Schema) =>
  [-minimum - 1, maximum].some((bound) => bound >= 2 ** 31 && bound < Number.MAX_SAFE_INTEGER - 1);

/** `JSON` stands in for whatever GraphQL has no type for, such as a union. Zod checks it all anyway. */
function typeOf(builder: Builder, name: string, schema: Schema): InputType<PothosTypes> {
  const { type, enum: values, properties = {} } = schema;
  const description = `Part of the input of a move.`;
  if (values?.every(isGraphqlName)) return builder.enumType(name, { description, values });
  if (type === 'integer' && isWide(schema)) return 'Float';
  if (typeof type === 'string' && type in SCALARS) return SCALARS[type as keyof typeof SCALARS];
  const keys = Object.keys(properties);
  if (keys.length === 0 || !keys.every(isGraphqlName)) return 'JSON';
  return builder.inputType(`${name}Input`, {
    description,
    fields: inputFields(builder, name, schema),
  });
}

/** The types that the fields need are made at once, and named after `name` and the field. */
export function inputFields(builder: Builder, name: string, { properties = {}, required }: Schema) {
  const fields = Object.entries(properties).map(([key, field]) => {
    const schema = isSchema(field) ? field : {};
    const value = apartFromNull(schema);
    const item = itemsOf(value);
    const type = typeOf(builder, name + pascalCase(key), item ? apartFromNull(item) : value);
    const isRequired = required?.includes(key) === true && !isNullable(schema);
    return {
      key,
      type: item ? [type] : type,
      required: item ? { list: isRequired, items: !isNullable(item) } : isRequired,
      description: schema.description ?? value.description,
      // Zod fills in the others. GraphQL could not print every one of them.
      defaultValue: typeof schema.default === 'object' ? undefined : schema.default,
    };
  });
  return (t: Fields): InputFieldMap =>
    Object.fromEntries(
      fields.map(({ key, ...options }) => [key, t.field(options as { type: 'JSON' })]),
    );
}

/** To GraphQL, null and a field that is left out are the same. Zod takes the one that its schema has. */
export function forZod(value: unknown, schema: Schema): unknown {
  const described = apartFromNull(schema);
  const [{ properties, required = [] }, items] = [described, itemsOf(described)];
  if (Array.isArray(value)) return items ? value.map((each) => forZod(each, items)) : value;
  if (typeof value !== 'object' || value === null || !properties) return value;
  const nulls = Object.fromEntries(required.map((key) => [key, null]));
  return Object.fromEntries(
    Object.entries<unknown>({ ...nulls, ...value }).flatMap(([key, field]) => {
      const own = properties[key];
      if (!isSchema(own)) return [[key, field]];
      return field === null && !isNullable(own) ? [] : [[key, forZod(field, own)]];
    }),
  );
}
