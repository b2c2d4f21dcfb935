import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { packageFile } from '../../../api/package-file.ts';
import { sqliteWouldAbort } from '../../../db/sqlite/binary.ts';
import { scratchFolder } from '../../rig/scratch.ts';
import { program } from '../../rig/server.ts';

const SYMBOL = '_ZN4node28RemoveEnvironmentCleanupHookEPN2v87IsolateEPFvPvES3_';

it.each([
  ['24.18.1', SYMBOL, false],
  ['24.19.0', SYMBOL, true],
  ['24.21.0', SYMBOL, true],
  ['24.21.0', '_ZN4node25AddEnvironmentCleanupHookEPN2v87IsolateEPFvPvES3_', false],
  ['24.22.0', SYMBOL, false],
  ['26.20.0', SYMBOL, false],
])('on Node %s, a binary that calls %s is refused: %s', (version, symbol, isRefused) => {
  const file = join(scratchFolder(), 'better_sqlite3.node');
  writeFileSync(file, `\0${symbol}\0`);
  expect(sqliteWouldAbort(version, () => file)).toBe(isRefused);
});

it('finds the installed binary', () => {
  expect(() => sqliteWouldAbort('24.19.0')).not.toThrow();
});

it('a failed install ends by saying what compiling SQLite needs', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package-lock.json'), '{}');
  writeFileSync(join(cwd, 'npm'), '#!/bin/sh\nexit 7\n', { mode: 0o755 });
  const env = { PATH: cwd + delimiter + process.env.PATH };
  const setUp = program(process.execPath, [packageFile('api', 'cli', 'set-up.js')], { cwd, env });
  expect(await setUp.exit).toMatchObject({
    code: 7,
    stderr: expect.stringMatching(/^.*Python 3, make and a C\+\+ compiler.*\n$/),
  });
});
