import type { VariablesOf } from 'gql.tada';
import { useState } from 'react';
import { inputForTurn, useTurnAction } from '../../../play/use-turn-action.ts';
import { graphql } from '../../../server/index.ts';
import type { Picking } from '../board/board.tsx';
import { cellAt, isUnfired, type Point } from '../board/cells.ts';
import { type Game, sidesOf } from '../fragments.ts';

const Fire = graphql(`
  mutation Fire($input: FireInput!) {
    fire(input: $input) {
      __typename
    }
  }
`);

type Options = Pick<VariablesOf<typeof Fire>['input'], 'ship' | 'weapon' | 'theme'>;

export function useFiring(game: Game) {
  const { send, refusal } = useTurnAction(game);
  const [pending, setPending] = useState<Point | null>(null);

  function fire(at: Point, options?: Options) {
    if (pending) return;
    setPending(at);
    void send(Fire, inputForTurn(game, { ...options, target: cellAt(at) })).then(() => {
      setPending(null);
    });
  }

  const plainAim: Picking = {
    pending,
    canPick: (at) => isUnfired(sidesOf(game).theirs?.rows ?? [], at),
    onPick: (at) => {
      fire(at);
    },
  };
  return { send, refusal, fire, pending, plainAim };
}
