import { range } from '../../ui/range.ts';
import { cellAt, isUnfired, type Point, pointOf, rowName } from '../battleship/board/cells.ts';

/** A torpedo's way along a row or a column, counted from 0. */
export interface Run {
  readonly direction: 'UP' | 'DOWN' | 'LEFT' | 'RIGHT';
  readonly line: number;
}

/** It starts at the edge that `at` is nearer to. */
export function runThrough({ row, column }: Point, isAcross: boolean, size: number): Run {
  return isAcross
    ? { line: row, direction: column < size / 2 ? 'RIGHT' : 'LEFT' }
    : { line: column, direction: row < size / 2 ? 'DOWN' : 'UP' };
}

const goesAcross = (direction: Run['direction']) => direction === 'LEFT' || direction === 'RIGHT';

/** The run of a torpedo that was fired. */
export const runOf = (through: string, direction: Run['direction']): Run => ({
  direction,
  line: pointOf(through)[goesAcross(direction) ? 'row' : 'column'],
});

/** Whether every square of its line was fired at before. */
export const isFutile = ({ direction, line }: Run, rows: readonly string[]) =>
  range(rows.length)
    .map((step) =>
      goesAcross(direction) ? { row: line, column: step } : { row: step, column: line },
    )
    .every((at) => !isUnfired(rows, at));

export const cellOn = ({ line }: Run) => cellAt({ row: line, column: line });

export const describeRun = ({ direction, line }: Run) =>
  ({
    RIGHT: `row ${rowName(line)}, from the left`,
    LEFT: `row ${rowName(line)}, from the right`,
    DOWN: `column ${line + 1}, from the top`,
    UP: `column ${line + 1}, from the bottom`,
  })[direction];
