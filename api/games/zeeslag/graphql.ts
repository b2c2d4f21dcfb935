import { describedEnum, perSchema } from '../../schema/builder.ts';
import { directionTypes } from '../../schema/direction.ts';
import { eventTypes } from '../../schema/event.ts';
import { coordinateTypes } from '../battleship/graphql/coordinate.ts';
import { shotTypes } from '../battleship/graphql/events.ts';
import { asVariant, battleshipState } from '../battleship/graphql/state.ts';
import type { MineEffect, MineReport } from './rules/position.ts';
import type { BoardView, MineResolvedView, ShotFiredView, View } from './rules/view.ts';

export const zeeslagTypes = perSchema((builder) => {
  const { DirectionEnum } = directionTypes(builder);
  const { eventType } = eventTypes(builder);
  const { CoordinateScalar } = coordinateTypes(builder);
  const { ShotFired } = shotTypes(builder);
  const { BattleshipState, Board, Cell, Ship } = battleshipState(builder);

  const ZeeslagSettings = builder.inputType('ZeeslagSettings', {
    description: 'How many mines and torpedoes a game of Zeeslag has.',
    fields: (t) => ({
      mines: t.int({ description: 'For each player, from 0 to 5; 2 unless set.' }),
      startingTorpedoes: t.int({ description: 'For each player, from 0 to 5; none unless set.' }),
      torpedoesPerLoss: t.int({
        description: 'What the owner of a ship that sinks gets, from 0 to 3; 1 unless set.',
      }),
    }),
  });

  const Effect = describedEnum<MineEffect>(
    builder,
    'MineEffect',
    'What a mine did to the 3×3 around it.',
    {
      NOTHING: 'No undamaged ship cell is there.',
      DEFUSED: 'A cell of the Schiedam is there.',
      EXPLODED: 'It damaged the first whole ship cell: its own, or else clockwise from the north.',
    },
  );

  const MineReportRef = builder.objectRef<MineReport>('MineReport').implement({
    description: 'What became of a mine.',
    fields: (t) => ({
      target: t.expose('target', { type: CoordinateScalar, description: 'Where it lay.' }),
      effect: t.expose('effect', { type: Effect, description: 'What it did.' }),
      damaged: t.expose('damaged', {
        type: CoordinateScalar,
        nullable: true,
        description: 'The cell that it damaged, if it exploded.',
      }),
    }),
  });

  builder.objectFields(asVariant<View>(BattleshipState), (t) => ({
    minesPerPlayer: t.int({
      description: 'How many mines each player lays in Zeeslag; otherwise 0.',
      resolve: (state) => state.minesPerPlayer ?? 0,
    }),
    torpedoesPerLoss: t.int({
      description: 'How many torpedoes a lost ship gives its owner in Zeeslag; otherwise 0.',
      resolve: (state) => state.torpedoesPerLoss ?? 0,
    }),
  }));

  builder.objectFields(asVariant<BoardView>(Board), (t) => ({
    mines: t.field({
      type: [CoordinateScalar],
      description:
        "The mines that this player laid in the other's waters. Others see them once they have gone off.",
      resolve: (board) => board.mines ?? [],
    }),
    mineReports: t.field({
      type: [MineReportRef],
      description: 'What each of `mines` did, once both players are ready.',
      resolve: (board) => board.mineReports ?? [],
    }),
    torpedoes: t.int({
      description: 'How many this player can fire.',
      resolve: (board) => board.torpedoes ?? 0,
    }),
  }));

  builder.objectField(ShotFired, 'direction', (t) =>
    t.field({
      type: DirectionEnum,
      nullable: true,
      description: "A torpedo's; otherwise null.",
      resolve: ({ fact }) => (fact as Partial<ShotFiredView>).direction,
    }),
  );

  eventType<MineResolvedView>('MineResolved', 'A mine went off, as the firing began.', (t) => ({
    seat: t.int({ description: 'Who laid it.', resolve: ({ fact }) => fact.seat }),
    target: t.field({
      type: CoordinateScalar,
      description: 'Where.',
      resolve: (e) => e.fact.target,
    }),
    effect: t.field({ type: Effect, description: 'What it did.', resolve: (e) => e.fact.effect }),
    cells: t.field({
      type: [Cell],
      description: 'The one cell that it damaged, if any.',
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

  return { ZeeslagSettings };
});
