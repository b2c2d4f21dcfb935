import { existsSync } from 'node:fs';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { backUp } from '../../db/sqlite/files/backup.ts';
import { connect } from '../../db/sqlite/migrate.ts';
import { scratchDatabase } from '../rig/scratch.ts';

const flushed = vi.hoisted(() => []);

afterAll(() => vi.doUnmock('node:fs'));

// Windows's rule, on this system's files: only what is open for writing can be flushed.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const opened = new Map();
  return {
    ...fs,
    openSync(path, flags, mode) {
      const descriptor = fs.openSync(path, flags, mode);
      opened.set(descriptor, { path, flags });
      return descriptor;
    },
    fsyncSync(descriptor) {
      const { path, flags } = opened.get(descriptor);
      if (flags === 'r') throw new Error('EPERM: operation not permitted, fsync');
      fs.fsyncSync(descriptor);
      flushed.push(path);
    },
  };
});

it('flushes a backup in the one way that Windows allows', () => {
  const [file, target] = [scratchDatabase(), scratchDatabase()];
  connect(file).$client.close();
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  expect(backUp(file, target)).toEqual({ games: 0, accounts: 0 });
  expect([existsSync(target), flushed]).toEqual([true, [expect.stringContaining(target)]]);
});
