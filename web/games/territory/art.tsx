import { darker } from './arena/darker.ts';

interface Posed {
  readonly color: string;
  readonly land: string;
  readonly trail: string;
  /** The head's place, and its heading in degrees. */
  readonly head: readonly [x: number, y: number, angle: number];
}

const POSED: readonly Posed[] = [
  {
    color: '#2f80ed',
    land: 'M2 6h5V4h5v8h-2v3H2z',
    trail: 'M12 5.5h6.5v6H14',
    head: [14, 11.5, 180],
  },
  { color: '#eb4d4b', land: 'M24 2h10v7h-4v2h-6z', trail: 'M24 3.5h-2.5V8', head: [21.5, 8, 90] },
  { color: '#2eb25e', land: 'M22 14h9v-1h5v5H22z', trail: 'M22 16.5h-6', head: [16, 16.5, 180] },
  { color: '#f5b820', land: 'M0 0h5v3H0z', trail: 'M5 1.5h9', head: [14, 1.5, 0] },
];

export const TerritoryPicture = () => (
  <svg className="picture territory-art" viewBox="0 0 36 18" aria-hidden>
    <pattern id="rules" width="1" height="1" patternUnits="userSpaceOnUse">
      <path d="M0 1V0h1" fill="none" stroke="var(--rule)" strokeWidth=".12" />
    </pattern>
    <rect width="36" height="18" fill="url(#rules)" />
    {POSED.map(({ color, land, trail, head: [x, y, angle] }) => (
      <g key={color}>
        <path d={land} fill={darker(color)} transform="translate(0 .25)" />
        <path d={land} fill={color} />
        <path d={trail} fill="none" stroke={color} opacity=".5" />
        <g transform={`translate(${x} ${y}) rotate(${angle})`} stroke="#fff" strokeWidth=".13">
          <rect x="-.55" y="-.55" width="1.1" height="1.1" rx=".24" fill={darker(color)} />
          <path d="M-.08-.25.17 0-.08.25" fill="none" strokeLinecap="round" />
        </g>
      </g>
    ))}
  </svg>
);
