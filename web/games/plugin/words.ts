// An author's names and JSON values, as people read them.
import type { LegalMove } from '../../play/game.ts';

/** `takeBack`, `take_back` and `TAKE_BACK` all give "take back". */
export const inWords = (name: string) =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .toLowerCase();

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const fieldsOf = (value: unknown) => (value ?? {}) as Readonly<Record<string, unknown>>;

export function valueText(value: unknown): string {
  if (value === null || value === undefined || value === '') return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  return `(${Array.isArray(value) ? value.map(valueText).join(', ') : inputText(value)})`;
}

export const inputText = (input: unknown): string =>
  Object.entries(fieldsOf(input))
    .map(([field, value]) => `${inWords(field)} ${valueText(value)}`)
    .join(', ');

/** Such as "Bid: count 2, face 5". */
export const moveText = ({ move, input }: LegalMove) =>
  [capitalized(inWords(move)), inputText(input)].filter(Boolean).join(': ');

/** The same for equal values, whatever the order of their keys. */
export const keyOf = (value: unknown) =>
  JSON.stringify([value], (_, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

export const moveKey = ({ move, input }: LegalMove) => move + keyOf(input);
