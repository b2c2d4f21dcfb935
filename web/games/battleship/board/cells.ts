/** Counted from 0 at the top left. */
export interface Point {
  readonly row: number;
  readonly column: number;
}

const FIRST_ROW = 'A'.charCodeAt(0);

export const rowName = (row: number) => String.fromCharCode(FIRST_ROW + row);

export const cellAt = ({ row, column }: Point) => `${rowName(row)}${column + 1}`;

export const pointOf = (cell: string): Point => ({
  row: cell.charCodeAt(0) - FIRST_ROW,
  column: Number(cell.slice(1)) - 1,
});

/** For drawing: moves the origin to the middle of a cell. */
export const centeredOn = ({ row, column }: Point) => `translate(${column + 0.5} ${row + 0.5})`;

/** For drawing: degrees clockwise from pointing right. */
export const HEADINGS = { RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270 };

export const markAt = (rows: readonly string[], { row, column }: Point) => rows[row]?.[column];

export const isUnfired = (rows: readonly string[], at: Point) =>
  /^[.S]$/.test(markAt(rows, at) ?? '');

export interface Placed {
  readonly name: string;
  /** From the top left. */
  readonly cells: readonly string[];
}
