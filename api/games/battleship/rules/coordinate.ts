/** A cell in its one spelling: a capital for the row from the top, then the column from 1. */
export type Coordinate = string & { readonly brand: 'Coordinate' };

const FIRST_ROW = 'A'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

const spelled = (row: number, column: number) =>
  `${String.fromCharCode(FIRST_ROW + row)}${column + 1}` as Coordinate;

/** Bots list every open cell at every shot, so those of the largest board are spelled only once. */
const LINES = Array.from({ length: 26 }, (_, line) => line);
const CELLS = LINES.map((row) => LINES.map((column) => spelled(row, column)));

/** Rows and columns count from 0 here and in `rowOf` and `columnOf`. */
export const cellAt = (row: number, column: number) =>
  (row >= 0 && column >= 0 ? CELLS[row]?.[column] : undefined) ?? spelled(row, column);

export const rowOf = (cell: Coordinate) => cell.charCodeAt(0) - FIRST_ROW;

export function columnOf(cell: Coordinate): number {
  let number = 0;
  for (let at = 1; at < cell.length; at++) number = number * 10 + cell.charCodeAt(at) - ZERO;
  return number - 1;
}

export function isOnBoard(cell: Coordinate, size: number): boolean {
  return rowOf(cell) < size && columnOf(cell) >= 0 && columnOf(cell) < size;
}

/** A way from one cell to another. */
export interface Offset {
  readonly down: number;
  readonly right: number;
}

/** The cells at these offsets from `center`, in their order, cut off at the edge. */
export function cellsAround(center: Coordinate, offsets: readonly Offset[], size: number) {
  const cells: Coordinate[] = [];
  for (const { down, right } of offsets) {
    const [row, column] = [rowOf(center) + down, columnOf(center) + right];
    if (row >= 0 && row < size && column >= 0 && column < size) cells.push(cellAt(row, column));
  }
  return cells;
}

export const boardSpan = (size: number) => `A1 to ${cellAt(size - 1, size - 1)}`;

export const inReadingOrder = (cells: readonly Coordinate[]) =>
  cells.toSorted((a, b) => rowOf(a) - rowOf(b) || columnOf(a) - columnOf(b));

const SPELLED = /^[A-Z][1-9]\d?$/;
const LETTER_FIRST = /^([A-Z])[\s\p{Pd},]*(\d{1,3})$/u;
const NUMBER_FIRST = /^(\d{1,3})[\s\p{Pd},]*([A-Z])$/u;

/** Reads a cell as people type it: `a1`, ` A2 `, `b 1`, `B-2`, `c01`, `2c`. */
export function readCoordinate(typed: string): Coordinate | null {
  if (SPELLED.test(typed)) return typed as Coordinate;
  const text = typed.normalize('NFKC').trim().toUpperCase();
  const [letter, number] =
    LETTER_FIRST.exec(text)?.slice(1) ?? NUMBER_FIRST.exec(text)?.slice(1).reverse() ?? [];
  return letter === undefined ? null : (`${letter}${Number(number)}` as Coordinate);
}
