import { expect, it } from 'vitest';
import { nameKey, readName } from '../../../api/accounts/names.ts';

it.each([
  ['  Ann\n', 'Ann'],
  ['Zoe\u0308', 'Zoë'],
  ['李雷', '李雷'],
  ['می\u200cخواهم', 'می\u200cخواهم'],
  ['<img src=x>', '<img src=x>'],
  ['🚢'.repeat(32), '🚢'.repeat(32)],
])('reads %j as %j', (typed, name) => {
  expect(readName(typed)).toBe(name);
});

it.each([
  ['', 'one visible character'],
  [' \u200b\u3164 ', 'one visible character'],
  ['\u2800', 'one visible character'],
  ['a'.repeat(33), 'at most 32 characters, not 33'],
  ['a\nb', 'control characters'],
  ['\x1b[31mred', 'control characters'],
  ['a\0b', 'control characters'],
  ['evil\u202egnp', 'control characters'],
  ['half\ud83d', 'control characters'],
])('refuses %j', (typed, sentence) => {
  expect(readName(typed)).toMatchObject({
    code: 'BAD_INPUT',
    message: expect.stringContaining(sentence),
  });
});

it.each([
  ['Ann', 'aNN'],
  ['Straße', 'STRASSE'],
  ['ΟΔΥΣΣΕΥΣ', 'οδυσσευς'],
  ['Ann', 'Ａｎｎ'],
  ['Ann', 'Ann\u2800'],
  ['Ann', 'A\u200bnn'],
  ['Ann Lee', 'Ann\u00a0 Lee'],
])('takes %j and %j as one name', (one, other) => {
  expect(nameKey(one)).toBe(nameKey(other));
});

it('keeps accents apart', () => {
  expect(nameKey('Zoë')).not.toBe(nameKey('Zoe'));
});
