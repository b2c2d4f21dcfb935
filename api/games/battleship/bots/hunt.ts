import { cellsWhere, type Chart, EMPTY, HIT, markAt } from '../rules/chart.ts';
import { cellAt, columnOf, type Coordinate, rowOf } from '../rules/coordinate.ts';

const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** The open cells that go on from a line of hits, or else those beside a hit. */
export function followUps(rows: Chart): Coordinate[] {
  const beside: Coordinate[] = [];
  const inLine: Coordinate[] = [];
  for (const hit of cellsWhere(rows, (mark) => mark === HIT)) {
    for (const [down, right] of STEPS) {
      const ahead = cellAt(rowOf(hit) + down, columnOf(hit) + right);
      const behind = cellAt(rowOf(hit) - down, columnOf(hit) - right);
      if (markAt(rows, ahead) !== EMPTY) continue;
      (markAt(rows, behind) === HIT ? inLine : beside).push(ahead);
    }
  }
  return inLine.length > 0 ? inLine : beside;
}

/** Follows up its hits, and otherwise hunts on a checkerboard. */
export function huntAndTarget(rows: Chart): Coordinate[] {
  const open = cellsWhere(rows, (mark) => mark === EMPTY);
  const checkered = open.filter((cell) => (rowOf(cell) + columnOf(cell)) % 2 === 0);
  return [followUps(rows), checkered].find((cells) => cells.length > 0) ?? open;
}
