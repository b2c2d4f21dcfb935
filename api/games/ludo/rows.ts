import type { Cell, RowMapping } from '../../engine/row-mapping.ts';
import { FINISHED, IN_BASE, LAST_ON_RING, type Step } from './rules/board.ts';
import { type Piece, squareOf } from './rules/piece.ts';
import type { Position } from './rules/position.ts';

type GameDetails = Pick<Position, 'dice' | 'rolls' | 'sixes'> &
  // Release 0.1.0 stored none.
  Partial<Pick<Position, 'timeouts'>>;

/** A row of `board` for each piece. */
export const ludoRows: RowMapping<Position, GameDetails, object> = {
  gameDetails: ({ dice, rolls, sixes, timeouts }) => ({ dice, rolls, sixes, timeouts }),

  playerDetails: () => ({}),

  changedCells: (before, after) => ({
    removed: before.pieces.filter((piece) => !after.pieces.includes(piece)).map(cellOf),
    written: after.pieces.filter((piece) => !before.pieces.includes(piece)).map(cellOf),
  }),

  restore: ({ settings }, { turn, details, cells }) => ({
    settings,
    turn,
    dice: details.dice,
    rolls: details.rolls,
    sixes: details.sixes,
    timeouts: details.timeouts ?? {},
    pieces: cells.map(pieceFrom).sort((a, b) => a.seat - b.seat || a.number - b.number),
  }),
};

function stateAt(step: Step) {
  if (step === IN_BASE) return 'BASE';
  if (step === FINISHED) return 'FINISHED';
  return step > LAST_ON_RING ? 'LANE' : 'RING';
}

/** A finished piece has no square, and its row still needs a key of its own. */
function cellOf(piece: Piece): Cell {
  const { name, seat, number, step } = piece;
  const square = squareOf(piece);
  const coordinate = square ? `${square.x},${square.y}` : `finish ${number}`;
  return { player: seat, coordinate, ship: name, shipNumber: number, state: stateAt(step), step };
}

const pieceFrom = ({ ship, player, shipNumber, step }: Cell): Piece => ({
  name: ship ?? '',
  seat: player,
  number: shipNumber ?? 0,
  step: step ?? IN_BASE,
});
