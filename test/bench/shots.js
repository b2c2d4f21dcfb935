// How many shots it takes to sink a fleet, by who aims and by how the fleet was laid.
import { styleOf } from '../rig/fleet-styles.ts';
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
import { ONE_REGION, TWO_REGIONS, worstStyle } from './worst-styles.js';

const games = gamesAsked(2000);
const STUDIED = 20_000;

const STYLES = [
  { region: 'along the rim' },
  { region: 'touching the edge', spacing: 'apart' },
  { region: 'in a corner' },
  { region: 'in the center' },
  { region: 'in the top half' },
  { region: 'across' },
  { region: 'from a light square' },
  { spacing: 'touching' },
  { spacing: 'apart' },
  { region: "off HARD's first 8 cells" },
  { region: "off HARD's first 24 cells" },
];

const seeds = Array.from({ length: games }, (_, seed) => seed);
const hard = houseBot('BATTLESHIP', 'HARD');

function figure(player, lay, mode) {
  const { mean, margin } = meanOf(seeds.map((seed) => shotsToSink(lay(seed), player, seed, mode)));
  return `${mean.toFixed(1)} ± ${margin.toFixed(1)}`;
}

const line = (cells, label = '') =>
  console.log(cells.map((cell) => cell.padEnd(16)).join('') + label);

const inBothModes = (label, lay) =>
  line(
    ['BATTLESHIP', 'ZEESLAG'].map((mode) => figure(houseBot(mode, 'HARD'), lay, mode)),
    label,
  );

function labelOf({ region = 'anywhere', destroyer = region, spacing }) {
  const parts = [region, destroyer !== region && `the Destroyer ${destroyer}`, spacing];
  return parts.filter(Boolean).join(', ');
}

console.log(`Shots to sink a fleet: ${games} games each; 95% intervals`);

console.log('\nHARD at common styles');
line(['Battleship', 'Zeeslag']);
inBothModes('uniformly random', uniformFleet);
for (const style of STYLES) inBothModes(labelOf(style), styleOf(style));

for (const [family, kind] of [
  [ONE_REGION, 'one region for all ships'],
  [TWO_REGIONS, 'another region for the Destroyer'],
]) {
  console.log(`\nHARD at the worst found among ${family.length} styles with ${kind}`);
  const worst = worstStyle(family, hard, Math.ceil(games / family.length));
  inBothModes(labelOf(worst), styleOf(worst));
}

console.log('\nOther players in Battleship');
line(['Uniform fleets', "HARD's fleets"]);
for (const [label, player] of Object.entries({
  MEDIUM: houseBot('BATTLESHIP', 'MEDIUM'),
  'Plain density': plainDensity,
})) {
  line([figure(player, uniformFleet), figure(player, hardFleet)], label);
}
const studied = Array.from({ length: STUDIED }, (_, seed) => hardFleet(`studied ${seed}`));
line(['', figure(informedDensity(studied), hardFleet)], "Density that has studied HARD's fleets");
line(['', figure(hard, hardFleet)], 'HARD');
