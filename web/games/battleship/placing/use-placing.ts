import type { VariablesOf } from 'gql.tada';
import { useClient } from 'urql';
import { inputForTurn, useTurnAction } from '../../../play/use-turn-action.ts';
import { graphql } from '../../../server/index.ts';
import { playEffect } from '../../../sound/effects.ts';
import type { Point } from '../board/cells.ts';
import type { Game, Waters } from '../fragments.ts';
import { BERTH } from '../sounds.ts';
import { boughtIn, ghostAt, holdingNext, type Layout, takeUp } from './layout.ts';
import { useDraft } from './use-draft.ts';

const PlaceShips = graphql(`
  mutation PlaceShips($input: PlaceShipsInput!) {
    placeShips(input: $input) {
      __typename
    }
  }
`);

export type Placer = ReturnType<typeof usePlacing>;

const shipsIn = ({ ships }: Layout) =>
  ships.map(({ name, cells }) => ({ name, cells: [...cells] }));

export function usePlacing(game: Game, mine: Waters) {
  const { state } = game;
  const { layout, mines, save, discard } = useDraft(game.id, state, mine);
  const { send, busy, refusal } = useTurnAction(game);
  const client = useClient();

  const input = (fields: Partial<VariablesOf<typeof PlaceShips>['input']>, laid = mines) =>
    inputForTurn(game, { ...fields, mines: laid.length > 0 ? [...laid] : null });

  /** A whole fleet goes to the server too, for the player's other devices. */
  function change(next: Layout, laid = mines) {
    save(next, laid);
    if (next.held !== null) return;
    const draft = input({ ships: shipsIn(next), ready: false }, laid);
    void client.mutation(PlaceShips, draft).toPromise();
  }

  /** Puts the ship in hand down, and returns whether it fitted. */
  function put(at: Point): boolean {
    const ghost = ghostAt(state, layout, at);
    if (!ghost || ghost.blocker || layout.held === null) return false;
    const ships = layout.ships.with(layout.held, { name: ghost.name, cells: ghost.cells });
    change(holdingNext(ships, layout.turns));
    playEffect(BERTH);
    return true;
  }

  return {
    state,
    layout,
    mines,
    busy,
    refusal,
    change,
    put,
    isComplete: layout.held === null && mines.length === state.minesPerPlayer,

    take: (index: number) => {
      change(takeUp(state, layout, index));
    },

    turn: (quarters: number) => {
      if (layout.held !== null) change({ ...layout, turns: layout.turns + quarters });
    },

    random: async () => {
      const buy = boughtIn(state, layout).map(({ name }) => name);
      if (await send(PlaceShips, input({ buy, random: true, ready: false }))) playEffect(BERTH);
    },

    ready: async () => {
      if (await send(PlaceShips, input({ ships: shipsIn(layout) }))) discard();
    },
  };
}
