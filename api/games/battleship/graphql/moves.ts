import type { EventView } from '../../../engine/table/view.ts';
import { perSchema } from '../../../schema/builder.ts';
import { directionTypes } from '../../../schema/direction.ts';
import { gameTypes } from '../../../schema/game.ts';
import { gameCallFields } from '../../../schema/inputs.ts';
import { moveMutation } from '../../../schema/moves.ts';
import { arsenalState } from '../../arsenal/graphql/state.ts';
import type { Fire } from '../../arsenal/rules/firing.ts';
import type { PlaceShips as PlaceAndBuy } from '../../arsenal/rules/purchase.ts';
import type { PlaceShips as PlaceAndMine } from '../../zeeslag/rules/mines.ts';
import type { FireTorpedo } from '../../zeeslag/rules/torpedo.ts';
import type { ShotFiredView } from '../rules/view.ts';
import { coordinateTypes } from './coordinate.ts';
import { shotTypes } from './events.ts';
import { battleshipState } from './state.ts';

export const battleshipMoves = perSchema((builder) => {
  const { DirectionEnum } = directionTypes(builder);
  const { GameUpdate, updateType } = gameTypes(builder);
  const { ThemeEnum } = arsenalState(builder);
  const { CoordinateScalar } = coordinateTypes(builder);
  const { ShotFired } = shotTypes(builder);
  const { WeaponEnum } = battleshipState(builder);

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
      mines: t.field({
        type: [CoordinateScalar],
        description:
          "Zeeslag: `minesPerPlayer` different cells of the other's waters, in the order that they go off. A draft can leave them out.",
      }),
      random: t.boolean({
        description: 'Lets the server lay whichever of `ships` and `mines` is left out.',
      }),
      buy: t.stringList({
        description:
          'Arsenal, with `random`: the names of the extra ships to add. None if left out.',
      }),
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
        description:
          "A cell of the other player's waters: one of `legalTargets`. In Arsenal, any cell from which the pattern covers one.",
      }),
      ship: t.int({
        description: 'Arsenal: the number of the ship that fires; the first that can, if left out.',
      }),
      weapon: t.field({ type: WeaponEnum, description: 'Arsenal: MISSILE unless set.' }),
      theme: t.field({
        type: ThemeEnum,
        description: 'Arsenal: DAY at first; it holds until the player picks another.',
      }),
    }),
  });

  const FireTorpedoInput = builder.inputType('FireTorpedoInput', {
    description: "A torpedo's run.",
    fields: (t) => ({
      ...gameCallFields(t),
      through: t.field({
        type: CoordinateScalar,
        required: true,
        description: 'Any cell of the row or column that it runs along, from edge to edge.',
      }),
      direction: t.field({
        type: DirectionEnum,
        required: true,
        description: 'DOWN runs from row A onward, RIGHT from column 1 onward.',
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
      ...moveMutation(t, {
        input: PlaceShipsInput,
        inputDescription: 'The layout.',
        isMove: true,
        action: (input): PlaceAndMine & PlaceAndBuy => ({
          type: 'placeShips',
          ships: input.ships ?? null,
          mines: input.mines ?? null,
          buy: input.buy ?? null,
          random: input.random ?? false,
          ready: input.ready ?? true,
        }),
      }),
    }),
    fire: t.field({
      type: FirePayload,
      description:
        'Fires one shot. The turn then passes, except after a hit in Zeeslag and a first miss in Arsenal.',
      ...moveMutation(t, {
        input: FireInput,
        inputDescription: 'The shot.',
        isMove: true,
        action({ target, ship, weapon, theme }): Fire | FireTorpedo {
          if (weapon === 'TORPEDO')
            return { type: 'fireTorpedo', through: target, direction: null };
          // A missile is what every mode fires, so naming it is as good as leaving it out.
          const special = weapon === 'MISSILE' ? null : weapon;
          return { type: 'fire', target, ship, weapon: special, theme };
        },
      }),
    }),
    fireTorpedo: t.field({
      type: FirePayload,
      description:
        'Zeeslag: fires a torpedo in place of a shot. It damages the first whole ship cell in its way, and the turn passes.',
      ...moveMutation(t, {
        input: FireTorpedoInput,
        inputDescription: 'Its run.',
        isMove: true,
        action: ({ through, direction }): FireTorpedo => ({
          type: 'fireTorpedo',
          through,
          direction,
        }),
      }),
    }),
  }));
});
