// Stored rounds are played again from their inputs, so a change of the rules would change them all.
// If this fails, undo the change, or raise `version` in rules/world.ts and run record.js.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readRecording } from '../../../../../api/engine/recording.ts';
import { realTime } from '../../../../../api/games/territory/rules/world.ts';
import { countTo } from '../../../../rig/operations.ts';
import { digestsOf, playedBack } from './digests.ts';

const rounds = readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith('.json'))
  .flatMap((name) => JSON.parse(readFileSync(`${import.meta.dirname}/${name}`, 'utf8')));

it.each(rounds)('replays $name, of rules $recording.rules, as it was or not at all', (round) => {
  const { rules } = round.recording;
  const read = readRecording(realTime, countTo(255), round.recording);
  if (rules !== realTime.version) expect(read.message).toContain(`version ${rules} of its rules`);
  else expect(digestsOf(playedBack({ ...round, recording: read }))).toEqual(round.digests);
});

it('has rounds of the present rules, in which everything happens that can', () => {
  const seen = new Set();
  for (const round of rounds.filter(({ recording }) => recording.rules === realTime.version)) {
    playedBack(round).reduce((before, played) => {
      const { runners, powerUps, waiting, size } = played.world.arena;
      for (const { cause } of played.facts) seen.add(cause);
      for (const each of before.world.arena.powerUps) {
        if (!powerUps.includes(each)) seen.add(each.kind);
      }
      for (const { seat, x, y } of runners) {
        if (before.world.arena.runners.some((each) => each.seat === seat)) continue;
        seen.add([x, y].some((at) => at === 1 || at === size - 2) ? 'at the wall' : 'inland');
      }
      if (waiting.some(({ hasLeft }) => hasLeft)) seen.add('leaving');
      return played;
    });
  }
  expect([...seen].sort().join()).toBe(
    'BOOST,COLLISION,CUT,NO_LAND,OWN_TRAIL,SHIELD,SPLASH,WALL,at the wall,inland,leaving',
  );
});
