export type Direction = 'UP' | 'DOWN' | 'LEFT' | 'RIGHT';

export const DIRECTIONS: readonly Direction[] = ['UP', 'DOWN', 'LEFT', 'RIGHT'];

interface Compass {
  readonly dx: number;
  readonly dy: number;
  readonly left: Direction;
  readonly right: Direction;
}

/** x grows to the right and y downward. `left` and `right` are as seen by someone who goes that way. */
export const compass: Readonly<Record<Direction, Compass>> = {
  UP: { dx: 0, dy: -1, left: 'LEFT', right: 'RIGHT' },
  DOWN: { dx: 0, dy: 1, left: 'RIGHT', right: 'LEFT' },
  LEFT: { dx: -1, dy: 0, left: 'DOWN', right: 'UP' },
  RIGHT: { dx: 1, dy: 0, left: 'UP', right: 'DOWN' },
};

export const reverseOf = (direction: Direction) => compass[compass[direction].left].left;
