import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const binaryFile = () =>
  createRequire(import.meta.url).resolve('better-sqlite3/build/Release/better_sqlite3.node');

/**
 * The headers of Node 24.19 to 24.21 make an addon call this function as each of its objects is
 * collected, and the call can abort the process. A binary from other headers is safe on those
 * releases, so the version alone does not tell.
 */
export const sqliteWouldAbort = (nodeVersion = process.versions.node, file = binaryFile) =>
  /^24\.(19|20|21)\./.test(nodeVersion) &&
  readFileSync(file()).includes('RemoveEnvironmentCleanupHook');
