import { GraphQLError } from 'graphql';
import type { Builder } from './builder.ts';

const RFC_3339 = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d)$/i;

/** Null unless it is RFC 3339 with its offset. `Date.parse` alone takes February 30, and guesses zones. */
export function instantFrom(text: string): number | null {
  const day = RFC_3339.exec(text)?.[1];
  const ms = Date.parse(text.toUpperCase().replace(' ', 'T'));
  if (day === undefined || Number.isNaN(ms)) return null;
  return new Date(day).toISOString().startsWith(day) ? ms : null;
}

export function defineDateTime(builder: Builder): void {
  builder.scalarType('DateTime', {
    description:
      'An instant, as an RFC 3339 string. The server writes it in UTC, and reads any offset.',
    serialize: (ms) => new Date(ms).toISOString(),
    parseValue(value) {
      const ms = typeof value === 'string' ? instantFrom(value) : null;
      if (ms !== null) return ms;
      throw new GraphQLError(
        'A DateTime has a date, a time and an offset, as "2030-05-17T14:00:00+02:00".',
      );
    },
  });
}
