// Puts a run's results in the manual.
import { readFileSync, writeFileSync } from 'node:fs';
import { chart } from './chart.js';
import { FIGURES } from './figures.js';
import { figuresTable, markdown, targetsTable } from './report.js';
import { benchPath } from './servers.js';

const PAGE = benchPath('../../docs/performance.md');
const CHART = benchPath('../../docs/images/peers.svg');
const IMAGE = '![Moves a second, CPU a move and latency of each server](images/peers.svg)';

const panel = ({ title, columns }, figure, heading, better) => ({
  heading,
  note: `${title}; ${better} is better`,
  columns,
  figure,
});

export function drawChart({ moves, latency }, notes, file) {
  const panels = [
    moves && panel(moves, FIGURES.moves, FIGURES.moves, 'more'),
    moves && panel(moves, FIGURES.cpu, FIGURES.cpu, 'less'),
    latency && panel(latency, FIGURES.p99, 'Shot to the opponent, p99, ms', 'less'),
  ].filter(Boolean);
  const stores = 'Wardroom has every move on disk before it answers. The others store nothing.';
  writeFileSync(file, chart(panels, [stores, ...notes]));
}

/**
 * The page marks a place as `<!-- bench: NAME -->` … `<!-- end -->`. Only a whole run replaces the
 * targets and the chart. A table from any other run states its own machine.
 */
export async function rewriteManual(results, notes, { isWhole }) {
  const setting = notes.join('\n');
  const blocks = {};
  for (const [row, result] of Object.entries(results)) {
    blocks[row] = figuresTable(result) + (isWhole ? '' : `\n\n${setting}`);
  }
  if (isWhole) {
    blocks.targets = [setting, IMAGE, targetsTable(results)].join('\n\n');
    drawChart(results, notes, CHART);
  }
  const page = readFileSync(PAGE, 'utf8').replace(
    /(<!-- bench: (\w+) -->).*?(<!-- end -->)/gs,
    (old, start, name, end) => (name in blocks ? `${start}\n\n${blocks[name]}\n\n${end}` : old),
  );
  writeFileSync(PAGE, await markdown(page));
}
