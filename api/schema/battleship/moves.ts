import type { Fire } from '../../games/battleship/firing.ts';
import type { PlaceShips } from '../../games/battleship/placing.ts';
import type { ShotFiredView } from '../../games/battleship/view.ts';
import type { EventView } from '../../games/table/view.ts';
import { builder } from '../builder.ts';
import { gameCallFields } from '../calls.ts';
import { GameUpdate, updateType } from '../game.ts';
import { CoordinateScalar } from './coordinate.ts';
import { ShotFired } from './events.ts';

const ShipInput = builder.inputType('ShipInput', {
  description: 'Where one ship lies.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'From `shipClasses`, in any letter case.' }),
    cells: t.field({ type: [CoordinateScalar], required: true, description: 'In any order.' }),
  }),
});

const PlaceShipsInput = builder.inputType('PlaceShipsInput', {
  description: 'A layout.',
  fields: (t) => ({
    ...gameCallFields(t),
    ships: t.field({
      type: [ShipInput],
      description: 'The whole fleet; or leave it out and set `random`.',
    }),
    random: t.boolean({ description: 'Lets the server lay the fleet if `ships` is left out.' }),
    ready: t.boolean({
      description: 'True unless set. With false the layout is kept and can still be replaced.',
    }),
  }),
});

const FireInput = builder.inputType('FireInput', {
  description: 'A shot.',
  fields: (t) => ({
    ...gameCallFields(t),
    target: t.field({
      type: CoordinateScalar,
      required: true,
      description: "A cell of the other player's waters: one of `legalTargets`.",
    }),
  }),
});

const FirePayload = updateType('FirePayload', 'The game after a shot.');

builder.objectField(FirePayload, 'shot', (t) =>
  t.field({
    type: ShotFired,
    description: 'The shot itself, which is also the first of `events`.',
    resolve: ({ events }) => events[0] as EventView<ShotFiredView>,
  }),
);

builder.mutationFields((t) => ({
  placeShips: t.field({
    type: GameUpdate,
    description: 'Lays out the fleet. Firing starts when both players are ready.',
    args: { input: t.arg({ type: PlaceShipsInput, required: true, description: 'The layout.' }) },
    resolve: (_, { input }, { services, callerId }) => {
      const action: PlaceShips = {
        type: 'placeShips',
        ships: input.ships ?? null,
        random: input.random ?? false,
        ready: input.ready ?? true,
      };
      return services.hall.play.move(callerId, input, action);
    },
  }),
  fire: t.field({
    type: FirePayload,
    description: 'Fires one shot. The turn then passes, hit or miss.',
    args: { input: t.arg({ type: FireInput, required: true, description: 'The shot.' }) },
    resolve: (_, { input }, { services, callerId }) => {
      const action: Fire = { type: 'fire', target: input.target };
      return services.hall.play.move(callerId, input, action);
    },
  }),
}));
