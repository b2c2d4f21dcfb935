import { randomInt } from 'node:crypto';
import { quoted, Refusal } from '../../engine/refusal.ts';
import { squeezed } from '../../engine/words.ts';

/** Without the characters that are taken for one another, such as O and 0. */
const CODE_ALPHABET = '346789ABCDEFGHJKLMNPQRTWXY';
const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

const drawn = (alphabet: string, length: number) =>
  Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');

export const newJoinCode = () => drawn(CODE_ALPHABET, CODE_LENGTH);

/** Longer than a table's, since it is never given out again, and so that the two can be told apart. */
export const newTournamentCode = () => drawn(CODE_ALPHABET, 8);

export function readJoinCode(typed: string): string | Refusal {
  const code = squeezed(typed);
  if (CODE.test(code)) return code;
  const form = `a code is ${CODE_LENGTH} of ${CODE_ALPHABET}`;
  return new Refusal('NOT_FOUND', `No table has the code ${quoted(typed)}; ${form}.`);
}

let lastStamp = 0;

/** Ids sort by age, which keeps running games side by side on disk and makes an id a cursor. */
export function newGameId(now: number): string {
  lastStamp = Math.max(lastStamp + 1, now);
  return lastStamp.toString(36).padStart(9, '0') + drawn(CODE_ALPHABET.toLowerCase(), 7);
}

export const isGameId = (text: string) => /^[0-9a-z]{16}$/.test(text);
