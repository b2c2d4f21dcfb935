import './art.css';
import { type Berthed, liesDown, pointOf, upTo } from './cells.ts';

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
  return upTo(length).map((cell) => {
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

export type ShipLook = 'afloat' | 'sunk' | 'ghost' | 'blocked';

export function ShipArt({ ship, look }: { ship: Berthed; look: ShipLook }) {
  const { row, column } = pointOf(ship.cells[0] ?? 'A1');
  const turn = liesDown(ship) ? 'rotate(90 .5 .5)' : '';
  return (
    <g className={`ship ${look}`} transform={`translate(${column} ${row}) ${turn}`}>
      <Hull name={ship.name} length={ship.cells.length} />
    </g>
  );
}

export const ShipIcon = ({
  name,
  length,
  sunk,
}: {
  name: string;
  length: number;
  sunk?: boolean;
}) => (
  <svg
    className={sunk ? 'ship-icon ship sunk' : 'ship-icon ship'}
    viewBox={`0 0 ${length} 1`}
    aria-hidden
  >
    <Hull name={name} length={length} />
  </svg>
);

const BURST = upTo(16)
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

/** A white ring for a miss, a red burst for a hit, a red cross on a wreck. */
export const Marks = ({ rows }: { rows: readonly string[] }) =>
  rows.flatMap((marks, row) =>
    Array.from(marks, (mark, column) =>
      'oX#'.includes(mark) ? (
        <g key={`${row} ${column}`} transform={`translate(${column + 0.5} ${row + 0.5})`}>
          <Mark mark={mark} />
        </g>
      ) : null,
    ),
  );

export function GridLines({ width, height }: { width: number; height: number }) {
  const down = upTo(width - 1).map((line) => `M${line + 1} 0v${height}`);
  const across = upTo(height - 1).map((line) => `M0 ${line + 1}h${width}`);
  return <path className="grid-lines" d={[...down, ...across].join('')} />;
}
