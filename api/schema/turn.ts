import type { Turn } from '../runtime/feeds/turn-feed.ts';
import { perSchema } from './builder.ts';
import { gameTypes } from './game.ts';
import { modeTypes } from './modes.ts';

export const turnTypes = perSchema((builder) => {
  const { ExpectedEnum } = modeTypes(builder);
  const { Game } = gameTypes(builder);

  const TurnRef = builder.objectRef<Turn>('Turn').implement({
    description: 'A game that waits for the viewer.',
    fields: (t) => ({
      game: t.expose('game', { type: Game, description: 'Its `state` has the legal moves.' }),
      expects: t.expose('expects', { type: ExpectedEnum, description: 'Which call is due.' }),
      deadline: t.field({
        type: 'DateTime',
        nullable: true,
        description: 'When the time for it runs out; in Territory, when the round ends.',
        resolve: ({ game }) => game.deadline,
      }),
    }),
  });

  builder.subscriptionField('myTurns', (t) =>
    t.field({
      type: TurnRef,
      description:
        "A message whenever any of the caller's games waits for the caller, also when they go again. Turns already waiting come at once, and each new one once. It never completes.",
      extensions: { cost: { points: 500 } },
      subscribe: (_, __, { runtime, callerId }) => runtime.turns.watch(callerId),
      resolve: (turn) => turn,
    }),
  );
});
