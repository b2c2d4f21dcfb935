// Records rounds under a new version of the rules. Run it with tsx; it never replaces a file.
import { writeFileSync } from 'node:fs';
import { territoryBot as bot } from '../../../../../api/games/territory/bots/bot.ts';
import { settings } from '../../../../../api/games/territory/rules/settings.ts';
import { realTime } from '../../../../../api/games/territory/rules/world.ts';
import { chanceFrom } from '../../../../../api/runtime/chance.ts';
import * as steps from '../../../../../api/runtime/real-time/tick.ts';
import { seedOf } from '../../../../rig/fleets.ts';
import { digestsOf, playedBack } from './digests.ts';

const LEVELS = ['EASY', 'MEDIUM', 'HARD'];

/** People steer as bots do, and now and then leave, come back or turn at random. */
function record(name, asked, people, ticks) {
  const [terms, seed] = [settings(asked), seedOf(name)];
  const parts = { realTime, bot, chance: chanceFrom(seed) };
  const dice = parts.chance('people');
  const all = Array.from({ length: terms.bots + people }, (_, index) => ({
    seat: index + 1,
    botLevel: LEVELS[index % LEVELS.length],
  }));
  const present = new Set();
  let progress = steps.beginRound(parts, terms, all.slice(0, terms.bots));
  while (progress.number < ticks) {
    for (const { seat } of all.slice(terms.bots)) {
      if (dice.below(40) === 0) {
        const action = realTime.actions['UDLR'[dice.below(4)]];
        ({ progress } = steps.afterAction(realTime, progress, seat, action));
      }
      if (dice.below(present.has(seat) ? 300 : 20) > 0) continue;
      if (present.delete(seat)) progress = steps.afterLeave(realTime, progress, seat);
      else {
        present.add(seat);
        progress = steps.afterJoin(realTime, progress, { seat, botLevel: null });
      }
    }
    ({ progress } = steps.playTick(parts, all, progress));
  }
  const round = { name, settings: terms, seed, recording: progress.recorder.recording };
  return { ...round, digests: digestsOf(playedBack(round)) };
}

const rounds = [
  record('the usual settings', {}, 2, 600),
  record('power-ups', { size: 90, bots: 9, speed: 5, powerUps: true }, 12, 1500),
  record('a crowd', { size: 32, bots: 6, speed: 1 }, 18, 900),
];
const file = new URL(`${realTime.version}.json`, import.meta.url);
writeFileSync(file, `${JSON.stringify(rounds, null, 2)}\n`, { flag: 'wx' });
