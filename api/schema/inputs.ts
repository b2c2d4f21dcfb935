import type { InputFieldBuilder, InputObjectRef, MutationFieldBuilder } from '@pothos/core';
import { perSchema, type PothosTypes } from './builder.ts';

export type Fields = InputFieldBuilder<PothosTypes, 'InputObject'>;

/** The one argument of a mutation. */
export const inputArg = <Input>(
  t: MutationFieldBuilder<PothosTypes, object>,
  type: InputObjectRef<PothosTypes, Input>,
  description: string,
) => ({ input: t.arg({ type, required: true, description }) });

export const requestIdField = (t: Fields) => ({
  requestId: t.string({
    description:
      "Makes a retry safe: the same id from the same account returns the first call's events and acts only once. 1 to 128 characters.",
  }),
});

/** These say where and how a move is made. They are no part of the move. */
export const CALL_FIELDS: readonly string[] = [
  'gameId',
  'requestId',
  'expectedVersion',
  'expectedTurn',
];

/** What every action in a game takes. */
export const gameCallFields = (t: Fields) => ({
  gameId: t.id({ required: true, description: 'The game to act in.' }),
  ...requestIdField(t),
  expectedVersion: t.int({
    description: 'Refuses with STALE_VERSION unless the game is at this version.',
  }),
  expectedTurn: t.int({
    description:
      "Refuses with STALE_VERSION unless this is still the game's `turn`, so that an action which comes late is not taken for the next turn's.",
  }),
});

export const inputTypes = perSchema((builder) => {
  const GameInput = builder.inputType('GameInput', {
    description: 'Names the game for an action that needs nothing more.',
    fields: gameCallFields,
  });

  return { GameInput };
});
