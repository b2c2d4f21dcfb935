import { orThrow, withinRange } from '../../../engine/refusal.ts';
import { perSchema } from '../../../schema/builder.ts';
import { colorOf, COLORS, route, type Square } from '../rules/board.ts';
import type { HouseRules, Move } from '../rules/moves.ts';
import { type Piece, squareOf } from '../rules/piece.ts';
import { type Hindrance, hindrancesIn, movesIn, type View } from '../rules/view.ts';

const HOUSE_RULES = {
  sixToEnter: { description: 'A piece leaves the base only on a six.' },
  sixRollsAgain: { description: 'A six earns another turn, and the third in a row is lost.' },
  exactFinish: { description: 'A move past step 39 is illegal.' },
};

const colorIn = (seat: number) => colorOf(orThrow(withinRange('seat', seat, 1, COLORS.length)));

export const ludoState = perSchema((builder) => {
  const LudoSettings = builder.inputType('LudoSettings', {
    description: 'The size of a Ludo table, and its house rules, each off unless set.',
    fields: (t) => ({
      seats: t.int({
        description: 'From 2 to 4; 4 unless set. Any of the four colors can be taken.',
      }),
      sixToEnter: t.boolean(HOUSE_RULES.sixToEnter),
      sixRollsAgain: t.boolean(HOUSE_RULES.sixRollsAgain),
      exactFinish: t.boolean(HOUSE_RULES.exactFinish),
    }),
  });

  const HouseRulesRef = builder.objectRef<HouseRules>('HouseRules').implement({
    description: 'Which house rules a game of Ludo has.',
    fields: (t) => ({
      sixToEnter: t.exposeBoolean('sixToEnter', HOUSE_RULES.sixToEnter),
      sixRollsAgain: t.exposeBoolean('sixRollsAgain', HOUSE_RULES.sixRollsAgain),
      exactFinish: t.exposeBoolean('exactFinish', HOUSE_RULES.exactFinish),
    }),
  });

  const SquareRef = builder.objectRef<Square>('Square').implement({
    description: 'A square of the 11 by 11 Ludo board.',
    fields: (t) => ({
      x: t.exposeInt('x', { description: 'From the left, from 1.' }),
      y: t.exposeInt('y', { description: 'From the bottom, from 1.' }),
    }),
  });

  const PieceRef = builder.objectRef<Piece>('Piece').implement({
    description: "One of a player's four pieces.",
    fields: (t) => ({
      name: t.exposeString('name', { description: 'B1 to B4, R1 to R4, G1 to G4, Y1 to Y4.' }),
      seat: t.exposeInt('seat', { description: 'Whose it is.' }),
      step: t.exposeInt('step', {
        description:
          '0 in the base, 1 to 35 on the ring, 36 to 38 in the home lane, 39 when finished.',
      }),
      square: t.field({
        type: SquareRef,
        nullable: true,
        description: 'Where it stands; null when finished.',
        resolve: squareOf,
      }),
    }),
  });

  const LudoMove = builder.objectRef<Move>('LudoMove').implement({
    description: 'Where a roll takes a piece.',
    fields: (t) => ({
      piece: t.exposeString('piece', { description: 'Its name.' }),
      fromStep: t.exposeInt('fromStep', { description: 'Its step before.' }),
      toStep: t.exposeInt('toStep', { description: 'Its step after; 39 at most.' }),
      route: t.field({
        type: [SquareRef],
        description: 'The squares that it crosses, ending on the one it reaches.',
        resolve: ({ seat, fromStep, toStep }) => route(seat, fromStep, toStep),
      }),
      captures: t.exposeString('captures', {
        nullable: true,
        description: 'The piece that it sends back to its base.',
      }),
    }),
  });

  const HindranceRef = builder.objectRef<Hindrance>('Hindrance').implement({
    description: 'A piece that a roll cannot move.',
    fields: (t) => ({
      piece: t.exposeString('piece', { description: 'Its name.' }),
      reason: t.exposeString('reason', { description: 'Why not, in a sentence.' }),
    }),
  });

  const seatArg = builder.args((arg) => ({
    seat: arg.int({ required: true, description: '1 for blue, 2 red, 3 green, 4 yellow.' }),
  }));

  const LudoState = builder.objectRef<View>('LudoState').implement({
    description: 'A position in Ludo.',
    fields: (t) => ({
      houseRules: t.expose('houseRules', { type: HouseRulesRef, description: "This table's." }),
      pieces: t.expose('pieces', {
        type: [PieceRef],
        description: 'Those of everyone who sits here and has not left, by seat and number.',
        extensions: { cost: { times: 16 } },
      }),
      dice: t.exposeInt('dice', {
        nullable: true,
        description: 'The roll that waits for its move.',
      }),
      legalMoves: t.field({
        type: [LudoMove],
        description: 'Empty unless the viewer has rolled and is to move.',
        extensions: { cost: { times: 4 } },
        resolve: movesIn,
      }),
      hindrances: t.field({
        type: [HindranceRef],
        description: "While `legalMoves` has any, the viewer's other pieces.",
        resolve: hindrancesIn,
      }),
      track: t.field({
        type: [SquareRef],
        description: "A color's 39 squares, in order.",
        extensions: { cost: { times: 57 } },
        args: seatArg,
        resolve: (_, { seat }) => colorIn(seat).track,
      }),
      base: t.field({
        type: [SquareRef],
        description: "The squares of a color's four pieces at step 0.",
        args: seatArg,
        resolve: (_, { seat }) => colorIn(seat).base,
      }),
    }),
  });

  return { LudoSettings, LudoMove, LudoState };
});
