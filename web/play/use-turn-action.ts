import { useState } from 'react';
import { inputFor, useAction } from '../server/index.ts';
import type { Game } from './game.ts';

type Turn = Pick<Game, 'id' | 'turn'>;

/** As `inputFor`, for an action that the server is to drop once the turn on show is over. */
export const inputForTurn = <const Fields extends object>(game: Turn, fields?: Fields) =>
  inputFor(game, { ...(fields as Fields), expectedTurn: game.turn });

/** As `useAction`, but a refusal goes when the turn changes. One that only says so is never shown. */
export function useTurnAction({ turn }: Turn) {
  const action = useAction();
  const [sentIn, setSentIn] = useState(turn);
  const send: typeof action.send = (mutation, variables) => {
    setSentIn(turn);
    return action.send(mutation, variables);
  };
  const isCurrent = sentIn === turn && !action.busy && action.code !== 'STALE_VERSION';
  return { send, busy: action.busy, refusal: isCurrent ? action.refusal : null };
}
