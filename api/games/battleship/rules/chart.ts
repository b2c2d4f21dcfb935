import { cellAt, columnOf, type Coordinate, rowOf } from './coordinate.ts';

export const EMPTY = '.';
export const SHIP = 'S';
export const MISS = 'o';
export const HIT = 'X';
export const SUNK = '#';

export type Mark = typeof EMPTY | typeof SHIP | typeof MISS | typeof HIT | typeof SUNK;

/** A square board drawn as text: a string a row, a mark a cell. */
export type Chart = readonly string[];

export const blankChart = (size: number): Chart => Array<string>(size).fill(EMPTY.repeat(size));

export const markAt = (chart: Chart, cell: Coordinate) =>
  chart[rowOf(cell)]?.[columnOf(cell)] as Mark | undefined;

export function marked(chart: Chart, cells: readonly Coordinate[], mark: Mark): Chart {
  if (cells.length === 0) return chart;
  const rows = [...chart];
  for (const cell of cells) {
    const row = rows[rowOf(cell)] ?? '';
    const column = columnOf(cell);
    rows[rowOf(cell)] = row.slice(0, column) + mark + row.slice(column + 1);
  }
  return rows;
}

/** In reading order. */
export function cellsWhere(chart: Chart, wanted: (mark: Mark) => boolean): Coordinate[] {
  const cells: Coordinate[] = [];
  for (let row = 0; row < chart.length; row++) {
    const marks = chart[row] ?? '';
    for (let column = 0; column < marks.length; column++) {
      if (wanted(marks[column] as Mark)) cells.push(cellAt(row, column));
    }
  }
  return cells;
}
