import type { ReactNode } from 'react';
import { range } from '../../../ui/index.ts';
import '../ludo.css';
import {
  baseOf,
  LAST_ON_RING,
  type Move,
  paint,
  RING,
  seatOf,
  SEATS,
  type Spot,
  spotOf,
  trackOf,
  walkOf,
} from './squares.ts';

// Everything here is drawn in units of one square, around the middle of the board.

const at = ([x, y]: Spot) => `translate(${x} ${y})`;

const Square = ({ spot, className }: { spot: Spot; className: string }) => (
  <rect
    className={className}
    transform={at(spot)}
    x="-.46"
    y="-.46"
    width=".92"
    height=".92"
    rx=".16"
  />
);

const STAR = 'M0-.3.09-.1.3-.09.14.05.19.27 0 .15-.19.27-.14.05-.3-.09-.09-.1Z';

function Quarter({ seat, isEmpty }: { seat: number; isEmpty: boolean }) {
  const track = trackOf(seat);
  const [x, y] = baseOf(seat);
  const turn = `rotate(${-90 * (seat - 1)})`;
  return (
    <g className={isEmpty ? `${paint(seat)} vacant` : paint(seat)}>
      <rect className="base" x={x - 1.75} y={y - 1.75} width="3.5" height="3.5" rx=".5" />
      <rect className="yard" x={x - 1.2} y={y - 1.2} width="2.4" height="2.4" rx=".45" />
      {range(4).map((index) => (
        <circle
          key={index}
          className="berth"
          transform={at(spotOf(`${'BRGY'.charAt(seat - 1)}${index + 1}`, 0))}
          r=".36"
        />
      ))}
      {track.map(
        (spot, index) =>
          (index === 0 || index >= LAST_ON_RING) && (
            <Square key={index} spot={spot} className="own" />
          ),
      )}
      <g transform={turn}>
        <path className="sign" d="M4.2 1h-.4m.17-.19-.19.19.19.19" />
        <path className="sign inward" d="M5.2 0h-.4m.17-.19-.19.19.19.19" />
        <path className="star" transform="translate(1 0)" d={STAR} />
        <path className="mosaic" d="M0 0 .46-.46V.46ZM.54.54h.92v.92Z" />
      </g>
      <path className="mosaic" transform={`rotate(${-90 * seat})`} d="M.54.54v.92h.92Z" />
    </g>
  );
}

export const BoardArt = ({ seats }: { seats: readonly number[] }) => (
  <>
    {RING.map((spot, index) => (
      <Square key={index} spot={spot} className="square" />
    ))}
    {SEATS.map(({ seat }) => (
      <Quarter key={seat} seat={seat} isEmpty={!seats.includes(seat)} />
    ))}
  </>
);

/** A star in the base for each finished piece. */
export const Trophy = ({ piece }: { piece: string }) => (
  <g className={`trophy ${paint(seatOf(piece))}`} transform={at(spotOf(piece, 0))}>
    <path d={STAR} transform="scale(1.3)" />
  </g>
);

export function Route({ move, className }: { move: Move; className: string }) {
  const walk = walkOf(move);
  return (
    <g className={`route ${className} ${paint(seatOf(move.piece))}`}>
      {walk.slice(1).map((spot, index) => (
        <Square key={index} spot={spot} className="lit" />
      ))}
      <polyline points={walk.join(' ')} />
      <Landing move={move} />
    </g>
  );
}

export const Landing = ({ move }: { move: Move }) => (
  <circle
    className={`landing ${paint(seatOf(move.piece))}`}
    transform={at(spotOf(move.piece, move.toStep))}
    r={move.captures === null ? 0.3 : 0.5}
  />
);

// prettier-ignore
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** In units of a quarter of its side. Without a value it is blank. */
export const DieFace = ({ value }: { value: number | undefined }): ReactNode => (
  <g className="die-face">
    <rect x="-1.9" y="-1.9" width="3.8" height="3.8" rx=".7" />
    {PIPS[(value ?? 0) - 1]?.map((pip) => (
      <circle key={pip} cx={(pip % 3) - 1} cy={Math.floor(pip / 3) - 1} r=".36" />
    ))}
  </g>
);

const POSED = { B1: 3, B2: 37, R1: 7, R3: 0, G1: 2, G2: 30, G4: 0, Y1: 13, Y2: 0, B4: 0, R4: 0 };

export const LudoPicture = () => (
  <svg className="picture ludo-art" viewBox="-8.5 -5.75 23 11.5" aria-hidden>
    <BoardArt seats={[1, 2, 3, 4]} />
    {Object.entries(POSED).map(([piece, step]) => (
      <circle
        key={piece}
        className={`posed ${paint(seatOf(piece))}`}
        transform={at(spotOf(piece, step))}
        r=".36"
      />
    ))}
    <g transform="translate(10 0) rotate(14)">
      <DieFace value={5} />
    </g>
  </svg>
);
