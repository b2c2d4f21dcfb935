import { cellsWhere, type Chart, EMPTY, HIT } from '../rules/chart.ts';
import { cellAt, type Coordinate } from '../rules/coordinate.ts';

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
  rows.forEach((marks, row) => {
    for (let column = marks.indexOf(HIT); column >= 0; column = marks.indexOf(HIT, column + 1)) {
      for (const [down, right] of STEPS) {
        if (rows[row + down]?.[column + right] !== EMPTY) continue;
        const isInLine = rows[row - down]?.[column - right] === HIT;
        (isInLine ? inLine : beside).push(cellAt(row + down, column + right));
      }
    }
  });
  return inLine.length > 0 ? inLine : beside;
}

/** The open cells of the same color as A1 on a checkerboard. */
function checkered(rows: Chart): Coordinate[] {
  const cells: Coordinate[] = [];
  rows.forEach((marks, row) => {
    for (let column = row % 2; column < marks.length; column += 2) {
      if (marks[column] === EMPTY) cells.push(cellAt(row, column));
    }
  });
  return cells;
}

/** Follows up its hits, and otherwise hunts on a checkerboard. */
export function huntAndTarget(rows: Chart): Coordinate[] {
  const leads = followUps(rows);
  if (leads.length > 0) return leads;
  const hunted = checkered(rows);
  return hunted.length > 0 ? hunted : cellsWhere(rows, (mark) => mark === EMPTY);
}
