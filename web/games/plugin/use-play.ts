import { useEffect, useEffectEvent, useState } from 'react';
import { useClient } from 'urql';
import type { LegalMove } from '../../play/game.ts';
import { codeOf, graphql, inputFor, messageOf, mutate } from '../../server/index.ts';
import type { Update } from './fragments.ts';
import { movesIn } from './log.tsx';

const Play = graphql(`
  mutation Play($input: PlayInput!) {
    play(input: $input) {
      __typename
    }
  }
`);

interface Choice {
  readonly move: LegalMove;
  /** With `deadline`, which only a new turn changes, it names the turn that the move is for. */
  readonly ownMoves: number;
  readonly deadline: string | null;
  readonly refusal?: string;
}

const OVERTAKEN = 'The game moved on before your move arrived, so it was not played.';

/**
 * Plays at most one move in a turn. It is sent for the version on show, so the server refuses it
 * if anything has happened since. In a simultaneous turn that may be only another player's move,
 * and then it is sent again for the new version.
 */
export function usePlay({ game, events }: Update) {
  const client = useClient();
  const { me, deadline, version, state } = game;
  const ownMoves = movesIn(events).filter(({ seat }) => seat === me?.seat).length;
  const isDue = me !== null && state.toAct.includes(me.seat);
  const [choice, setChoice] = useState<Choice | null>(null);
  const isForNow = (made: Choice | null): made is Choice =>
    made?.ownMoves === ownMoves && made.deadline === deadline;
  const pending = isForNow(choice) && !choice.refusal ? choice : null;

  const send = useEffectEvent((sent: Choice, expectedVersion: number) => {
    const { move, input } = sent.move;
    return mutate(client, Play, inputFor(game, { move, input, expectedVersion }));
  });
  useEffect(() => {
    if (!pending) return;
    void send(pending, version).then(({ error }) => {
      if (!error || codeOf(error) === 'STALE_VERSION') return;
      setChoice((made) => (made === pending ? { ...made, refusal: messageOf(error) } : made));
    });
  }, [pending, version]);

  function play(move: LegalMove) {
    if (!isDue) return;
    setChoice((made) => (isForNow(made) && !made.refusal ? made : { move, ownMoves, deadline }));
  }

  const isUnplayed = choice?.ownMoves === ownMoves && !pending && !game.result;
  const refusal = isUnplayed ? (choice.refusal ?? OVERTAKEN) : null;
  return { isDue, play, pending: pending?.move ?? null, refusal };
}
