import { cellAt, type Placed, type Point } from '../board/cells.ts';
import { berthAround, extentOf, type Pose, posesOf, turnsOf } from '../board/poses.ts';
import type { State } from '../fragments.ts';

export interface Layout {
  /** The required ones, then any that were bought. One that is not on the board has no cells. */
  readonly ships: readonly Placed[];
  /** The index of the ship in hand; null once all are on the board. */
  readonly held: number | null;
  /** How often the ship in hand has been turned clockwise. */
  readonly turns: number;
  /** Where the ship in hand lay, if it was taken from the board. */
  readonly from?: readonly string[];
}

export const classOf = ({ shipClasses }: State, { name }: { name: string }) =>
  shipClasses.find((each) => each.name === name);

export const shapeOf = (state: State, ship: { name: string }) => classOf(state, ship)?.shape ?? [];

const requiredOf = ({ shipClasses }: State) =>
  shipClasses.flatMap(({ name, required }) => Array<string>(required).fill(name));

/** Takes the first unplaced ship in hand. */
export function holdingNext(ships: readonly Placed[], turns = 0): Layout {
  const held = ships.findIndex(({ cells }) => cells.length === 0);
  return { ships, held: held < 0 ? null : held, turns };
}

export function layoutOf(state: State, placed: readonly Placed[]): Layout {
  const extras = placed.map(({ name, cells }) => ({ name, cells }));
  const required = requiredOf(state).map((name) => {
    const index = extras.findIndex((ship) => ship.name === name);
    return (index < 0 ? undefined : extras.splice(index, 1)[0]) ?? { name, cells: [] };
  });
  return holdingNext([...required, ...extras]);
}

export const boughtIn = (state: State, { ships }: Layout) => ships.slice(requiredOf(state).length);

export const cleared = ({ ships }: Layout) =>
  holdingNext(ships.map(({ name }) => ({ name, cells: [] })));

/** The index of the ship on this cell, or -1. */
export const shipOn = ({ ships }: Layout, at: Point) =>
  ships.findIndex(({ cells }) => cells.includes(cellAt(at)));

/** Takes a ship in hand, and puts the previous one back where it lay. */
export function takeUp(state: State, layout: Layout, held: number): Layout {
  if (held === layout.held) return layout;
  const ships = layout.ships.map((ship, index) =>
    index === layout.held ? { name: ship.name, cells: layout.from ?? [] } : ship,
  );
  const ship = ships[held];
  if (!ship?.cells.length) return { ships, held, turns: layout.turns };
  return {
    ships: ships.with(held, { name: ship.name, cells: [] }),
    held,
    turns: turnsOf(shapeOf(state, ship), ship.cells),
    from: ship.cells,
  };
}

/** Null for a ship that is no straight line, or only one square. */
export function lyingOf(pose: Pose): 'down' | 'across' | null {
  const { height, width } = extentOf(pose);
  if (height * width !== pose.length || height === width) return null;
  return height > width ? 'down' : 'across';
}

export function inHand(state: State, { ships, held, turns }: Layout) {
  const ship = held === null ? undefined : ships[held];
  const poses = ship ? posesOf(shapeOf(state, ship)) : [];
  const pose = poses.at(turns % poses.length);
  return ship && pose ? { name: ship.name, pose } : null;
}

/** Where the ship in hand would lie. */
export function ghostAt(state: State, layout: Layout, at: Point) {
  const hand = inHand(state, layout);
  if (!hand) return null;
  const cells = berthAround(at, hand.pose, state.size);
  const blocker = layout.ships.find((ship) => ship.cells.some((cell) => cells.includes(cell)));
  return { name: hand.name, cells, blocker };
}
