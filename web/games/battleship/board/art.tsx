import type { ComponentProps, CSSProperties } from 'react';
import { range } from '../../../ui/index.ts';
import './art.css';
import { centeredOn, type Placed, type Point, pointOf } from './cells.ts';
import { extentOf, poseOf } from './poses.ts';

// Everything here is drawn in units of one cell.

function Deck({ name, length }: { name: string; length: number }) {
  if (name === 'Carrier') {
    return (
      <>
        <path className="runway" d={`M.45 .56H${length - 0.7}`} />
        <rect className="deck" x={length / 2} y=".22" width=".8" height=".17" rx=".05" />
      </>
    );
  }
  if (name === 'Submarine') {
    return <rect className="deck" x={length / 2 - 0.3} y=".38" width=".8" height=".24" rx=".12" />;
  }
  const bridge = Math.floor((length - 1) / 2);
  return range(length).map((cell) => {
    const x = cell + (cell === length - 1 ? 0.32 : 0.55);
    return cell === bridge ? (
      <rect key={cell} className="deck" x={x - 0.25} y=".33" width=".6" height=".34" rx=".07" />
    ) : (
      <g key={cell} className="deck">
        <circle cx={x} cy=".5" r=".15" />
        <rect x={cell < bridge ? x - 0.32 : x} y=".465" width=".32" height=".07" />
      </g>
    );
  });
}

/** A ship from above, bow to the right. */
function Hull({ name, length }: { name: string; length: number }) {
  const bow = length - 0.07;
  const outline =
    name === 'Submarine'
      ? `M.1 .5Q.3 .22 1 .22H${bow - 0.4}a.4 .28 0 0 1 0 .56H1Q.3 .78 .1 .5Z`
      : `M.32 .15H${bow - 0.9}q.6 0 .9 .35q-.3 .35 -.9 .35H.32q-.22 0 -.22 -.35t.22 -.35Z`;
  return (
    <>
      <path className="hull" d={outline} />
      <Deck name={name} length={length} />
    </>
  );
}

const Boat = () => (
  <>
    <path className="hull" d="M.24.24H.5q.28 0 .43.26-.15.26-.43.26H.24Q.1.76.1.5T.24.24Z" />
    <circle className="deck" cx=".42" cy=".5" r=".13" />
    <rect className="deck" x=".42" y=".465" width=".3" height=".07" />
  </>
);

/** A ship that is no straight line: a deck along its cells, with a turret on each. */
function Platform({ points }: { points: readonly Point[] }) {
  const spars = points.flatMap((from) =>
    points
      .filter((to) => to.row - from.row + to.column - from.column === 1)
      .filter((to) => to.row === from.row || to.column === from.column)
      .map((to) => `M${from.column + 0.5} ${from.row + 0.5}L${to.column + 0.5} ${to.row + 0.5}`),
  );
  return (
    <>
      <path className="outrigger rim" d={spars.join('')} />
      <path className="outrigger" d={spars.join('')} />
      {points.map((point, index) => (
        <g key={index} className="deck" transform={`${centeredOn(point)} rotate(-45)`}>
          <circle r=".15" />
          <rect y="-.035" width=".29" height=".07" />
        </g>
      ))}
    </>
  );
}

export type ShipLook = 'afloat' | 'hostile' | 'unfound' | 'sunk' | 'ghost' | 'blocked';

export function ShipArt({ ship, look }: { ship: Placed; look: ShipLook }) {
  const points = ship.cells.map(pointOf);
  const { height, width } = extentOf(poseOf(points));
  const { row, column } = points[0] ?? { row: 0, column: 0 };
  const turn = height > 1 ? 'rotate(90 .5 .5)' : '';
  return (
    <g className={`ship ${look}`}>
      {height > 1 && width > 1 ? (
        <Platform points={points} />
      ) : (
        <g transform={`translate(${column} ${row}) ${turn}`}>
          {points.length > 1 ? <Hull name={ship.name} length={points.length} /> : <Boat />}
        </g>
      )}
    </g>
  );
}

/** `cells` must start in the top left corner. */
export function ShipIcon({ sunk, ...ship }: Placed & { sunk?: boolean }) {
  const { height, width } = extentOf(ship.cells.map(pointOf));
  return (
    <svg
      className="ship-icon"
      viewBox={`0 0 ${width} ${height}`}
      style={{ '--tall': height > 1 ? 1.35 : 1, '--rows': height } as CSSProperties}
      aria-hidden
    >
      <ShipArt ship={ship} look={sunk ? 'sunk' : 'afloat'} />
    </svg>
  );
}

export const BURST = range(16)
  .map((corner) => {
    const reach = corner % 2 === 0 ? 0.4 : 0.21;
    const angle = (corner * Math.PI) / 8;
    return `${(reach * Math.sin(angle)).toFixed(3)},${(reach * Math.cos(angle)).toFixed(3)}`;
  })
  .join(' ');

function Mark({ mark }: { mark: string }) {
  if (mark === 'o') return <circle className="miss" r=".15" />;
  if (mark === 'X') return <polygon className="hit" points={BURST} />;
  return <path className="wreck" d="M-.19-.19l.38.38m0-.38l-.38.38" />;
}

export const Marks = ({ rows }: { rows: readonly string[] }) =>
  rows.flatMap((marks, row) =>
    Array.from(marks, (mark, column) =>
      'oX#'.includes(mark) ? (
        <g key={`${row} ${column}`} transform={centeredOn({ row, column })}>
          <Mark mark={mark} />
        </g>
      ) : null,
    ),
  );

export function GridLines({ width, height }: { width: number; height: number }) {
  const down = range(width - 1).map((line) => `M${line + 1} 0v${height}`);
  const across = range(height - 1).map((line) => `M0 ${line + 1}h${width}`);
  return <path className="grid-lines" d={[...down, ...across].join('')} />;
}

/** The frame of a game's picture: ten cells by five. */
export const Seascape = ({ className = '', children }: ComponentProps<'svg'>) => (
  <svg className={`picture seascape ${className}`} viewBox="0 0 10 5" aria-hidden>
    <GridLines width={10} height={5} />
    {children}
  </svg>
);
