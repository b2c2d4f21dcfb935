// Prints api/accounts/confusables.json from the confusables.txt of Unicode's UTS #39, given as the
// argument. A new table needs a migration that sets `accounts.skeleton` to null.
import { readFileSync } from 'node:fs';

const text = readFileSync(process.argv[2] ?? 'confusables.txt', 'utf8');
const decoded = (hex: string) =>
  String.fromCodePoint(...hex.split(' ').map((each) => parseInt(each, 16)));

const pairs = Array.from(text.matchAll(/^([0-9A-F]+) ;\t([0-9A-F ]+) ;/gm), ([, from, to]) => ({
  from: from ?? '',
  to: to ?? '',
}));
const prototypes = new Map(pairs.map(({ from, to }) => [decoded(from), decoded(to)]));
const mapped = (some: string) =>
  Array.from(some.normalize('NFKD'), (each) => prototypes.get(each) ?? each).join('');

const groups = new Map<string, string[]>();
for (const { from, to } of pairs) {
  const character = decoded(from);
  // Most entries, such as the mathematical alphabets, say only what normalizing does anyway.
  if (character.normalize('NFD') !== character) continue;
  if (character.normalize('NFKD') !== character && mapped(character) === mapped(decoded(to)))
    continue;
  groups.set(to, [...(groups.get(to) ?? []), from]);
}

const table = {
  source: `Unicode ${/Version: (\S+)/.exec(text)?.[1] ?? ''} confusables, © Unicode, Inc.; see docs/licenses/unicode.txt`,
  groups: [...groups].map(([to, from]) => `${to}: ${from.join(' ')}`).sort(),
};
console.log(JSON.stringify(table, null, 2));
