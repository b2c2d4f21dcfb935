import type { EndReason } from '../engine/table/facts.ts';
import type { Player } from '../engine/table/game.ts';
import type { ResultView, SeatScore } from '../engine/table/view.ts';
import { accountTypes } from './account.ts';
import { describedEnum, perSchema } from './builder.ts';

export const playerTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);

  const PlayerRef = builder.objectRef<Player>('Player').implement({
    description: 'An account in a seat.',
    fields: (t) => ({
      seat: t.exposeInt('seat', {
        description: 'From 1. In Ludo 1 is blue, 2 red, 3 green and 4 yellow.',
      }),
      username: t.exposeString('username', { description: 'The name that they sat down with.' }),
      account: t.field({
        type: AccountRef,
        description: 'Who sits here.',
        resolve: ({ accountId }, _, { services }) => services.accounts.byId(accountId),
      }),
      color: t.exposeString('color', { description: 'As `#rrggbb`; no two in a game are alike.' }),
      lastAction: t.expose('lastAction', {
        type: 'DateTime',
        description: 'When they last acted, or else sat down. Steering does not count.',
      }),
      hasLeft: t.exposeBoolean('hasLeft', {
        description:
          'Whether they left after the start or, in Ludo, let three turns in a row run out.',
      }),
    }),
  });

  const Reason = describedEnum<EndReason>(builder, 'EndReason', 'Why a game is over.', {
    PLAYED_OUT: 'It was played to its end.',
    RESIGNED: 'All players but the winner left; in a plug-in game, any player.',
    TIMED_OUT: 'A clock ran out; in Arsenal and Ludo, three in a row.',
    OUT_OF_MOVES: 'In Arsenal, the loser had no move left.',
    OUT_OF_AMMO: 'In Arsenal, the loser had moves left, but no ship afloat with ammo.',
    ABANDONED:
      'The host closed the table, its invitations were declined, it waited too long, or a fault in the server stopped the game. In Territory, everyone went away, or the server restarted.',
  });

  const Score = builder.objectRef<SeatScore>('Score').implement({
    description: "A player's score at the end.",
    fields: (t) => ({
      seat: t.exposeInt('seat', { description: 'Whose it is.' }),
      score: t.exposeFloat('score', { description: 'The highest wins.' }),
    }),
  });

  const ResultRef = builder.objectRef<ResultView>('Result').implement({
    description: 'How a game ended.',
    fields: (t) => ({
      winner: t.expose('winner', {
        type: PlayerRef,
        nullable: true,
        description: 'Null if nobody won.',
      }),
      losers: t.expose('losers', {
        type: [PlayerRef],
        description:
          'Those who finished below someone else, as ratings count it. There can be some where nobody won, such as a player who walked away from house bots.',
        extensions: { cost: { times: 32 } },
      }),
      reason: t.expose('reason', { type: Reason, description: 'Why it is over.' }),
      isDraw: t.exposeBoolean('isDraw', {
        description: 'Whether it was played to its end, and nobody won.',
      }),
      scores: t.expose('scores', {
        type: [Score],
        description: 'By seat. Empty in a game that keeps no score. In Territory, cells of land.',
        extensions: { cost: { times: 32 } },
      }),
    }),
  });

  return { PlayerRef, ResultRef };
});
