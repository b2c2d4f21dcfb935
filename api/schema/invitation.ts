import type { InvitationDeclined } from '../engine/table/facts.ts';
import type { Notice, NoticeKind } from '../runtime/feeds/notice-feed.ts';
import { accountTypes } from './account.ts';
import { describedEnum, perSchema } from './builder.ts';
import { eventTypes } from './event.ts';
import { gameTypes } from './game.ts';
import { inputArg, inputTypes } from './inputs.ts';

/** Invitations, and the notices of what becomes of them and of an account's games. */
export const invitationTypes = perSchema((builder) => {
  const { AccountRef } = accountTypes(builder);
  const { eventType } = eventTypes(builder);
  const { Game, GameUpdate } = gameTypes(builder);
  const { GameInput } = inputTypes(builder);

  eventType<InvitationDeclined>(
    'InvitationDeclined',
    'Someone who was invited will not come.',
    (t) => ({
      account: t.field({
        type: AccountRef,
        description: 'Who.',
        resolve: ({ fact }, _, { services }) => services.accounts.byId(fact.accountId),
      }),
    }),
  );

  builder.objectField(Game, 'invited', (t) =>
    t.field({
      type: [AccountRef],
      description: 'Those for whom a seat is kept, and who have not yet answered.',
      extensions: { cost: { times: 12 } },
      resolve: ({ invited }, _, { services }) =>
        invited.map(({ accountId }) => services.accounts.byId(accountId)),
    }),
  );

  builder.objectField(AccountRef, 'invitations', (t) =>
    t.field({
      type: [Game],
      description:
        'The tables that keep a seat for it, the newest 50 first. Empty for anyone but itself and its owner.',
      extensions: { cost: { points: 1000, times: 20 } },
      resolve: ({ id, ownerId }, _, { runtime, viewerId }) =>
        viewerId !== null && [id, ownerId].includes(viewerId)
          ? runtime.notices.invitationsOf(id, viewerId)
          : [],
    }),
  );

  builder.mutationField('declineInvitation', (t) =>
    t.field({
      type: GameUpdate,
      description:
        'Turns down a challenge or a rematch. The table closes if its host has nobody left to play with.',
      args: inputArg(t, GameInput, 'The table.'),
      resolve: (_, { input }, { runtime, callerId }) => runtime.play.decline(callerId, input),
    }),
  );

  const Kind = describedEnum<NoticeKind>(builder, 'NoticeKind', 'What a notice tells.', {
    INVITED:
      'A seat is kept for the caller: a challenge or a rematch. Answer with `joinGame` or `declineInvitation`.',
    DECLINED: 'Someone who was invited to this table, maybe the caller, has declined.',
    STARTED: 'A game that the caller plays or hosts has started.',
    ENDED: 'Such a game is over, or an invitation to the caller was withdrawn or has lapsed.',
  });

  const NoticeRef = builder.objectRef<Notice>('Notice').implement({
    description: "News of one of the caller's games.",
    fields: (t) => ({
      kind: t.expose('kind', { type: Kind, description: 'What has happened.' }),
      game: t.expose('game', { type: Game, description: 'As it stood then.' }),
    }),
  });

  builder.subscriptionField('myNotices', (t) =>
    t.field({
      type: NoticeRef,
      description:
        "A message whenever the caller is invited, and whenever one of the caller's games starts or ends. Invitations that wait come at once. It never completes.",
      extensions: { cost: { points: 500 } },
      subscribe: (_, __, { runtime, callerId }) => runtime.notices.watch(callerId),
      resolve: (notice) => notice,
    }),
  );
});
