import type { LegalMove } from '../engine/notation.ts';
import type { GameView } from '../engine/table/view.ts';
import { perSchema } from './builder.ts';
import type { Context } from './context.ts';
import { gameTypes } from './game.ts';
import { gameCallFields, inputArg } from './inputs.ts';
import { actionOf, mutationNamed } from './moves.ts';

/** For writing out a position of 64 KiB, which is the most that a turn-based game keeps. */
const POSITION_POINTS = 600;

/** Arsenal's longest list fits in this. */
const LEGAL_MOVES = 256;

const ARENA_POINTS = 10_000;

/** An arena can be far larger than the price of these fields allows for, so it waits its turn. */
function whenAffordable<T>(game: GameView, context: Context, read: () => T | Promise<T>) {
  const { runtime, services, address } = context;
  if (!runtime.queries.isRealTime(game)) return read();
  return services.lowPriority.enter(address, ARENA_POINTS).then(read);
}

/** One way to read and play a game of any mode. */
export const anyGameTypes = perSchema((builder) => {
  const { Game, GameUpdate } = gameTypes(builder);

  const LegalMoveRef = builder.objectRef<LegalMove>('LegalMove').implement({
    description:
      "What `play` takes. In a built-in game, `move` is a mutation's name and `input` its own fields.",
    fields: (t) => ({
      move: t.exposeString('move', { description: 'Its name.' }),
      input: t.expose('input', { type: 'JSON', description: 'An object, which may be empty.' }),
    }),
  });

  builder.objectFields(Game, (t) => ({
    view: t.field({
      type: 'JSON',
      description:
        'What the viewer may see of the position, in any mode: now or, for a replay, at a version. Territory keeps no past positions.',
      extensions: { cost: { pointsAnItem: POSITION_POINTS, points: 1000, onlyWith: 'atVersion' } },
      args: { atVersion: t.arg.int({ description: 'From 0 to `version`.' }) },
      resolve: (game, { atVersion }, context) =>
        atVersion == null
          ? whenAffordable(game, context, () => context.runtime.queries.json(game))
          : context.runtime.queries.jsonAt(game, atVersion, context.throttleHistory),
    }),
    text: t.string({
      description: 'The same as `view`, drawn for a terminal.',
      extensions: { cost: { points: POSITION_POINTS } },
      resolve: (game, _, context) =>
        whenAffordable(game, context, () => context.runtime.queries.text(game)),
    }),
    legalMoves: t.field({
      type: [LegalMoveRef],
      description:
        'Moves that answer the turn; empty unless the game waits for the viewer. Placing ships is listed as one random layout. Arsenal lists each open cell once, and each gun once for each theme.',
      extensions: { cost: { points: POSITION_POINTS, times: LEGAL_MOVES } },
      resolve: (game, _, { runtime, throttleHistory }) =>
        runtime.queries.legalMoves(game, throttleHistory),
    }),
  }));

  const PlayInput = builder.inputType('PlayInput', {
    description: 'A move in a game of any mode.',
    fields: (t) => ({
      ...gameCallFields(t),
      move: t.string({ required: true, description: 'Its name, as in `legalMoves`.' }),
      input: t.field({ type: 'JSON', description: 'Its fields; none if left out.' }),
    }),
  });

  builder.mutationField('play', (t) =>
    t.field({
      type: GameUpdate,
      description:
        "Makes a move in any mode: one of the game's `legalMoves`, or any other that its rules allow. `steer` is not stored, so it has no events and its `requestId` is ignored.",
      extensions: {
        isMoveWith({ input }: { input: { move: string } }, schema) {
          const { action, isMove = false } = mutationNamed(schema, input.move)?.extensions ?? {};
          // A game with no mutation of this name takes moves only in turn.
          return action ? isMove : true;
        },
      },
      args: inputArg(t, PlayInput, 'The move.'),
      resolve: (_, { input: call }, { runtime, callerId }, { schema }) =>
        runtime.play.anyMove(callerId, call, (game) =>
          actionOf(schema, game, call.move, call.input),
        ),
    }),
  );
});
