/** Both from 0, from the top left. */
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

export const upTo = (length: number) => Array.from({ length }, (_, index) => index);

export interface Berthed {
  readonly name: string;
  /** From the top left. */
  readonly cells: readonly string[];
}

export const liesDown = ({ cells }: Berthed) => cells[0]?.[0] !== cells[1]?.[0];

/** The cells of a ship held by its middle over `at`, pushed back in where it meets an edge. */
export function berthAround(at: Point, length: number, down: boolean, size: number): string[] {
  const middle = down ? at.row : at.column;
  const first = Math.max(0, Math.min(size - length, middle - Math.floor((length - 1) / 2)));
  return upTo(length).map((step) =>
    cellAt(down ? { ...at, row: first + step } : { ...at, column: first + step }),
  );
}
