import { useState } from 'react';
import type { LegalMove } from '../../play/game.ts';
import { inputForTurn, useTurnAction } from '../../play/use-turn-action.ts';
import { graphql } from '../../server/index.ts';
import type { Update } from './fragments.ts';
import { movesIn } from './log.tsx';

const Play = graphql(`
  mutation Play($input: PlayInput!) {
    play(input: $input) {
      __typename
    }
  }
`);

/** A move is pending until it shows in the game, is refused, or its turn is over. */
export function usePlay({ game, events }: Update) {
  const { me, turn, state } = game;
  const { send, refusal } = useTurnAction(game);
  const moment = `${turn} ${movesIn(events).filter(({ seat }) => seat === me?.seat).length}`;
  const [choice, setChoice] = useState<{ move: LegalMove; moment: string } | null>(null);
  const isDue = me !== null && state.toAct.includes(me.seat);
  const pending = choice?.moment === moment ? choice.move : null;

  function play(chosen: LegalMove) {
    if (!isDue || pending) return;
    setChoice({ move: chosen, moment });
    const { move, input } = chosen;
    void send(Play, inputForTurn(game, { move, input })).then((answer) => {
      if (!answer) setChoice(null);
    });
  }

  return { isDue, play, pending, refusal };
}
