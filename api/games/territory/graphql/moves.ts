import { perSchema } from '../../../schema/builder.ts';
import { directionTypes } from '../../../schema/direction.ts';
import { inputArg } from '../../../schema/inputs.ts';
import type { Steer } from '../rules/world.ts';

const action = ({ direction }: Pick<Steer, 'direction'>): Steer => ({ type: 'steer', direction });

export const territoryMoves = perSchema((builder) => {
  const { DirectionEnum } = directionTypes(builder);

  const SteerInput = builder.inputType('SteerInput', {
    description: 'A turn in Territory.',
    fields: (t) => ({
      gameId: t.id({ required: true, description: 'The round.' }),
      direction: t.field({ type: DirectionEnum, required: true, description: 'The new heading.' }),
    }),
  });

  const SteerPayload = builder.objectRef<{ tick: number | null }>('SteerPayload').implement({
    description: 'What became of a turn.',
    fields: (t) => ({
      tick: t.exposeInt('tick', {
        nullable: true,
        description:
          'The tick in which it takes effect. Null if it was ignored: it was the heading before it or the reverse, two turns were already queued, or the runner is out.',
      }),
    }),
  });

  builder.mutationField('steer', (t) =>
    t.field({
      type: SteerPayload,
      description: "Territory: queues a turn for the caller's runner. It adds no event.",
      extensions: { action },
      args: inputArg(t, SteerInput, 'The turn.'),
      resolve: async (_, { input }, { runtime, callerId }) => ({
        tick: await runtime.rounds.act(callerId, input.gameId, action(input)),
      }),
    }),
  );
});
