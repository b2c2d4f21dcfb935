import type { LegalMove } from '../notation.ts';
import type { Seat } from '../vocabulary.ts';
import { badReturn } from './errors.ts';
import { isList, isObject, jsonCopy } from './json.ts';

export interface BoardCell {
  readonly label?: string;
  /** Whose piece is on it. */
  readonly seat?: Seat;
  /** What pressing it plays, if that is legal. */
  readonly move?: LegalMove;
}

function checkedCell(cell: unknown): BoardCell {
  if (cell === null) return {};
  const { label = null, seat = null, move = null } = isObject(cell) ? cell : {};
  const hasLabel = typeof label === 'string' || typeof label === 'number';
  const hasMove = isObject(move) && typeof move.move === 'string';
  const hasSeat = Number.isInteger(seat);
  if (!isObject(cell) || (label && !hasLabel) || (seat && !hasSeat) || (move && !hasMove)) {
    throw badReturn('board', cell, 'cells such as { label, seat, move: { move, input } }');
  }
  return {
    ...(hasLabel && { label: String(label) }),
    // Many games mark an empty square with 0.
    ...(seat && { seat: seat as Seat }),
    ...(hasMove && { move: { move: move.move as string, input: (move.input ?? {}) as object } }),
  };
}

/** Copies out the known fields of each cell. */
export function checkedBoard(returned: unknown): BoardCell[][] {
  const rows = jsonCopy(returned, 'board');
  if (isList(rows) && rows.every(isList)) return rows.map((row) => row.map(checkedCell));
  throw badReturn('board', returned, 'a list of rows, each a list of cells');
}

/** A cell shows its label, or else the number of its seat. */
export function boardAsText(rows: readonly (readonly BoardCell[])[]): string {
  const marks = rows.map((row) => row.map(({ label, seat }) => label || String(seat ?? '.')));
  const width = marks.flat().reduce((widest, mark) => Math.max(widest, mark.length), 0);
  return marks.map((row) => row.map((mark) => mark.padStart(width)).join(' ')).join('\n');
}
