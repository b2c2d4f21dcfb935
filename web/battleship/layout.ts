import { berthAround, type Berthed, cellAt, liesDown, type Point } from './cells.ts';
import type { State } from './fragments.ts';

/** A fleet while it is being laid out. */
export interface Layout {
  readonly ships: readonly Berthed[];
  /** The name of the ship in hand, which is not on the board. */
  readonly held: string | null;
  readonly down: boolean;
}

/** With these ships on the board, and the next one that is missing in hand. */
export function layoutOf(state: State, ships: readonly Berthed[], down = false): Layout {
  const next = state.shipClasses.find(({ name }) => !ships.some((ship) => ship.name === name));
  return {
    ships: ships.map(({ name, cells }) => ({ name, cells })),
    held: next?.name ?? null,
    down,
  };
}

export const shipOn = ({ ships }: Layout, at: Point) =>
  ships.find(({ cells }) => cells.includes(cellAt(at)));

export function takeUp(layout: Layout, name: string): Layout {
  const placed = layout.ships.find((ship) => ship.name === name);
  const ships = layout.ships.filter((ship) => ship !== placed);
  return { ships, held: name, down: placed ? liesDown(placed) : layout.down };
}

/** Where the ship in hand would lie. */
export function ghostAt(state: State, layout: Layout, at: Point) {
  const shipClass = state.shipClasses.find(({ name }) => name === layout.held);
  if (!shipClass) return null;
  const cells = berthAround(at, shipClass.shape.length, layout.down, state.size);
  const blocker = layout.ships.find((ship) => ship.cells.some((cell) => cells.includes(cell)));
  return { name: shipClass.name, cells, blocker };
}
