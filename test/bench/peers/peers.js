// The peers are installed in this folder on first use, so that nobody else pays for them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { openConnectFour, playConnectFour } from '../connect-four.js';
import { workloads } from '../driver.js';
import { BOARDGAME, COLYSEUS } from '../names.js';

const here = (path) => new URL(path, import.meta.url);

const TABLES = { [BOARDGAME]: './boardgame-table.js', [COLYSEUS]: './colyseus-table.js' };

/** Returns their versions. */
export function installPeers() {
  const wanted = readFileSync(here('package-lock.json'), 'utf8');
  const installed = here('node_modules/.installed');
  if (!existsSync(installed) || readFileSync(installed, 'utf8') !== wanted) {
    console.error('Installing boardgame.io and Colyseus.');
    const command = 'npm ci --ignore-scripts --no-audit --no-fund --loglevel=error';
    const { status } = spawnSync(command, { cwd: here('.'), stdio: [0, 2, 2], shell: true });
    if (status !== 0) process.exit(status ?? 1);
    writeFileSync(installed, wanted);
  }
  const { dependencies } = JSON.parse(wanted).packages[''];
  return { [BOARDGAME]: dependencies['boardgame.io'], [COLYSEUS]: dependencies['@colyseus/core'] };
}

export async function connectFourOn(name) {
  const open = name === BOARDGAME ? (await import(TABLES[name])).openConnectFour : openConnectFour;
  return { open, play: playConnectFour };
}

export async function battleshipOn(name) {
  if (!(name in TABLES)) return workloads.battleship;
  return { ...workloads.battleship, open: (await import(TABLES[name])).openTables };
}
