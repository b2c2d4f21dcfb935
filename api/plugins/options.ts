import type { z } from 'zod';

/** The options of one of the package's functions, whose caller may have no type checker. */
export function optionsBy<Schema extends z.ZodObject>(
  schema: Schema,
  given: unknown,
): z.output<Schema> {
  const { data, error } = schema.safeParse(given);
  if (data) return data;
  const { path = [], message = '' } = error?.issues[0] ?? {};
  throw new TypeError(`${['options', ...path.map(String)].join('.')}: ${message}`);
}
