// What a tick of Territory costs at its largest. It is bundled first, as the server is.
import { realTime } from '../../api/games/territory/world.ts';
import { botRound } from '../rig/rounds.ts';
import { quantile, row, spread } from './figures.js';

const LARGEST = { size: 500, speed: 5, powerUps: true, roundSeconds: 600 };
const AIM_MS = 6.4;

function measure(seed) {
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
    'p50 ms': quantile(times, 0.5),
    'p99 ms': quantile(times, 0.99),
    'longest ms': quantile(times, 1),
    'bytes a frame': bytes.reduce((sum, each) => sum + each) / bytes.length,
    'last keyframe': JSON.stringify(keyframe()).length,
  };
}

export function timeTicks({ runs }) {
  const results = Array.from({ length: runs }, (_, seed) => measure(seed));
  const over = (figure) => results.map((each) => each[figure]);
  console.log('\nA tick with its frame: 500×500, 25 HARD bots, power-ups, 10 minutes at speed 5');
  for (const figure of Object.keys(results[0])) row(figure, [spread(over(figure))]);
  const holds = quantile(over('p99 ms'), 0.5) < AIM_MS;
  console.log(`The aim, a p99 under ${AIM_MS} ms, ${holds ? 'holds' : 'is MISSED'}.`);
}
