// Bars for medians and whiskers for the range of the runs, a panel a figure.
import { quantile, rounded, valuesOf } from './figures.js';
import { WARDROOM } from './names.js';

const WIDTH = 760;
const MARGIN = 20;
const BARS_FROM = 130;
const LONGEST_BAR = 540;
const HEADING = 30;
const ROW = 26;
const GAP = 14;
const NOTE = 18;

const STYLE = `
  text { font: 14px system-ui, sans-serif; fill: #1f2328 }
  .heading { font-weight: 600 }
  .note { font-size: 12px; font-weight: 400; fill: #59636e }
  .ours { fill: #1f6feb }
  .theirs { fill: #afb8c1 }
  .range { stroke: #1f2328; fill: none }
`;

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function bar(name, values, top, y) {
  const [low, median, high] = [0, 0.5, 1].map((share) => quantile(values, share));
  const x = (value) => Math.round(BARS_FROM + (LONGEST_BAR * value) / top);
  const kind = name === WARDROOM ? 'ours' : 'theirs';
  return [
    `<text x="${MARGIN}" y="${y + 14}">${escaped(name)}</text>`,
    `<rect class="${kind}" x="${BARS_FROM}" y="${y}" width="${x(median) - BARS_FROM}" height="18"/>`,
    `<path class="range" d="M${x(low)} ${y + 5}v8m0-4H${x(high)}m0-4v8"/>`,
    `<text x="${x(high) + 8}" y="${y + 14}">${rounded(median)}</text>`,
  ];
}

/** A panel is `{ heading, note, columns, figure }`. */
export function chart(panels, notes) {
  const shapes = [];
  let y = MARGIN;
  for (const { heading, note, columns, figure } of panels) {
    const aside = `<tspan class="note" dx="10">${escaped(note)}</tspan>`;
    shapes.push(
      `<text class="heading" x="${MARGIN}" y="${y + 16}">${escaped(heading)}${aside}</text>`,
    );
    y += HEADING;
    const top = Math.max(...valuesOf(Object.values(columns).flat(), figure));
    for (const [name, runs] of Object.entries(columns)) {
      shapes.push(...bar(name, valuesOf(runs, figure), top, y));
      y += ROW;
    }
    y += GAP;
  }
  for (const note of notes) {
    shapes.push(`<text class="note" x="${MARGIN}" y="${y + 10}">${escaped(note)}</text>`);
    y += NOTE;
  }
  const height = y + GAP;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}">`,
    `<style>${STYLE}</style>`,
    `<rect width="${WIDTH}" height="${height}" rx="6" fill="#fff"/>`,
    ...shapes,
    '</svg>\n',
  ].join('\n');
}
