import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pick } from '../../../api/engine/chance.ts';
import { playBack, readRecording } from '../../../api/engine/recording.ts';
import { territoryBot as bot } from '../../../api/games/territory/bots/bot.ts';
import { settings } from '../../../api/games/territory/rules/settings.ts';
import { realTime } from '../../../api/games/territory/rules/world.ts';
import { chanceFrom } from '../../../api/runtime/chance.ts';
import * as steps from '../../../api/runtime/real-time/tick.ts';
import { anySeed, seedOf } from '../../rig/fleets.ts';

const SETTINGS = settings({ size: 40, powerUps: true });
const HOUSE = ['EASY', 'MEDIUM', 'HARD'].map((botLevel, index) => ({ seat: index + 1, botLevel }));
const PEOPLE = [4, 17, 255];

/** A round in which people join, steer and leave at random, among house bots. */
function randomRound(seed, ticks) {
  const chance = chanceFrom(seed);
  const dice = chance('people');
  const present = new Set();
  let progress = steps.beginRound({ realTime, chance }, SETTINGS, HOUSE);
  const shown = [[realTime.frame(progress.world, null), []]];
  while (progress.number < ticks) {
    const before = progress.world;
    for (const seat of [...PEOPLE, ...PEOPLE]) {
      if (dice.below(100) > 0) {
        const action = pick(dice, Object.values(realTime.actions));
        if (dice.below(4) === 0)
          ({ progress } = steps.afterAction(realTime, progress, seat, action));
      } else if (present.delete(seat)) progress = steps.afterLeave(realTime, progress, seat);
      else {
        present.add(seat);
        progress = steps.afterJoin(realTime, progress, { seat, botLevel: null });
      }
    }
    const ticked = steps.playTick({ realTime, bot, chance }, HOUSE, progress);
    progress = ticked.progress;
    shown.push([realTime.frame(progress.world, before), ticked.facts]);
  }
  return { recorder: progress.recorder, shown, chance };
}

it('plays back every frame and fact of a round, from JSON and without its bots', () => {
  const property = fc.property(anySeed, (seed) => {
    const { recorder, shown, chance } = randomRound(seed, 600);
    const seats = [1, 2, 3, ...PEOPLE];
    const recording = readRecording(
      realTime,
      seats,
      JSON.parse(JSON.stringify(recorder.recording)),
    );
    const played = [...playBack({ realTime, settings: SETTINGS, chance, recording })];
    const again = played.map(({ world, facts }, number) => [
      realTime.frame(world, played[number - 1]?.world ?? null),
      facts,
    ]);
    expect(JSON.stringify(again)).toBe(JSON.stringify(shown));
  });
  fc.assert(property, { numRuns: 5 });
});

it('writes a dot for each frame, after its inputs, and leaves out those that were ignored', () => {
  const chance = chanceFrom(seedOf('notation'));
  const tick = (progress) => steps.playTick({ realTime, bot, chance }, [], progress).progress;
  let progress = steps.beginRound({ realTime, chance }, SETTINGS, [{ seat: 1, botLevel: null }]);
  const { direction } = progress.world.arena.runners[0];
  const turn = ['UP', 'DOWN'].includes(direction) ? 'LEFT' : 'UP';
  for (const each of [direction, turn]) {
    ({ progress } = steps.afterAction(realTime, progress, 1, { type: 'steer', direction: each }));
  }
  progress = tick(steps.afterJoin(realTime, tick(progress), { seat: 12, botLevel: 'HARD' }));
  progress = tick(tick(steps.afterLeave(realTime, progress, 1)));
  const inputs = `1p.1${turn[0]}.12h.1x..`;
  expect(progress.recorder.recording).toEqual({ rules: realTime.version, ticks: 4, inputs });
});

it('splits into parts that add up, and gives only those with new ticks', () => {
  const { recorder } = randomRound(seedOf('parts'), 1024);
  const parts = recorder.partsAfter(-1);
  expect(parts.map(({ part, ticks }) => `${part} ${ticks}`)).toEqual(['0 511', '1 1023', '2 1024']);
  expect(parts.map(({ inputs }) => inputs).join('')).toBe(recorder.recording.inputs);
  expect([510, 511, 1024].map((tick) => recorder.partsAfter(tick).length)).toEqual([3, 2, 0]);
});

it.each([
  [null, 'needs the numbers'],
  [{ inputs: 7 }, 'needs the numbers'],
  [{ rules: 99 }, 'under version 99 of its rules'],
  [{ inputs: '1p.1Q.' }, 'has "1Q", which is no input'],
  [{ inputs: '1p.2U.' }, 'has "2U", which is no input'],
  [{ inputs: '1p. .' }, 'has " ", which is no input'],
  [{ ticks: 1e9 }, 'should have 1000000000 ticks, and has 1'],
  [{ ticks: -1, inputs: '' }, 'should have'],
])('refuses a recording with %j', (change, message) => {
  const value = change && { rules: realTime.version, ticks: 1, inputs: '1p.1U.', ...change };
  expect(readRecording(realTime, [1], value).message).toContain(message);
});
