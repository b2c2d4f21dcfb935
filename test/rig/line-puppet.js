// A program for the line protocol, which misbehaves as its first argument says. It adds its process
// id, and that of a child which ignores SIGTERM, to the file that its second names.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';

const [manner, pidFile] = process.argv.slice(2);

const child = spawn('sh', ['-c', "trap '' TERM; exec sleep 300"], { stdio: 'ignore' });
child.unref();
appendFileSync(pidFile, `${process.pid} ${child.pid} `);

let [lastGame, turns] = [null, 0];
for await (const line of createInterface({ input: process.stdin })) {
  const { game, seat, view, text, legalMoves, msLeft } = JSON.parse(line);
  turns = game === lastGame ? turns + 1 : 1;
  lastGame = game;
  // It decides from its line alone, so its games repeat.
  const choice = crc32(text) % legalMoves.length;
  if (manner === 'talkative') console.error(`${seat} ${JSON.stringify(legalMoves[choice])}`);
  if (manner === 'drafting' && view.phase === 'PLACING' && turns === 1) {
    console.log('{"move": "placeShips", "input": {"random": true, "ready": false}}');
    continue;
  }
  const isDue = turns === 3 && (manner !== 'fickle' || seat === 2);
  if (isDue && ['crashing', 'fickle'].includes(manner)) throw new Error('\u001b[31mAbandon ship');
  while (isDue && manner === 'spinning');
  if (isDue && manner === 'late') await sleep(msLeft + 100);
  if (isDue && manner === 'clumsy') console.log('{"move": "fire", "input": {"target": "Z99"}}');
  else console.log(turns >= 3 && manner === 'stubborn' ? 1000 : choice);
}
