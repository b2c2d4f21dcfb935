import type { Seat } from '../../../engine/vocabulary.ts';
import type { Cell, Grid } from './arena.ts';
import { Marks } from './marks.ts';

const marks = new Marks();

/**
 * What a seat gains with `added`: those cells, and each region that its land then cuts off from the
 * edge. Any such region lies beside an added cell or holds one of `gaps`, so only those are searched.
 */
export function gainedWith(
  { size, land }: { readonly size: number; readonly land: Readonly<Grid> },
  seat: Seat,
  added: readonly Cell[],
  gaps: readonly Cell[],
): Cell[] {
  const seen = marks.over(size);
  const fence = marks.newStamp();
  const gained: Cell[] = [];
  for (const cell of added) {
    if (land[cell] === seat || seen[cell] === fence) continue;
    seen[cell] = fence;
    gained.push(cell);
  }

  /** Depth first toward the nearest wall, so that an open region is left almost unvisited. */
  function explore(start: Cell): void {
    if (land[start] === seat || (seen[start] ?? 0) >= fence) return;
    const stamp = marks.newStamp();
    const ways = waysOut(size, start);
    const kept = gained.length;
    const stack = [start];
    seen[start] = stamp;
    for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
      gained.push(cell);
      let isOpen = isOnEdge(size, cell);
      for (let way = 0; way < ways.length && !isOpen; way++) {
        const next = cell + (ways[way] ?? 0);
        const mark = seen[next] ?? 0;
        if (land[next] === seat || mark === fence || mark === stamp) continue;
        // An enclosed region is searched whole, so one that can still be run into is open.
        isOpen = mark > fence;
        seen[next] = stamp;
        stack.push(next);
      }
      if (isOpen) {
        gained.length = kept;
        return;
      }
    }
  }

  for (const cell of added) {
    if (cell >= size) explore(cell - size);
    if (cell < size * (size - 1)) explore(cell + size);
    if (cell % size > 0) explore(cell - 1);
    if (cell % size < size - 1) explore(cell + 1);
  }
  for (const cell of gaps) explore(cell);
  return gained;
}

const isOnEdge = (size: number, cell: Cell) =>
  cell < size || cell >= size * (size - 1) || cell % size === 0 || cell % size === size - 1;

/** The steps to a cell's four neighbors, with the one toward its nearest wall last. */
function waysOut(size: number, cell: Cell): number[] {
  const across = (cell % size) - size / 2;
  const down = cell / size - size / 2;
  const [sideways, upright] = [across < 0 ? -1 : 1, down < 0 ? -size : size];
  const [best, next] =
    Math.abs(across) > Math.abs(down) ? [sideways, upright] : [upright, sideways];
  return [-best, -next, next, best];
}
