import { expect, it } from 'vitest';
import { readRoster } from '../../../../api/cli/arena/roster.ts';
import { gameFile } from '../../../rig/game-files.ts';

const read = (content) => readRoster(gameFile(content, 'class.csv'));

const CLEAN = 'Name,Command\nZoë,"stdio:python3 ""my bot.py"" 1,2"\nHouse,hard\n';
const SEMICOLONS = 'Name;Command\r\nZoë;"stdio:python3 ""my bot.py"" 1,2"\r\nHouse;hard\r\n';

it.each([
  ['a clean file', CLEAN],
  ['semicolons and a byte order mark', `\ufeff${SEMICOLONS}`],
  ['a line that names the separator', `sep=;\r\n${SEMICOLONS}`],
  ['a title and empty rows', `Class 4b, spring;\r\n;\r\n\r\n${SEMICOLONS} ; \r\n`],
  [
    'other columns, in any order and letter case',
    'No; COMMAND ;name \n1;stdio:python3 "my bot.py" 1,2; Zoe\u0308\n2;HARD;House',
  ],
  ['tabs in UTF-16', Buffer.from(`\ufeff${SEMICOLONS.replaceAll(';', '\t')}`, 'utf16le')],
  [
    'tabs, with an empty first column',
    '\tName\tCommand\n\tZoë\tstdio:python3 "my bot.py" 1,2\n3\tHouse\thard',
  ],
])('reads %s', (_, content) => {
  expect(read(content)).toEqual([
    { name: 'Zoë', kind: 'stdio', command: 'python3 "my bot.py" 1,2' },
    { name: 'House', kind: 'house', level: 'HARD' },
  ]);
});

it.each([
  ['Pupil,Program\nAnn,easy', 'no row has the headings Name and Command'],
  ['Name,Command\n,\n', 'no players under its headings'],
  ['Name,Command\nAnn,easy\n\nBob,', 'line 4 has no Command for "Bob"'],
  ['Name,Command\n,easy', 'line 2 has no Name'],
  ['Name,Command\nAnn,easy\nAnn,hard', 'line 3 has "Ann", as line 2 does'],
  ['Name,Command\nAnn,stdio:./bot 1,2', 'line 2 has more cells than there are headings'],
  ['Name,Command\nAnn,"easy\nBob,hard', 'Quote Not Closed'],
  [Buffer.from(CLEAN, 'latin1'), 'line 2 is not UTF-8'],
])('refuses %j', (content, sentence) => {
  expect(() => read(content)).toThrow(sentence);
});

it('names a file that it cannot read', () => {
  expect(() => readRoster('nowhere.csv')).toThrow('nowhere.csv: it cannot be read (ENOENT).');
});
