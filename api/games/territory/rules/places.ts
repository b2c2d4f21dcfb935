// Where a life begins.
import { best } from '../../../engine/bot.ts';
import { pick, type Rng } from '../../../engine/chance.ts';
import {
  type Cell,
  cellAt,
  type Grid,
  NOBODY,
  type Point,
  pointOf,
  squareAround,
} from './arena.ts';
import type { Draft } from './draft.ts';

/** A 3×3 patch, in the middle of a 7×7. */
export const PATCH_REACH = 1;
const ROOM_REACH = 3;
const ROOM = 2 * ROOM_REACH + 1;

/** How many places are guessed at before the whole arena is searched. */
const GUESSES = 30;

/** In simulation, a life that began further than this from every runner was no safer. */
const SAFE_STEPS = 30;

const stepsToRunner = ({ runners }: Draft, { x, y }: Point) =>
  Math.min(SAFE_STEPS, ...runners.map((each) => Math.abs(each.x - x) + Math.abs(each.y - y)));

/** Of so many random places with an empty 7×7 around them, the furthest from the runners. */
export function emptyPlace(draft: Draft, rng: Rng, choices: number): Point | null {
  let [safest, most]: [Point | null, number] = [null, 0];
  let all: Cell[] | undefined;
  for (let choice = 0; choice < choices && most < SAFE_STEPS; choice++) {
    let place = all ? null : guessPlace(draft, rng);
    if (!place) {
      all ??= searchPlaces(draft);
      if (all.length === 0) return null;
      place = pointOf(draft.size, pick(rng, all));
    }
    const steps = stepsToRunner(draft, place);
    if (steps > most) [safest, most] = [place, steps];
  }
  return safest;
}

/** A runner can stand on a cell that has neither land nor trail, when the land's owner is out. */
const isNearRunner = ({ runners }: Draft, x: number, y: number) =>
  runners.some((each) => Math.abs(each.x - x) <= ROOM_REACH && Math.abs(each.y - y) <= ROOM_REACH);

function guessPlace(draft: Draft, rng: Rng): Point | null {
  const { size, land, trails } = draft;
  const inland = () => ROOM_REACH + rng.below(size - 2 * ROOM_REACH);
  for (let guess = 0; guess < GUESSES; guess++) {
    const place = { x: inland(), y: inland() };
    const isFree = squareAround(size, place, ROOM_REACH).every(
      (cell) => land[cell] === NOBODY && trails[cell] === NOBODY,
    );
    if (isFree && !isNearRunner(draft, place.x, place.y)) return place;
  }
  return null;
}

function searchPlaces(draft: Draft): Cell[] {
  const { size, land, trails } = draft;
  const places = [];
  /** For each column, how many rows running have had a room's width of free cells end in it. */
  const rows = new Uint16Array(size);
  for (let y = 0, cell = 0; y < size; y++) {
    for (let x = 0, width = 0; x < size; x++, cell++) {
      width = land[cell] === NOBODY && trails[cell] === NOBODY ? width + 1 : 0;
      const height = width < ROOM ? 0 : (rows[x] ?? 0) + 1;
      rows[x] = height;
      if (height < ROOM || isNearRunner(draft, x - ROOM_REACH, y - ROOM_REACH)) continue;
      places.push(cellAt(size, x - ROOM_REACH, y - ROOM_REACH));
    }
  }
  return places;
}

/**
 * For a full arena: the safest place against a wall. Inland, a patch on another's land would be
 * encircled already, and their next capture anywhere would take it. Null if each place would leave
 * some runner without land.
 */
export function wallPlace(draft: Draft, rng: Rng): Point | null {
  const { size, land, trails } = draft;
  const count = (grid: Readonly<Grid>, place: Point, reach: number) =>
    squareAround(size, place, reach).filter((cell) => grid[cell] !== NOBODY).length;
  const preferences: ((place: Point) => number)[] = [
    (place) => landSpared(draft, place),
    (place) => stepsToRunner(draft, place),
    (place) => -count(trails, place, ROOM_REACH),
    // Whoever leaves and returns again and again mostly gets the cells that they gave up.
    (place) => -count(land, place, PATCH_REACH),
  ];
  const allowed = alongWalls(size).filter(
    (place) => stepsToRunner(draft, place) > 0 && landSpared(draft, place) > 0,
  );
  const safest = preferences.reduce((places, score) => best(places, score), allowed);
  return safest.length > 0 ? pick(rng, safest) : null;
}

/** The middles of the patches that touch a wall. */
function alongWalls(size: number): Point[] {
  const [near, far] = [PATCH_REACH, size - 1 - PATCH_REACH];
  return Array.from({ length: far - near }, (_, along) => [
    { x: near + along, y: near },
    { x: far, y: near + along },
    { x: far - along, y: far },
    { x: near, y: far - along },
  ]).flat();
}

/** The least land that a patch here leaves to any runner that it takes from, up to a patch's worth. */
function landSpared({ size, land, runners }: Draft, place: Point): number {
  const owners = squareAround(size, place, PATCH_REACH).map((cell) => land[cell]);
  const left = runners
    .filter(({ seat }) => owners.includes(seat))
    .map(({ seat, area }) => area - owners.filter((owner) => owner === seat).length);
  return Math.min(owners.length, ...left);
}
