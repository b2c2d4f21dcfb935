import { Refusal } from '../engine/refusal.ts';

const MAX_LENGTH = 32;

/** Controls, line breaks, half surrogates, and the marks that reorder the text around a name. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/** What a deleted account is called from then on. */
export const DELETED_NAME = '[deleted]';

/** Letters and symbols that are drawn as empty space. */
const BLANKS = /[\s\u2800\u303f\ufffc\u{13441}\u{13442}\u{1d159}]+/gu;

export const visiblePart = (name: string) =>
  name
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}\u{16fe4}]/gu, '')
    .replace(BLANKS, ' ')
    .trim();

const nothingVisible = () =>
  new Refusal('BAD_INPUT', 'A name needs at least one visible character.');

/** Stricter than `readName`, which must also take the names that earlier releases stored. */
export function readNewName(typed: string): string | Refusal {
  const name = readName(typed);
  // An accent needs a letter to sit on.
  return name instanceof Refusal || /[^\p{M} ]/u.test(visiblePart(name)) ? name : nothingVisible();
}

export function readName(typed: string): string | Refusal {
  const name = typed.trim().normalize('NFC');
  const { length } = Array.from(name);
  if (FORBIDDEN.test(name)) {
    return new Refusal('BAD_INPUT', 'A name cannot hold control characters; leave them out.');
  }
  if (length > MAX_LENGTH) {
    return new Refusal('BAD_INPUT', `A name has at most ${MAX_LENGTH} characters, not ${length}.`);
  }
  return nameKey(name) === '' ? nothingVisible() : name;
}

/**
 * Equal for names that read as the same one: in any letter case or width, and whatever invisible
 * characters they hold. The way through upper case folds ß with ss and σ with ς. The blank
 * Braille cell shows as a space.
 */
export const nameKey = (name: string) =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFC')
    .replace(/[\s\u2800]+/g, ' ')
    .trim();
