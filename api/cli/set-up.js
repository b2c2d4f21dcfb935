// Lets `npm start` and `npm test` work in a fresh clone. It runs before anything is installed, so
// it is plain JavaScript with no dependencies.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const LOCK = 'package-lock.json';
const INSTALLED = 'node_modules/.installed';

const NEEDS_COMPILER =
  'The install failed. If better-sqlite3 did not compile, install Python 3, make and a C++ compiler, or use Node 22 or later, for which it comes compiled.';

function npm(command, advice) {
  const { status } = spawnSync(`npm ${command}`, { stdio: 'inherit', shell: true });
  if (status === 0) return;
  if (advice) console.error(advice);
  process.exit(status ?? 1);
}

// An installed package has no lock file and no source, and is already built.
if (existsSync(LOCK)) {
  const wanted = createHash('sha256').update(readFileSync(LOCK)).digest('hex');
  if (existsSync(INSTALLED) && readFileSync(INSTALLED, 'utf8') === wanted) {
    npm('run build');
  } else {
    console.log('Installing dependencies. SQLite may have to be compiled, which takes minutes.');
    // This builds too, through the `prepare` script.
    npm('install --include=dev --no-save --loglevel=error', NEEDS_COMPILER);
    writeFileSync(INSTALLED, wanted);
  }
}
