import { useState } from 'react';
import { graphql } from '../server/graphql.ts';
import { callIn, useAction } from '../server/use-action.ts';
import { type Game, stateOf } from '../table/game.ts';
import type { Point } from './cells.ts';
import type { Waters } from './fragments.ts';
import { boughtIn, ghostAt, holdingNext, type Layout, layoutOf, shipOn, takeUp } from './layout.ts';

const PlaceShips = graphql(`
  mutation PlaceShips($input: PlaceShipsInput!) {
    placeShips(input: $input) {
      game {
        state {
          __typename
          ... on BattleshipState {
            myBoard {
              mines
              ships {
                name
                cells
              }
            }
          }
        }
      }
    }
  }
`);

export type Placer = ReturnType<typeof usePlacing>;

/** A player's layout, from the draft that the server has until they are ready. */
export function usePlacing(game: Game, mine: Waters) {
  const state = stateOf(game, 'BattleshipState');
  const [layout, setLayout] = useState(() => layoutOf(state, mine.ships));
  const [mines, setMines] = useState(mine.mines);
  const [hint, setHint] = useState<string | null>(null);
  const { send, busy, refusal } = useAction();
  const drafts = useAction();

  const input = (laid: readonly string[]) => ({
    ...callIn(game),
    mines: laid.length > 0 ? [...laid] : null,
  });
  const shipsIn = ({ ships }: Layout) =>
    ships.map(({ name, cells }) => ({ name, cells: [...cells] }));

  /** A whole fleet is kept as a draft, so that it outlasts a reload. */
  function keep(next: Layout, laid: readonly string[]) {
    if (next.held !== null) return;
    void drafts.send(PlaceShips, { input: { ...input(laid), ships: shipsIn(next), ready: false } });
  }

  function show(next: Layout) {
    setHint(null);
    setLayout(next);
  }

  function change(next: Layout) {
    show(next);
    keep(next, mines);
  }

  return {
    state,
    layout,
    mines,
    hint,
    busy,
    refusal,
    change,
    isComplete: layout.held === null && mines.length === state.minesPerPlayer,

    layMines: (laid: string[]) => {
      setMines(laid);
      keep(layout, laid);
    },

    turn: (quarters: number) => {
      setLayout((current) => ({ ...current, turns: current.turns + quarters }));
    },

    pick: (at: Point) => {
      const ghost = ghostAt(state, layout, at);
      const under = shipOn(layout, at);
      if (ghost && !ghost.blocker && layout.held !== null) {
        change(holdingNext(layout.ships.with(layout.held, ghost), layout.turns));
      } else if (under >= 0) {
        show(takeUp(state, layout, under));
      } else if (ghost?.blocker) {
        setHint(`The ${ghost.name} would overlap the ${ghost.blocker.name} there.`);
      }
    },

    random: async () => {
      const buy = boughtIn(state, layout).map(({ name }) => name);
      const data = await send(PlaceShips, {
        input: { ...input(mines), buy, random: true, ready: false },
      });
      const drawn = data?.placeShips.game.state;
      if (drawn?.__typename !== 'BattleshipState' || !drawn.myBoard) return;
      show(layoutOf(state, drawn.myBoard.ships));
      setMines(drawn.myBoard.mines);
    },

    ready: () => send(PlaceShips, { input: { ...input(mines), ships: shipsIn(layout) } }),
  };
}
