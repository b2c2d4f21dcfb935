// Territory by simulation: how soon and how safely a person is back, and what a recording takes.
import { territoryBot as bot } from '../../api/games/territory/bots/bot.ts';
import { runnerOf } from '../../api/games/territory/rules/arena.ts';
import { settings, tickMs } from '../../api/games/territory/rules/settings.ts';
import { realTime } from '../../api/games/territory/rules/world.ts';
import { chanceFrom } from '../../api/runtime/chance.ts';
import * as steps from '../../api/runtime/real-time/tick.ts';
import { recordingRow } from '../../db/rows.ts';
import { seedOf } from '../rig/fleets.ts';
import { gamesAsked } from './shares.js';

const PERSON = { seat: 1, botLevel: null };
const EARLY_MS = 3000;

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** A person who steers as a bot of this level would, or who leaves as soon as they are alive. */
function play(seed, asked, manner) {
  const terms = settings(asked);
  const ms = tickMs(terms);
  const parts = { realTime, bot, chance: chanceFrom(seedOf(seed)) };
  const house = Array.from({ length: terms.bots }, (_, index) => ({
    seat: index + 2,
    botLevel: terms.botLevel,
  }));
  const steered = manner === 'leaves' ? house : [{ ...PERSON, botLevel: manner }, ...house];
  let progress = steps.beginRound(parts, terms, [PERSON, ...house]);
  const lives = [];
  let [life, outSince, longestWait] = [null, 0, 0];
  while ((progress.number + 1) * ms < terms.roundSeconds * 1000) {
    const before = progress.world.arena;
    ({ progress } = steps.playTick(parts, steered, progress));
    const [me, now] = [runnerOf(progress.world.arena, PERSON.seat), progress.number * ms];
    if (!life) longestWait = Math.max(longestWait, now - outSince);
    if (me && !life) {
      const { land, size } = progress.world.arena;
      const isAtWall = now > ms && [me.x, me.y].some((at) => at === 1 || at === size - 2);
      const taken = before.land.filter((owner, cell) => owner > 1 && land[cell] === 1).length;
      lives.push((life = { isAtWall, taken, bornAt: now }));
    }
    if (me) life.peak = me.peak;
    else if (life) life.isShort = now - life.bornAt <= EARLY_MS;
    if (me && manner === 'leaves') {
      const gone = steps.afterLeave(realTime, progress, PERSON.seat);
      progress = steps.afterJoin(realTime, gone, PERSON);
    }
    if (life && (!me || manner === 'leaves')) [life, outSince] = [null, now];
  }
  const rows = progress.recorder.partsAfter(-1).map((part) => recordingRow('', part));
  const bytes = sum(rows.map(({ inputs }) => inputs.length));
  return { lives, longestWait, bytes, letters: progress.recorder.recording.inputs.length };
}

function described(lives) {
  if (lives.length === 0) return 'none';
  const short = (100 * lives.filter(({ isShort }) => isShort).length) / lives.length;
  const peaks = lives.map(({ peak }) => peak);
  const land = `${(sum(peaks) / lives.length).toFixed(0)} cells, at best ${Math.max(...peaks)}`;
  return `${lives.length}; ${short.toFixed(0)}% out within ${EARLY_MS / 1000} s; ${land}`;
}

const rounds = gamesAsked(40);
console.log(`${rounds} rounds each, of 180 s against 10 house bots`);
for (const asked of [
  { size: 100, botLevel: 'HARD' },
  { size: 100, botLevel: 'MEDIUM' },
  { size: 50, botLevel: 'HARD' },
  { size: 50, botLevel: 'MEDIUM' },
]) {
  const all = (manner) => Array.from({ length: rounds }, (_, seed) => play(seed, asked, manner));
  const played = all('MEDIUM');
  const mean = (of) => (sum(played.map(of)) / rounds).toFixed(0);
  const lives = played.flatMap((each) => each.lives);
  const waits = played.map(({ longestWait }) => longestWait / 1000);
  const taken = sum(all('leaves').flatMap((each) => each.lives.map((life) => life.taken)));
  console.log(`
${asked.size}×${asked.size}, ${asked.botLevel}
  The longest wait:     ${Math.max(...waits).toFixed(1)} s; over 10 s in ${waits.filter((wait) => wait > 10).length} rounds
  Lives on empty land:  ${described(lives.filter(({ isAtWall }) => !isAtWall))}
  Lives at the wall:    ${described(lives.filter(({ isAtWall }) => isAtWall))}
  Leaving and rejoining without end takes ${(taken / rounds).toFixed(0)} cells a round from the others
  A recording:          ${mean(({ letters }) => letters)} characters, stored as ${mean(({ bytes }) => bytes)} bytes`);
}
