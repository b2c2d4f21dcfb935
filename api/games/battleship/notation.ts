import type { LegalMove, Notation } from '../../engine/notation.ts';
import { drawSea } from './drawing.ts';
import { randomFleet } from './rules/fleet.ts';
import type { AskedShip } from './rules/layout.ts';
import { legalTargets, type View } from './rules/view.ts';

/** A variant's view keeps its own fields. */
export function seaJson(view: View): object {
  const shipClasses = view.shipClasses.map(({ name, shape, required, price }) => ({
    name,
    shape,
    required,
    price,
  }));
  const fields = Object.entries({ ...view, shipClasses });
  return Object.fromEntries(fields.filter(([name]) => name !== 'type'));
}

export const placing = (ships: readonly AskedShip[], more?: object): LegalMove => ({
  move: 'placeShips',
  input: { ships: ships.map(({ name, cells }) => ({ name, cells })), ...more },
});

export const plainShots = (view: View): LegalMove[] =>
  legalTargets(view).map((target) => ({ move: 'fire', input: { target } }));

export const battleshipNotation: Notation<View> = {
  json: seaJson,
  text: (view) => drawSea(view),
  legalMoves: (view, rng) =>
    view.phase === 'PLACING'
      ? [placing(randomFleet(view.shipClasses, view.size, rng))]
      : plainShots(view),
};
