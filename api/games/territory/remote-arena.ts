import type { Seat } from '../../engine/vocabulary.ts';
import { type Cell, emptyArena, type Grid, NOBODY } from './rules/arena.ts';
import type { Strip, Tick } from './rules/frame.ts';
import type { Sight } from './rules/world.ts';

export const FRAMES = `subscription ($gameId: ID!) {
  arenaTicked(gameId: $gameId) {
    number isKeyframe land { x y length seat } trails { x y length seat }
    runners { seat x y direction area boostTicks shieldTicks } powerUps { x y kind }
  }
}`;

export const STEER = `mutation ($gameId: ID!, $direction: Direction!) {
  steer(input: { gameId: $gameId, direction: $direction }) { tick }
}`;

/** A round's arena, as its frames add up. */
export class RemoteArena {
  readonly #arena;

  constructor(size: number) {
    this.#arena = emptyArena({ size, respawnTicks: 0, mostPowerUps: 0 });
  }

  /** Adds the frame, and gives what this seat then sees; null while it has no life. */
  add(frame: Tick, seat: Seat): Sight | null {
    const { number: tick, isKeyframe, powerUps } = frame;
    this.#paint(this.#arena.land, frame.land, isKeyframe);
    this.#paint(this.#arena.trails, frame.trails, isKeyframe);
    const trails = new Map<Seat, Cell[]>(frame.runners.map((each) => [each.seat, []]));
    this.#arena.trails.forEach((owner, cell) => {
      if (owner !== NOBODY) trails.get(owner)?.push(cell);
    });
    const runners = frame.runners.map(({ boostTicks, shieldTicks, ...runner }) => ({
      ...runner,
      peak: runner.area,
      trail: trails.get(runner.seat) ?? [],
      gaps: [],
      boostUntil: tick + boostTicks,
      shieldUntil: tick + shieldTicks,
    }));
    const me = runners.find((runner) => runner.seat === seat);
    return me ? { type: 'Sight', arena: { ...this.#arena, tick, runners, powerUps }, me } : null;
  }

  #paint(grid: Grid, strips: readonly Strip[], isKeyframe: boolean): void {
    if (isKeyframe) grid.fill(NOBODY);
    for (const { x, y, length, seat } of strips) {
      const first = y * this.#arena.size + x;
      grid.fill(seat ?? NOBODY, first, first + length);
    }
  }
}
