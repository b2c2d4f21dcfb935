// PostgreSQL's text holds no NUL and no half of a surrogate pair, though a requestId may. Each is
// stored as U+0001 and four hex digits, and so is U+0001 itself.

/* eslint-disable no-control-regex */
const UNSTORABLE = /[\0\x01\p{Cs}]/gu;
const ESCAPE = /\x01([0-9a-f]{4})/g;
/* eslint-enable no-control-regex */

const escapeOf = (unit: string) => `\x01${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A value as it is sent to PostgreSQL. */
export function escaped(value: unknown): unknown {
  if (typeof value === 'string') return value.replace(UNSTORABLE, escapeOf);
  return Array.isArray(value) ? value.map(escaped) : value;
}

export const unescaped = (stored: string) =>
  stored.replace(ESCAPE, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
