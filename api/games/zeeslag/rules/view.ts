import type { Direction } from '../../../engine/direction.ts';
import type { Seat, Viewpoint } from '../../../engine/vocabulary.ts';
import * as base from '../../battleship/rules/view.ts';
import {
  type Fact,
  type Magazine,
  magazineOf,
  type MineResolved,
  type Position,
} from './position.ts';

export interface BoardView extends base.BoardView, Magazine {}

export interface View extends base.View<BoardView> {
  readonly minesPerPlayer: number;
  readonly torpedoesPerLoss: number;
}

export interface ShotFiredView extends base.ShotFiredView {
  readonly direction: Direction | null;
}

export type MineResolvedView = base.ImpactView &
  Pick<MineResolved, 'type' | 'seat' | 'target' | 'effect'>;

function viewBoard(position: Position, seat: Seat, isOwn: boolean): BoardView {
  const { mines, mineReports, torpedoes } = magazineOf(position, seat);
  const knowsAll = isOwn || position.phase === 'OVER';
  return {
    ...base.viewBoard(position, seat, isOwn),
    mines: knowsAll ? mines : mineReports.map(({ target }) => target),
    mineReports,
    torpedoes,
  };
}

export const view = (position: Position, viewpoint: Viewpoint): View => ({
  ...base.view(position, viewpoint, (seat) => viewBoard(position, seat, seat === viewpoint)),
  minesPerPlayer: position.setup.mines,
  torpedoesPerLoss: position.setup.torpedoesPerLoss,
});

export function viewFact(fact: Fact): base.ShipsPlacedView | ShotFiredView | MineResolvedView {
  switch (fact.type) {
    case 'ShipsPlaced':
      return base.viewPlacing(fact);
    case 'ShotFired':
      return { ...base.viewShot(fact), direction: fact.direction ?? null };
    case 'MineResolved': {
      const { type, seat, target, effect } = fact;
      return { type, seat, target, effect, ...base.viewImpact(fact) };
    }
  }
}
