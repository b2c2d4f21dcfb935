import { range } from '../../ui/index.ts';

const [COLUMNS, ROWS] = [10, 5];

/** Evenly spread over 32 bits, so that names which are alike get pictures which are not. */
function hashOf(text: string): number {
  let hash = 1;
  for (const letter of text)
    hash = Math.imul(hash ^ (hash >>> 15) ^ letter.charCodeAt(0), 0x9e3779b1);
  return (hash ^ (hash >>> 16)) >>> 0;
}

const initialsOf = (title: string) =>
  (title.match(/(?<!\S)[\p{L}\p{N}]/gu) ?? ['?']).slice(0, 2).join('').toUpperCase();

/** A board with pieces on it. Its colors and its pattern follow from the game's name. */
export function Picture({ name, title }: { name: string; title: string }) {
  const hue = hashOf(name) % 360;
  const pieces = ['#f4c15d', `oklch(0.85 0.1 ${hue})`];
  return (
    <svg
      className="picture plugin-picture"
      viewBox={`0 0 ${COLUMNS} ${ROWS}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      <rect width={COLUMNS} height={ROWS} fill={`oklch(0.46 0.11 ${hue})`} />
      {range(COLUMNS * ROWS).map((index) => {
        const [x, y] = [index % COLUMNS, Math.floor(index / COLUMNS)];
        const isCovered = Math.abs(x + 0.5 - COLUMNS / 2) < 2;
        const piece = isCovered ? undefined : pieces[hashOf(`${index} ${name}`) % 5];
        return (
          <g key={index} transform={`translate(${x} ${y})`}>
            {(x + y) % 2 === 0 && <rect width="1" height="1" fillOpacity="0.14" />}
            {piece && <circle cx="0.5" cy="0.5" r="0.33" fill={piece} />}
          </g>
        );
      })}
      <circle cx="5" cy="2.5" r="1.8" fill={`oklch(0.28 0.07 ${hue})`} className="medal" />
      <text x="5" y="2.5" dy="0.35em">
        {initialsOf(title)}
      </text>
    </svg>
  );
}
