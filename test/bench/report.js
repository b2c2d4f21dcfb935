import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { format } from 'prettier';
import { quantile, rounded, spread, valuesOf } from './figures.js';
import { TARGETS } from './targets.js';
import { folder } from './servers.js';

/** Appends a page and syncs it, on the disk that the servers' databases are on. */
function fsyncTimes() {
  const file = openSync(join(folder, 'fsync'), 'w');
  const times = Array.from({ length: 200 }, () => {
    const start = performance.now();
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  return times;
}

export function hardware() {
  const times = fsyncTimes();
  const [median, p99] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(2));
  const memory = Math.round(totalmem() / 2 ** 30);
  const machine = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, ${memory} GiB`;
  return [
    `${machine}, ${type()}, Node ${process.versions.node}.`,
    `An fsync takes ${median} ms (p99 ${p99}).`,
  ];
}

export const table = (head, rows) =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export function figuresTable({ title, columns }) {
  const all = Object.values(columns);
  const line = (figure) => [figure, ...all.map((runs) => spread(valuesOf(runs, figure)))];
  return table([title, ...Object.keys(columns)], Object.keys(all[0][0]).map(line));
}

/** Empty if none of the results has a target. */
export function targetsTable(results) {
  const lines = Object.entries(results)
    .flatMap(([row, result]) => TARGETS[row]?.(result).flat() ?? [])
    .map(({ measure, found, target, isMet }) => [measure, found, target, isMet ? 'yes' : '**no**']);
  return lines.length > 0 ? table(['Measure', 'Found', 'Target', 'Met'], lines) : '';
}

export const runsOf = ({ runs, seconds }) =>
  runs === 1
    ? `One run of ${rounded(seconds)} s`
    : `Medians of ${runs} runs of ${rounded(seconds)} s, with the lowest and the highest`;

export const markdown = (...blocks) => format(blocks.join('\n\n'), { parser: 'markdown' });
