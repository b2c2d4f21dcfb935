import type { Strip } from '../fragments.ts';

/** A layer of the arena at one pixel a cell, which the painting scales up. */
export class Layer {
  readonly canvas = document.createElement('canvas');
  readonly #seats: Uint8Array;
  #colors: ReadonlyMap<number, string> = new Map();

  constructor(private readonly size: number) {
    this.canvas.width = this.canvas.height = size;
    this.#seats = new Uint8Array(size * size);
  }

  seatAt(x: number, y: number): number | undefined {
    return this.#seats[y * this.size + x];
  }

  add(strips: readonly Strip[], isKeyframe: boolean): void {
    if (isKeyframe) {
      this.#seats.fill(0);
      this.canvas.getContext('2d')?.clearRect(0, 0, this.size, this.size);
    }
    for (const strip of strips) {
      const start = strip.y * this.size + strip.x;
      this.#seats.fill(strip.seat ?? 0, start, start + strip.length);
      this.#paint(strip);
    }
  }

  /** A new player's first frame can arrive before their color does. */
  setColors(colors: ReadonlyMap<number, string>): void {
    const known = this.#colors;
    this.#colors = colors;
    for (const seat of colors.keys()) {
      if (known.has(seat)) continue;
      for (let at = this.#seats.indexOf(seat); at >= 0; at = this.#seats.indexOf(seat, at + 1)) {
        this.#paint({ x: at % this.size, y: Math.floor(at / this.size), length: 1, seat });
      }
    }
  }

  #paint({ x, y, length, seat }: Strip): void {
    const ctx = this.canvas.getContext('2d');
    const color = seat !== null && this.#colors.get(seat);
    ctx?.clearRect(x, y, length, 1);
    if (!ctx || !color) return;
    ctx.fillStyle = color;
    ctx.fillRect(x, y, length, 1);
  }
}
