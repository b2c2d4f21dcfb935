import { expect, it } from 'vitest';
import { namesServer, withoutPassword } from '../../db/urls.ts';

it.each([
  ['postgres://ann:secret@db:5432/games', 'postgres://db:5432/games'],
  ['postgresql://db/games?user=ann&password=secret', 'postgresql://db/games'],
  ['postgres://ann:se@cret@db/games', 'postgres://db/games'],
  ['postgress://ann:secret@db/games', 'postgress://db/games'],
  ['postgres://ann:12/secret@db/games', 'at that address'],
  ['postgres://ann:12?secret@db/games', 'host=db dbname=games'],
  ['postgres://ann:12#secret@db/games', 'host=db dbname=games'],
  ['postgres://ann:x@12/secret@db/games', 'at that address'],
  ['postgres:ann:secret@db/games', 'at that address'],
  ['postgres//ann:secret@db/games', 'at that address'],
  ['ann:secret@db:5432/games', 'at that address'],
  ['postgres://ann:12/se?c=ret@db/games', 'at that address'],
  ['postgres://ann:secret@/games?host=/run/db', 'dbname=games host=/run/db'],
  ['postgres://ann:secret@a:1,b:2/games', 'host=a,b port=1,2 dbname=games'],
  ['host=db user=ann password=secret', 'host=db'],
  ['dbname = games', 'dbname=games'],
  ['host=db password=very secret', 'at that address'],
])('takes %s for a server, and shows it as %s', (url, shown) => {
  expect([namesServer(url), withoutPassword(url)]).toEqual([true, shown]);
});

it.each(['wardroom.db', ':memory:', 'postgres.db', '/home/ann@work/a.db', 'C:\\ann@work\\a.db'])(
  'takes %s for a file',
  (file) => expect(namesServer(file)).toBe(false),
);
