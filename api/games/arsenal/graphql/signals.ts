import colorNames from 'color-name';
import { quoted, Refusal } from '../../../engine/refusal.ts';
import { perSchema } from '../../../schema/builder.ts';
import { eventTypes } from '../../../schema/event.ts';
import { gameTypes } from '../../../schema/game.ts';
import { gameCallFields, inputTypes } from '../../../schema/inputs.ts';
import { moveMutation } from '../../../schema/moves.ts';
import type { FlagSet, LevelTwoAsked, LevelTwoCancelled } from '../rules/position.ts';
import type { SetFlag } from '../rules/signals.ts';
import type { LevelStartedView } from '../rules/view.ts';

/** Only a color comes out, since other players' pages paint with it. */
function readColor(typed: string): string {
  const color = typed.replace(/\s/g, '').toLowerCase();
  if (Object.hasOwn(colorNames, color)) return color;
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(color)?.[1];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  const advice = 'give one as "#ff8800", or by its CSS name, as "orange"';
  throw new Refusal('BAD_INPUT', `${quoted(typed)} is not a color; ${advice}.`);
}

export const arsenalSignals = perSchema((builder) => {
  const { GameInput } = inputTypes(builder);
  const { eventType } = eventTypes(builder);
  const { GameUpdate } = gameTypes(builder);

  const SetFlagInput = builder.inputType('SetFlagInput', {
    description: 'A flag, and its ship.',
    fields: (t) => ({
      ...gameCallFields(t),
      ship: t.int({ required: true, description: "The number of one of the caller's ships." }),
      color: t.string({
        description: 'As `#rrggbb`, `#rgb` or a CSS color name. Null lowers the flag.',
      }),
    }),
  });

  eventType<FlagSet>('FlagSet', 'A flag was raised, recolored or lowered, in Arsenal.', (t) => ({
    seat: t.int({ description: 'Whose.', resolve: ({ fact }) => fact.seat }),
    ship: t.int({ description: "The ship's number.", resolve: ({ fact }) => fact.ship }),
    color: t.string({
      nullable: true,
      description: 'Null if it was lowered.',
      resolve: ({ fact }) => fact.color,
    }),
  }));

  eventType<LevelTwoAsked>('LevelTwoAsked', 'A player of Arsenal asked for level 2.', (t) => ({
    seat: t.int({ description: 'Who.', resolve: ({ fact }) => fact.seat }),
  }));

  eventType<LevelTwoCancelled>(
    'LevelTwoCancelled',
    'An offer of level 2 was withdrawn or declined.',
    (t) => ({ seat: t.int({ description: 'By whom.', resolve: ({ fact }) => fact.seat }) }),
  );

  eventType<LevelStartedView>('LevelStarted', 'The boards were wiped; both place again.', (t) => ({
    level: t.int({ description: 'The new level.', resolve: ({ fact }) => fact.level }),
  }));

  builder.mutationFields((t) => ({
    setFlag: t.field({
      type: GameUpdate,
      description:
        'Arsenal: raises, recolors or lowers a flag, in or out of turn. Raising one shows the ship to everyone, for good.',
      ...moveMutation(t, {
        input: SetFlagInput,
        inputDescription: 'The flag.',
        isMove: false,
        action: ({ ship, color }): SetFlag => ({
          type: 'setFlag',
          ship,
          color: color == null ? null : readColor(color),
        }),
      }),
    }),
    resetGame: t.field({
      type: GameUpdate,
      description:
        'Arsenal: asks for level 2, which begins once both players have asked. A house bot agrees at once.',
      ...moveMutation(t, {
        input: GameInput,
        inputDescription: 'The game.',
        isMove: false,
        action: () => ({ type: 'resetGame' }),
      }),
    }),
    cancelReset: t.field({
      type: GameUpdate,
      description:
        "Arsenal: withdraws the caller's offer of level 2, or declines the opponent's. Either may offer it again.",
      ...moveMutation(t, {
        input: GameInput,
        inputDescription: 'The game.',
        isMove: false,
        action: () => ({ type: 'cancelReset' }),
      }),
    }),
  }));
});
