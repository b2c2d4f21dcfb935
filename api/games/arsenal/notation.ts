import { pick } from '../../engine/chance.ts';
import type { Notation } from '../../engine/notation.ts';
import { drawSea } from '../battleship/drawing.ts';
import { placing, plainShots, seaJson } from '../battleship/notation.ts';
import { randomFleet, requiredShips } from '../battleship/rules/fleet.ts';
import { legalTargets } from '../battleship/rules/view.ts';
import { purchases } from './rules/purchase.ts';
import { THEMES } from './rules/ships.ts';
import type { BoardView, ShipView, View } from './rules/view.ts';

function describeShip({ number, name, cells, hitPoints, ammo, flag }: ShipView): string {
  const facts = [`${hitPoints} hit points`];
  if (ammo !== null) facts.push(`ammo ${ammo}`);
  if (flag !== null) facts.push(`flag ${flag}`);
  return `Ship ${number}, ${name} at ${cells.join(' ')}: ${facts.join(', ')}`;
}

function notesOn({ ships, arsenal }: BoardView): string[] {
  const { points, startingPoints, movesLeft, theme, secondChance, wantsLevelTwo } = arsenal;
  const facts = [`moves left ${movesLeft}`, `by ${theme.toLowerCase()}`];
  // Points that are hidden, or not yet counted, read as 0 of 0.
  if (startingPoints > 0) facts.unshift(`${points} of ${startingPoints} points`);
  if (secondChance) facts.push('second chance');
  const afloat = ships.filter(({ sunk }) => !sunk).map(describeShip);
  return [facts.join(', '), ...(wantsLevelTwo ? ['Asked for level 2'] : []), ...afloat];
}

export const arsenalNotation: Notation<View> = {
  json: seaJson,
  text: (view) => `Level ${view.level}\n${drawSea(view, notesOn)}`,

  /** Every gun at every cell would make thousands, so each is listed once, at a cell that is drawn. */
  legalMoves(view, rng) {
    const { phase, shipClasses, size, arsenal } = view;
    if (phase === 'PLACING') {
      const bought = pick(rng, purchases(shipClasses, arsenal.balance.coins));
      return [placing(randomFleet([...requiredShips(shipClasses), ...bought], size, rng))];
    }
    const targets = legalTargets(view);
    const chosenShots = arsenal.guns.flatMap(({ ship, weapon }) =>
      THEMES.map((theme) => ({
        move: 'fire',
        input: { target: pick(rng, targets), ship, weapon, theme },
      })),
    );
    return [...plainShots(view), ...chosenShots];
  },
};
