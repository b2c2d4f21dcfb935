import type { Chance } from '../../../engine/chance.ts';
import type { Direction } from '../../../engine/direction.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { type Point, squareAround, type Waiter } from './arena.ts';
import type { Draft } from './draft.ts';
import { emptyPlace, PATCH_REACH, wallPlace } from './places.ts';

/** Among how many empty places a person or a program gets the safest. A house bot takes any. */
const CHOICES = 16;

/** House bots go last, and only onto empty land, so a full arena makes them alone wait. */
export function spawn(draft: Draft, chance: Chance): void {
  const ready = draft.waiting.filter(({ due, hasLeft }) => due <= draft.tick && !hasLeft);
  if (ready.length === 0) return;
  const rng = chance(`spawn:${draft.tick}`);
  const isHouse = ({ seat }: Waiter) => draft.before.house.includes(seat);
  let hasRoom = true;
  for (const waiter of ready.sort((a, b) => Number(isHouse(a)) - Number(isHouse(b)))) {
    const choices = isHouse(waiter) ? 1 : CHOICES;
    const empty: Point | null = hasRoom ? emptyPlace(draft, rng, choices) : null;
    hasRoom = empty !== null;
    const place = empty ?? (isHouse(waiter) ? null : wallPlace(draft, rng));
    if (!place) return;
    draft.waiting = draft.waiting.filter((other) => other !== waiter);
    settle(draft, waiter.seat, place);
  }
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
  for (const cell of patch) {
    const owner = draft.runners.find((runner) => runner.seat === land[cell]);
    // This makes no hole in the owner's land, since a patch on taken land touches the wall.
    if (owner) owner.area--;
    land[cell] = seat;
  }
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
