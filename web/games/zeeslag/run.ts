import { cellAt, type Point, rowName } from '../battleship/board/cells.ts';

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

export const cellOn = ({ line }: Run) => cellAt({ row: line, column: line });

export const describeRun = ({ direction, line }: Run) =>
  ({
    RIGHT: `row ${rowName(line)}, from the left`,
    LEFT: `row ${rowName(line)}, from the right`,
    DOWN: `column ${line + 1}, from the top`,
    UP: `column ${line + 1}, from the bottom`,
  })[direction];
