import type { EventView } from '../../../engine/table/view.ts';
import { perSchema } from '../../../schema/builder.ts';
import { eventTypes } from '../../../schema/event.ts';
import { gameTypes } from '../../../schema/game.ts';
import { gameCallFields, inputTypes } from '../../../schema/inputs.ts';
import { moveMutation } from '../../../schema/moves.ts';
import type { MovePiece } from '../rules/turn.ts';
import type { DiceRolledView, PieceMovedView } from '../rules/view.ts';
import { ludoState } from './state.ts';

export const ludoMoves = perSchema((builder) => {
  const { GameInput } = inputTypes(builder);
  const { eventType } = eventTypes(builder);
  const { updateType } = gameTypes(builder);
  const { LudoMove } = ludoState(builder);

  const DiceRolled = eventType<DiceRolledView>('DiceRolled', 'A roll in Ludo.', (t) => ({
    seat: t.int({ description: 'Who rolled.', resolve: ({ fact }) => fact.seat }),
    value: t.int({ description: 'From 1 to 6.', resolve: ({ fact }) => fact.value }),
    noMoveBecause: t.string({
      nullable: true,
      description: 'Why the roll gives no move, in words; null if it gives one.',
      resolve: ({ fact }) => fact.noMoveBecause,
    }),
  }));

  eventType<PieceMovedView>('PieceMoved', 'A move in Ludo.', (t) => ({
    seat: t.int({ description: 'Who moved.', resolve: ({ fact }) => fact.seat }),
    move: t.field({ type: LudoMove, description: 'The move.', resolve: ({ fact }) => fact.move }),
  }));

  const SquareInput = builder.inputType('SquareInput', {
    description: 'A square of the Ludo board.',
    fields: (t) => ({
      x: t.int({ required: true, description: 'From the left, from 1.' }),
      y: t.int({ required: true, description: 'From the bottom, from 1.' }),
    }),
  });

  const MoveInput = builder.inputType('MoveInput', {
    description: 'Give `piece`, or `from`.',
    fields: (t) => ({
      ...gameCallFields(t),
      piece: t.string({ description: 'Its name, as `B1`, in any letter case.' }),
      from: t.field({ type: SquareInput, description: 'The square that it stands on.' }),
    }),
  });

  const RollDicePayload = updateType('RollDicePayload', 'The game after a roll.');

  builder.objectField(RollDicePayload, 'roll', (t) =>
    t.field({
      type: DiceRolled,
      description: 'The roll itself, which is also the first of `events`.',
      resolve: ({ events }) => events[0] as EventView<DiceRolledView>,
    }),
  );

  const MovePayload = updateType('MovePayload', 'The game after a move in Ludo.');

  builder.objectField(MovePayload, 'move', (t) =>
    t.field({
      type: LudoMove,
      description: 'The move itself.',
      resolve: ({ events }) => (events[0] as EventView<PieceMovedView>).fact.move,
    }),
  );

  builder.mutationFields((t) => ({
    rollDice: t.field({
      type: RollDicePayload,
      description: 'Ludo: rolls the die. If no piece can move, the turn passes by itself.',
      ...moveMutation(t, {
        input: GameInput,
        inputDescription: 'The game.',
        isMove: true,
        action: () => ({ type: 'rollDice' }),
      }),
    }),
    move: t.field({
      type: MovePayload,
      description: 'Ludo: moves a piece by the roll that waits, or brings it out of the base.',
      ...moveMutation(t, {
        input: MoveInput,
        inputDescription: 'The piece.',
        isMove: true,
        action: ({ piece = null, from = null }): MovePiece => ({ type: 'move', piece, from }),
      }),
    }),
  }));
});
