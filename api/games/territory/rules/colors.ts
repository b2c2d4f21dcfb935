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

const LEVELS = [20, 50, 80, 105, 130, 155, 180, 205, 230, 255];

type Oklab = readonly [lightness: number, a: number, b: number];

/** In this space, colors that are far apart also look it. */
function oklabOf(color: Rgb): Oklab {
  const [red = 0, green = 0, blue = 0] = color.map((level) => (level / 255) ** 2.2);
  const long = Math.cbrt(0.4122 * red + 0.5363 * green + 0.0515 * blue);
  const middle = Math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue);
  const short = Math.cbrt(0.0883 * red + 0.2817 * green + 0.63 * blue);
  return [
    0.2105 * long + 0.7936 * middle - 0.0041 * short,
    1.978 * long - 2.4286 * middle + 0.4506 * short,
    0.0259 * long + 0.7828 * middle - 0.8087 * short,
  ];
}

/** Neither near a floor's color nor glaring. */
function isUsable([lightness, a, b]: Oklab): boolean {
  const chroma = Math.hypot(a, b);
  return lightness > 0.45 && lightness < 0.86 && chroma > 0.07 && chroma < 0.23;
}

const distance = (one: Oklab, other: Oklab) =>
  (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2;

/** Each further color is the one that is least like any before it. */
function palette(): Rgb[] {
  const spare = LEVELS.flatMap((red) =>
    LEVELS.flatMap((green) => LEVELS.map((blue): Rgb => [red, green, blue])),
  )
    .map((color) => ({ color, look: oklabOf(color), gap: Infinity }))
    .filter(({ look }) => isUsable(look));
  const colors: Rgb[] = [];
  while (colors.length < MOST_SEATS) {
    const color = FIRST[colors.length] ?? spare.reduce((a, b) => (b.gap > a.gap ? b : a)).color;
    const look = oklabOf(color);
    colors.push(color);
    for (const each of spare) each.gap = Math.min(each.gap, distance(each.look, look));
  }
  return colors;
}

export const COLORS = palette().map(
  (color) => `#${color.map((level) => level.toString(16).padStart(2, '0')).join('')}`,
);
