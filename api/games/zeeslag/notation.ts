import type { Notation } from '../../engine/notation.ts';
import { drawSea } from '../battleship/drawing.ts';
import { placing, plainShots, seaJson } from '../battleship/notation.ts';
import { randomFleet } from '../battleship/rules/fleet.ts';
import { randomMines } from './rules/mines.ts';
import { torpedoes } from './rules/torpedo.ts';
import type { BoardView, View } from './rules/view.ts';

function notesOn({ torpedoes: stock, mines, mineReports }: BoardView): string[] {
  const laid = mines.map((cell, index) => {
    const { effect, damaged } = mineReports[index] ?? {};
    if (damaged) return `${cell} hit ${damaged}`;
    return effect ? `${cell} ${effect === 'DEFUSED' ? 'defused' : 'missed'}` : cell;
  });
  return [`Torpedoes: ${stock}`, ...(laid.length > 0 ? [`Mines: ${laid.join(', ')}`] : [])];
}

export const zeeslagNotation: Notation<View> = {
  json: seaJson,
  text: (view) => drawSea(view, notesOn),
  legalMoves(view, rng) {
    const { phase, shipClasses, size, minesPerPlayer, myBoard } = view;
    if (phase === 'PLACING') {
      const ships = randomFleet(shipClasses, size, rng);
      return [placing(ships, { mines: randomMines(minesPerPlayer, size, rng) })];
    }
    const runs = myBoard?.torpedoes ? torpedoes(size) : [];
    return [...plainShots(view), ...runs.map(({ type, ...input }) => ({ move: type, input }))];
  },
};
