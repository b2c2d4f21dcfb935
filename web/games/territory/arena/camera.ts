interface Point {
  readonly x: number;
  readonly y: number;
}

interface Box {
  readonly width: number;
  readonly height: number;
}

/** The point of the arena that is in the middle of the canvas, and the pixels to a cell. */
export interface Viewport extends Point {
  readonly scale: number;
}

/** A player sees about the area of a square with this side, whatever their screen. */
const CELLS_IN_VIEW = 42;
const LEAST_SCALE = 12;

/** A longer move in one animation frame is a respawn, to which the camera glides. */
const JUMP = 4;
const GLIDE_MS = 90;

export const wholeArena = (size: number, { width, height }: Box, margin: number): Viewport => ({
  x: size / 2,
  y: size / 2,
  scale: (Math.min(width, height) - 2 * margin) / size,
});

/** Keeps a runner in the middle, and stays where it went out. */
export class Camera {
  #target: Point | null = null;
  #jump = { x: 0, y: 0, at: 0 };

  /** Null until it has seen its runner. */
  follow(head: Point | undefined, box: Box, now: number, isStill: boolean): Viewport | null {
    const last = this.#target;
    if (head && last && Math.hypot(head.x - last.x, head.y - last.y) > JUMP) {
      this.#jump = { x: last.x - head.x, y: last.y - head.y, at: now };
    }
    const target = (this.#target = head ?? last);
    if (!target) return null;
    const left = isStill ? 0 : Math.exp((this.#jump.at - now) / GLIDE_MS);
    return {
      x: target.x + 0.5 + this.#jump.x * left,
      y: target.y + 0.5 + this.#jump.y * left,
      scale: Math.max(LEAST_SCALE, Math.round(Math.sqrt(box.width * box.height) / CELLS_IN_VIEW)),
    };
  }
}
