import type { Expected } from '../engine/rules.ts';
import type { Turn } from '../runtime/feeds/turn-feed.ts';
import { builder, describedEnum } from './builder.ts';
import { Game } from './game.ts';

const ExpectedEnum = describedEnum<Expected>('Expected', 'What a game waits for.', {
  PLACE_SHIPS: 'Call `placeShips`.',
  FIRE: "Call `fire` at one of the state's `legalTargets` or, in Zeeslag, `fireTorpedo`.",
  ROLL_DICE: 'Call `rollDice`.',
  MOVE: "Call `move` with the piece of one of the state's `legalMoves`.",
  STEER:
    'A life in Territory has begun. Follow `arenaTicked`, and call `steer` as often as needed.',
});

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
    subscribe: (_, __, { services, callerId }) => services.hall.turns.watch(callerId),
    resolve: (turn) => turn,
  }),
);
