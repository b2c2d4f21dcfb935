// What a tick of Territory costs at its largest. It is bundled first, as the server is.
import { realTime } from '../../api/games/territory/rules/world.ts';
import { botRound } from '../rig/rounds.ts';
import { FIGURES, quantile } from './figures.js';

const LARGEST = { size: 500, speed: 5, powerUps: true, roundSeconds: 600 };

export function timeTicks(seed) {
  const [times, bytes] = [[], []];
  let start = performance.now();
  let keyframe;
  for (const { before, world } of botRound(seed, Array(25).fill('HARD'), LARGEST)) {
    bytes.push(JSON.stringify(realTime.frame(world, before)).length);
    times.push(performance.now() - start);
    keyframe = () => realTime.frame(world, null);
    start = performance.now();
  }
  return {
    'A tick, p50, ms': quantile(times, 0.5),
    [FIGURES.tick]: quantile(times, 0.99),
    'The longest tick, ms': quantile(times, 1),
    'A frame, bytes': bytes.reduce((sum, each) => sum + each) / bytes.length,
    'The last keyframe, bytes': JSON.stringify(keyframe()).length,
  };
}
