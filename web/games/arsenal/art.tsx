import { Marks, Seascape, ShipArt } from '../battleship/board/art.tsx';
import { centeredOn, type Point, pointOf } from '../battleship/board/cells.ts';
import type { Ship } from '../battleship/fragments.ts';
import './arsenal.css';

// Everything here is drawn in units of one cell.

export const Flag = ({ cells, flag }: Pick<Ship, 'cells' | 'flag'>) =>
  flag !== null && (
    <g className="flag" transform={centeredOn(pointOf(cells[0] ?? 'A1'))}>
      <path d="M-.3.1v-.56" />
      <path d="M-.3-.46l.62.17-.62.17Z" fill={flag} />
    </g>
  );

/** Marks the firing ship. */
export const AtTheGun = ({ cells }: Pick<Ship, 'cells'>) =>
  cells.map((cell) => (
    <circle key={cell} className="at-the-gun" transform={centeredOn(pointOf(cell))} r=".47" />
  ));

interface Props {
  /** The cells that are covered, and were not fired at before. */
  points: readonly Point[];
  caption: string;
  size: number;
}

/** The caption goes above the pattern, or below it where the sea ends. */
export function Pattern({ points, caption, size }: Props) {
  if (points.length === 0) return null;
  const [rows, columns] = [points.map(({ row }) => row), points.map(({ column }) => column)];
  const scale = size / 10;
  const half = (caption.length * 0.13 + 0.25) * scale;
  const middle = (Math.min(...columns) + Math.max(...columns) + 1) / 2;
  const x = Math.max(half, Math.min(size - half, middle));
  const y =
    Math.min(...rows) > 1 ? Math.min(...rows) - 0.45 * scale : Math.max(...rows) + 1 + 0.45 * scale;
  return (
    <g className="pattern">
      {points.map(({ row, column }) => (
        <rect
          key={`${row} ${column}`}
          x={column + 0.05}
          y={row + 0.05}
          width=".9"
          height=".9"
          rx=".12"
        />
      ))}
      <g className="caption" transform={`translate(${x} ${y}) scale(${scale})`}>
        <rect x={-half / scale} y="-.34" width={(2 * half) / scale} height=".68" rx=".34" />
        <text transform="scale(.03)">{caption}</text>
      </g>
    </g>
  );
}

export const ArsenalPicture = () => (
  <Seascape className="night">
    <ShipArt look="afloat" ship={{ name: 'T', cells: ['B2', 'B3', 'B4', 'C3'] }} />
    <ShipArt look="afloat" ship={{ name: 'Small', cells: ['E2'] }} />
    <ShipArt look="hostile" ship={{ name: 'L', cells: ['D8', 'D9', 'D10', 'E8'] }} />
    <Marks rows={['..........', '..........', '..........', 'oo......X.', '....o.....']} />
    <Flag cells={['B2']} flag="#ff4d42" />
    <Pattern points={['D6', 'D7', 'D8'].map(pointOf)} caption="1,900 a hit" size={10} />
  </Seascape>
);
