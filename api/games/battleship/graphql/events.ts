import { describedEnum, perSchema } from '../../../schema/builder.ts';
import { eventTypes } from '../../../schema/event.ts';
import type { ShipsPlacedView, ShotFiredView } from '../rules/view.ts';
import { coordinateTypes } from './coordinate.ts';
import { battleshipState } from './state.ts';

export const shotTypes = perSchema((builder) => {
  const { eventType } = eventTypes(builder);
  const { CoordinateScalar } = coordinateTypes(builder);
  const { Cell, Ship, WeaponEnum } = battleshipState(builder);

  const Outcome = describedEnum<ShotFiredView['outcome']>(
    builder,
    'ShotOutcome',
    'What a shot did.',
    {
      MISS: 'It fell in the water.',
      HIT: 'It damaged a ship.',
      SUNK: 'It sank a ship.',
    },
  );

  eventType<ShipsPlacedView>('ShipsPlaced', 'A player laid out their fleet, in secret.', (t) => ({
    seat: t.int({ description: 'Who placed.', resolve: ({ fact }) => fact.seat }),
    ready: t.boolean({ description: 'False for a draft.', resolve: ({ fact }) => fact.ready }),
    firstToFire: t.int({
      nullable: true,
      description: 'The seat that fires first, if this made both players ready.',
      resolve: ({ fact }) => fact.firstToFire,
    }),
  }));

  const ShotFired = eventType<ShotFiredView>('ShotFired', 'A shot, and its outcome.', (t) => ({
    seat: t.int({ description: 'Who fired.', resolve: ({ fact }) => fact.seat }),
    weapon: t.field({ type: WeaponEnum, description: 'With what.', resolve: (e) => e.fact.weapon }),
    target: t.field({
      type: CoordinateScalar,
      description: 'Where it was aimed; for a torpedo, the cell that was given as `through`.',
      resolve: ({ fact }) => fact.target,
    }),
    outcome: t.field({
      type: Outcome,
      description: 'What it did.',
      resolve: (e) => e.fact.outcome,
    }),
    cells: t.field({
      type: [Cell],
      description: 'The cells that it changed.',
      extensions: { cost: { times: 3 } },
      resolve: ({ fact }) => fact.cells,
    }),
    sunk: t.field({
      type: [Ship],
      description: 'What it sank.',
      extensions: { cost: { times: 1 } },
      resolve: ({ fact }) => fact.sunk,
    }),
  }));

  return { ShotFired };
});
