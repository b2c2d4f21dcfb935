import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that goes when the test is over. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wardroom-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const scratchDatabase = () => join(scratchFolder(), 'wardroom.db');
