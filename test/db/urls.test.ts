import { expect, it } from 'vitest';
import { namesServer, withoutPassword } from '../../db/urls.ts';

it.each([
  ['postgres://ann:secret@db:5432/games', 'postgres://db:5432/games'],
  ['postgresql://db/games?user=ann&password=secret', 'postgresql://db/games'],
  ['postgres://ann:se@cret@db/games', 'postgres://db/games'],
  ['postgress://ann:secret@db/games', 'postgress://db/games'],
  ['postgres://ann:12/secret@db/games', 'at that URL'],
  ['postgres://ann:12?secret@db/games', 'at that URL'],
  ['postgres://ann:12#secret@db/games', 'at that URL'],
  ['postgres://ann:x@12/secret@db/games', 'at that URL'],
  ['postgres:ann:secret@db/games', 'at that URL'],
  ['postgres//ann:secret@db/games', 'at that URL'],
  ['ann:secret@db:5432/games', 'at that URL'],
  ['host=db user=ann password=secret', 'at that URL'],
])('takes %s for a server, and shows it as %s', (url, shown) => {
  expect([namesServer(url), withoutPassword(url)]).toEqual([true, shown]);
});

it.each(['wardroom.db', ':memory:', 'postgres.db', '/home/ann@work/a.db', 'C:\\ann@work\\a.db'])(
  'takes %s for a file',
  (file) => expect(namesServer(file)).toBe(false),
);
