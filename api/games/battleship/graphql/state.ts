import type { ObjectRef } from '@pothos/core';
import { describedEnum, perSchema, type PothosTypes } from '../../../schema/builder.ts';
import type { ShipClass } from '../rules/fleet.ts';
import type { Phase, Weapon } from '../rules/position.ts';
import {
  type BoardView,
  cellsOf,
  type CellState,
  type CellView,
  legalTargets,
  type ShipView,
  type View,
} from '../rules/view.ts';
import { coordinateTypes } from './coordinate.ts';

/** A type to which a variant adds fields. Their values are missing in the other modes. */
export const asVariant = <Variant>(type: object) =>
  type as ObjectRef<PothosTypes, Partial<Variant>>;

export const battleshipState = perSchema((builder) => {
  const { CoordinateScalar } = coordinateTypes(builder);

  const PhaseEnum = describedEnum<Phase>(
    builder,
    'BattleshipPhase',
    'The stage of a game at sea.',
    {
      PLACING: 'Once the game has started, both players lay out their ships.',
      FIRING: 'The players take turns.',
      OVER: 'Both layouts show.',
    },
  );

  const CellStateEnum = describedEnum<CellState>(
    builder,
    'CellState',
    'What the viewer knows of a cell.',
    {
      EMPTY: 'Open water, or not known.',
      SHIP: 'An undamaged part of a ship.',
      HIT: 'A damaged part of a ship, sunk or not.',
      MISS: 'Water that was fired at.',
    },
  );

  const WeaponEnum = describedEnum<Weapon>(builder, 'Weapon', 'What is fired.', {
    MISSILE: 'A plain shot. In Arsenal it covers one to three cells, by the ship that fires it.',
    ATOMIC: 'In Arsenal, a shot that covers four to nine cells and costs two moves.',
    TORPEDO: 'In Zeeslag, a shot that runs along a row or a column until it hits.',
  });

  const Cell = builder.objectRef<CellView>('Cell').implement({
    description: 'One square of a board.',
    fields: (t) => ({
      coordinate: t.expose('coordinate', { type: CoordinateScalar, description: 'Where it is.' }),
      state: t.expose('state', { type: CellStateEnum, description: 'What is there.' }),
      ship: t.exposeString('ship', {
        nullable: true,
        description: 'The name of the ship on it, if the viewer may know.',
      }),
    }),
  });

  const Ship = builder.objectRef<ShipView>('Ship').implement({
    description: 'A ship on a board.',
    fields: (t) => ({
      number: t.exposeInt('number', { description: 'Its place in the fleet as placed, from 1.' }),
      name: t.exposeString('name', { description: 'The name of its class.' }),
      cells: t.expose('cells', { type: [CoordinateScalar], description: 'From the top left.' }),
      sunk: t.exposeBoolean('sunk', { description: 'Whether it has gone down.' }),
    }),
  });

  const ShipClassRef = builder.objectRef<ShipClass>('ShipClass').implement({
    description: 'A kind of ship.',
    fields: (t) => ({
      name: t.exposeString('name', { description: 'What `placeShips` knows it by.' }),
      shape: t.expose('shape', {
        type: [CoordinateScalar],
        description: 'Its cells when it lies unturned in the top left corner.',
      }),
      required: t.exposeInt('required', { description: 'How many of it every fleet has.' }),
      price: t.exposeInt('price', {
        nullable: true,
        description: 'What one more costs, in Arsenal; null if none can be bought.',
      }),
    }),
  });

  const Board = builder.objectRef<BoardView>('Board').implement({
    description:
      "One player's waters. What the viewer may not know reads as EMPTY, or is left out.",
    fields: (t) => ({
      seat: t.exposeInt('seat', { description: 'Whose waters these are.' }),
      ready: t.exposeBoolean('ready', { description: 'Whether the layout is final.' }),
      rows: t.exposeStringList('rows', {
        description: 'A string a row: `.` empty, `S` ship, `o` miss, `X` hit, `#` a sunk ship.',
      }),
      cells: t.field({
        type: [Cell],
        description: 'Every cell, row by row. `rows` says much the same in far fewer bytes.',
        extensions: { cost: { times: 225 } },
        args: {
          state: t.arg({ type: CellStateEnum, description: 'Only the cells in this state.' }),
        },
        resolve: (board, { state }) => cellsOf(board, state),
      }),
      ships: t.expose('ships', {
        type: [Ship],
        description:
          "All of the viewer's own; of another's, until the game is over, those that are sunk or, in Arsenal, shown.",
      }),
      shipsAfloat: t.exposeInt('shipsAfloat', {
        description:
          "How many are placed and not sunk. In Arsenal, another's extra ships count once the firing has begun.",
      }),
    }),
  });

  const BattleshipState = builder.objectRef<View>('BattleshipState').implement({
    description: 'A position in Battleship, Zeeslag or Arsenal.',
    fields: (t) => ({
      phase: t.expose('phase', { type: PhaseEnum, description: 'The stage of the game.' }),
      size: t.exposeInt('size', { description: 'The cells along one side of a board.' }),
      shipClasses: t.expose('shipClasses', {
        type: [ShipClassRef],
        description:
          "What may be placed at this table. In Arsenal's level 2, the ships that the viewer had.",
      }),
      boards: t.expose('boards', {
        type: [Board],
        description: 'By seat.',
        extensions: { cost: { times: 2 } },
      }),
      myBoard: t.expose('myBoard', {
        type: Board,
        nullable: true,
        description: "The viewer's waters; null for a spectator.",
      }),
      enemyBoard: t.expose('enemyBoard', {
        type: Board,
        nullable: true,
        description: 'The waters that the viewer fires at; null for a spectator.',
      }),
      legalTargets: t.field({
        type: [CoordinateScalar],
        description: "The cells not yet fired at; empty unless it is the viewer's turn to fire.",
        resolve: legalTargets,
      }),
    }),
  });

  return { WeaponEnum, Cell, Ship, Board, BattleshipState };
});
