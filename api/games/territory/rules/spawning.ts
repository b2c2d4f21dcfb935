import { type Chance, pick, type Rng } from '../../../engine/chance.ts';
import type { Direction } from '../../../engine/direction.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { cellAt, NOBODY, type Point, pointOf, squareAround, type Waiter } from './arena.ts';
import type { Draft } from './draft.ts';

/** A 3×3 patch, in the middle of a free 7×7. */
const PATCH_REACH = 1;
const ROOM_REACH = 3;
const ROOM = 2 * ROOM_REACH + 1;

/** How many places are guessed at before the whole arena is searched. */
const GUESSES = 30;

export function spawn(draft: Draft, chance: Chance): void {
  const ready = draft.waiting.filter(({ due, hasLeft }) => due <= draft.tick && !hasLeft);
  if (ready.length === 0) return;
  const rng = chance(`spawn:${draft.tick}`);
  const rank = ({ seat }: Waiter) => Number(draft.before.house.includes(seat));
  for (const waiter of ready.sort((a, b) => rank(a) - rank(b))) {
    const place = guessPlace(draft, rng) ?? searchPlace(draft, rng);
    if (!place) return;
    draft.waiting = draft.waiting.filter((other) => other !== waiter);
    settle(draft, waiter.seat, place);
  }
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

function searchPlace(draft: Draft, rng: Rng): Point | null {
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
  return places.length > 0 ? pointOf(size, pick(rng, places)) : null;
}

function awayFromWall(size: number, { x, y }: Point): Direction {
  const nearest = Math.min(x, y, size - 1 - x, size - 1 - y);
  if (nearest === x) return 'RIGHT';
  if (nearest === y) return 'DOWN';
  return nearest === size - 1 - x ? 'LEFT' : 'UP';
}

function settle(draft: Draft, seat: Seat, place: Point): void {
  const patch = squareAround(draft.size, place, PATCH_REACH);
  const land = draft.writableLand();
  for (const cell of patch) land[cell] = seat;
  draft.runners.push({
    seat,
    x: place.x,
    y: place.y,
    direction: awayFromWall(draft.size, place),
    area: patch.length,
    peak: patch.length,
    trail: [],
    gaps: [],
    boostUntil: 0,
    shieldUntil: 0,
  });
}
