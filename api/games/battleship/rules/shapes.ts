import { cellAt, columnOf, type Coordinate, inReadingOrder, rowOf } from './coordinate.ts';

/** Cells in reading order, pushed into the top left corner. */
export type Shape = readonly Coordinate[];

export const lineOf = (length: number): Shape =>
  Array.from({ length }, (_, column) => cellAt(0, column));

export const isStraight = (shape: Shape) => shape.every((cell) => rowOf(cell) === 0);

const moved = (cells: Shape, down: number, right: number) =>
  cells.map((cell) => cellAt(rowOf(cell) + down, columnOf(cell) + right));

const height = (shape: Shape) => Math.max(...shape.map(rowOf)) + 1;
const width = (shape: Shape) => Math.max(...shape.map(columnOf)) + 1;

const shapeOf = (cells: readonly Coordinate[]): Shape =>
  inReadingOrder(moved(cells, -Math.min(...cells.map(rowOf)), -Math.min(...cells.map(columnOf))));

const turnedClockwise = (shape: Shape) =>
  shapeOf(shape.map((cell) => cellAt(columnOf(cell), height(shape) - 1 - rowOf(cell))));

const turnedOver = (shape: Shape) =>
  shapeOf(shape.map((cell) => cellAt(rowOf(cell), width(shape) - 1 - columnOf(cell))));

/** The different ways that a shape can lie: its quarter turns, then those of its mirror image. */
function posesOf(shape: Shape): Shape[] {
  const poses = new Map<string, Shape>();
  for (let pose of [shape, turnedOver(shape)]) {
    for (let turns = 0; turns < 4; turns++, pose = turnedClockwise(pose)) {
      poses.set(pose.join(), pose);
    }
  }
  return [...poses.values()];
}

export function hasShape(cells: readonly Coordinate[], shape: Shape): boolean {
  const laid = shapeOf(cells).join();
  return posesOf(shape).some((pose) => pose.join() === laid);
}

const knownBerths = new Map<string, readonly Shape[]>();

/** Every place where a shape can lie on an empty board: pose by pose, each in reading order. */
export function berths(shape: Shape, size: number): readonly (readonly Coordinate[])[] {
  const key = `${shape.join()} on ${size}`;
  const known = knownBerths.get(key);
  if (known) return known;
  const all: Shape[] = [];
  for (const pose of posesOf(shape)) {
    for (let row = 0; row + height(pose) <= size; row++) {
      for (let column = 0; column + width(pose) <= size; column++) {
        all.push(moved(pose, row, column));
      }
    }
  }
  knownBerths.set(key, all);
  return all;
}
