import { range } from '../../../ui/index.ts';
import { cellAt, type Point, pointOf } from './cells.ts';

/** One way for a shape to lie: its points in reading order, pushed into the top left corner. */
export type Pose = readonly Point[];

export function poseOf(points: readonly Point[]): Pose {
  const top = Math.min(...points.map(({ row }) => row));
  const left = Math.min(...points.map(({ column }) => column));
  return points
    .map(({ row, column }) => ({ row: row - top, column: column - left }))
    .sort((a, b) => a.row - b.row || a.column - b.column);
}

export const extentOf = (pose: Pose) => ({
  height: Math.max(...pose.map(({ row }) => row)) + 1,
  width: Math.max(...pose.map(({ column }) => column)) + 1,
});

const keyOf = (pose: Pose) => pose.map(cellAt).join();

const turned = (pose: Pose, quarters: number): Pose =>
  quarters === 0
    ? poseOf(pose)
    : turned(
        pose.map(({ row, column }) => ({ row: column, column: -row })),
        quarters - 1,
      );

/** The distinct rotations of a shape, clockwise, and then those of its mirror image. */
export function posesOf(shape: readonly string[]): Pose[] {
  const points = shape.map(pointOf);
  const mirrored = points.map(({ row, column }) => ({ row, column: -column }));
  const all = [points, mirrored].flatMap((side) => range(4).map((turns) => turned(side, turns)));
  return [...new Map(all.map((pose) => [keyOf(pose), pose])).values()];
}

/** Which of `posesOf(shape)` these cells are. */
export const turnsOf = (shape: readonly string[], cells: readonly string[]) =>
  posesOf(shape)
    .map(keyOf)
    .indexOf(keyOf(poseOf(cells.map(pointOf))));

const toMiddle = (length: number) => Math.floor((length - 1) / 2);

/** The point that `berthAround` would lay these cells around. */
export function middleOf(cells: readonly string[]): Point {
  const along = (axis: keyof Point) => {
    const places = cells.map((cell) => pointOf(cell)[axis]);
    return Math.min(...places) + toMiddle(new Set(places).size);
  };
  return { row: along('row'), column: along('column') };
}

/** The cells of a ship held by its middle over `at`, pushed back in where it meets an edge. */
export function berthAround(at: Point, pose: Pose, size: number): string[] {
  const { height, width } = extentOf(pose);
  const start = (middle: number, length: number) =>
    Math.max(0, Math.min(size - length, middle - toMiddle(length)));
  const [top, left] = [start(at.row, height), start(at.column, width)];
  return pose.map(({ row, column }) => cellAt({ row: top + row, column: left + column }));
}
