// How many shots it takes to sink a Battleship fleet, by who aims and by who laid the fleet.
import { houseBot } from '../rig/matches.ts';
import {
  hardFleet,
  informedDensity,
  plainDensity,
  shotsToSink,
  uniformFleet,
} from '../rig/shooting.ts';
import { meanOf } from './means.js';
import { gamesAsked } from './shares.js';

const games = gamesAsked(20_000);
const STUDIED = 20_000;

const seeds = Array.from({ length: games }, (_, seed) => seed);
const layouts = [uniformFleet, hardFleet].map((lay) => seeds.map(lay));

const shotsBy = (player, fleets) => fleets.map((ships, seed) => shotsToSink(ships, player, seed));
const less = (these, those) => these.map((shots, game) => shots - those[game]);

function figure(values) {
  const { mean, margin } = meanOf(values);
  return `${mean.toFixed(2)} ± ${margin.toFixed(2)}`;
}

const line = (label, cells) =>
  console.log(label.padEnd(28) + cells.map((cell) => cell.padEnd(18)).join(''));

function report(label, [uniform, hidden]) {
  line(label, [uniform, hidden, less(hidden, uniform)].map(figure));
  return [uniform, hidden];
}

const measure = (label, player) =>
  report(
    label,
    layouts.map((fleets) => shotsBy(player, fleets)),
  );

console.log(`Shots to sink a fleet: ${games} games each, on the same fleets; 95% intervals`);
line('', ['Uniform fleets', "HARD's fleets", 'Difference']);
const hard = measure('HARD', houseBot('BATTLESHIP', 'HARD'));
const plain = measure('Plain density', plainDensity);
line(
  'HARD less plain density',
  hard.map((shots, layout) => figure(less(shots, plain[layout]))),
);
measure('MEDIUM', houseBot('BATTLESHIP', 'MEDIUM'));

// Against uniform fleets, plain density already knows how likely each berth is.
const studied = Array.from({ length: STUDIED }, (_, seed) => hardFleet(`studied ${seed}`));
report('Density that knows the odds', [plain[0], shotsBy(informedDensity(studied), layouts[1])]);
