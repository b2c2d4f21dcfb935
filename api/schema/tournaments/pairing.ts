import type { ResultRow } from '../../../db/tournament-store.ts';
import type { BracketSlot } from '../../tournaments/rules/knockout.ts';
import { isPairingOver, winnerOf } from '../../tournaments/rules/pairing.ts';
import { type Outcome, pointsIn } from '../../tournaments/rules/tournament.ts';
import type { PairingState, TournamentState } from '../../tournaments/state.ts';
import { describedEnum, perSchema } from '../builder.ts';

export function pairingView(state: TournamentState, pairing: PairingState) {
  const { first, second } = pairing;
  return {
    ...pairing,
    firstPoints: pointsIn(pairing, first),
    secondPoints: second === null ? 0 : pointsIn(pairing, second),
    isOver: isPairingOver(state, pairing),
    winner: winnerOf(state, pairing),
  };
}

type PairingView = ReturnType<typeof pairingView>;

export type SlotView = Omit<BracketSlot, 'pairing'> & { readonly pairing: PairingView | null };

/** Entrants are given by their accounts' ids, since `standings` has the accounts. */
export const pairingTypes = perSchema((builder) => {
  const OutcomeEnum = describedEnum<Outcome>(
    builder,
    'PairingOutcome',
    'How a game of a pairing went.',
    {
      FIRST_WON: 'Seat 1 won.',
      SECOND_WON: 'Seat 2 won.',
      DRAWN: 'Nobody won.',
      FIRST_FORFEITED: 'Seat 1 was away, had withdrawn, or lost before its first move.',
      SECOND_FORFEITED: 'Seat 2 was away, had withdrawn, or lost before its first move.',
      BOTH_FORFEITED: 'Both were away, or both ran out of time. Neither scores.',
    },
  );

  const PairingResult = builder.objectRef<ResultRow>('PairingResult').implement({
    description: 'A game that a tournament has counted.',
    fields: (t) => ({
      gameId: t.exposeID('gameId', { nullable: true, description: 'Null if no game took place.' }),
      firstId: t.exposeID('first', { description: 'The account in seat 1.' }),
      secondId: t.exposeID('second', { description: 'The account in seat 2.' }),
      outcome: t.expose('outcome', { type: OutcomeEnum, description: 'How it went.' }),
      endedAt: t.expose('endedAt', { type: 'DateTime', description: 'When.' }),
    }),
  });

  const PairingRef = builder.objectRef<PairingView>('Pairing').implement({
    description: 'Two entrants and their games against each other, or a bye.',
    fields: (t) => ({
      round: t.exposeInt('round', { description: 'From 1.' }),
      position: t.exposeInt('position', { description: 'Within its round, from 0.' }),
      firstId: t.exposeID('first', {
        description: 'The account that has seat 1 in the first game.',
      }),
      secondId: t.exposeID('second', { nullable: true, description: 'The other; null for a bye.' }),
      firstPoints: t.exposeFloat('firstPoints', { description: "The first's points so far." }),
      secondPoints: t.exposeFloat('secondPoints', { description: "The second's." }),
      isOver: t.exposeBoolean('isOver', { description: 'Whether all its games are counted.' }),
      winnerId: t.exposeID('winner', {
        nullable: true,
        description: 'Null until it is over, and if it is level.',
      }),
      gameId: t.exposeID('gameId', {
        nullable: true,
        description: 'The game that is being played. For a moment it may not be open yet.',
      }),
      results: t.expose('games', {
        type: [PairingResult],
        description: 'Oldest first.',
        extensions: { cost: { times: 4 } },
      }),
    }),
  });

  const BracketSlotRef = builder.objectRef<SlotView>('BracketSlot').implement({
    description:
      "A place in a knockout's bracket. Its winner goes on to half its position, a round later.",
    fields: (t) => ({
      round: t.exposeInt('round', { description: 'From 1.' }),
      position: t.exposeInt('position', { description: 'From the top, from 0.' }),
      upperId: t.exposeID('upper', {
        nullable: true,
        description: 'Who comes from above; null for nobody, or nobody yet.',
      }),
      lowerId: t.exposeID('lower', { nullable: true, description: 'Who comes from below.' }),
      isReady: t.exposeBoolean('isReady', { description: 'Whether both branches are decided.' }),
      winnerId: t.exposeID('winner', { nullable: true, description: 'Who goes on.' }),
      pairing: t.expose('pairing', {
        type: PairingRef,
        nullable: true,
        description: 'Null until it is due.',
      }),
    }),
  });

  return { PairingRef, BracketSlotRef };
});
