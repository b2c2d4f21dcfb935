import { MOST_SEATS } from './arena.ts';

type Rgb = readonly [red: number, green: number, blue: number];

/** For the seats of a usual round. Each shows on a light arena and on a dark one. */
const FIRST: readonly Rgb[] = [
  [47, 128, 237],
  [235, 77, 75],
  [46, 178, 94],
  [245, 184, 32],
  [155, 89, 224],
  [24, 190, 205],
  [244, 114, 182],
  [247, 127, 35],
  [160, 205, 50],
  [150, 100, 65],
  [125, 140, 165],
  [20, 125, 115],
  [175, 40, 110],
];

const LEVELS = [30, 58, 86, 114, 142, 170, 198, 226, 250];

function isUsable(color: Rgb): boolean {
  const brightness = 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
  return brightness > 75 && brightness < 200 && Math.max(...color) - Math.min(...color) > 55;
}

/** Squared, and weighted for the eye, which tells greens apart best. */
const distance = (a: Rgb, b: Rgb) =>
  3 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 2 * (a[2] - b[2]) ** 2;

/** Each further color is the one that is least like any before it. */
function palette(): Rgb[] {
  const spare = LEVELS.flatMap((red) =>
    LEVELS.flatMap((green) => LEVELS.map((blue): Rgb => [red, green, blue])),
  )
    .filter(isUsable)
    .map((color) => ({ color, gap: Math.min(...FIRST.map((used) => distance(used, color))) }));
  const colors = [...FIRST];
  while (colors.length < MOST_SEATS) {
    const { color } = spare.reduce((a, b) => (b.gap > a.gap ? b : a));
    colors.push(color);
    for (const each of spare) each.gap = Math.min(each.gap, distance(each.color, color));
  }
  return colors;
}

export const COLORS = palette().map(
  (color) => `#${color.map((level) => level.toString(16).padStart(2, '0')).join('')}`,
);
