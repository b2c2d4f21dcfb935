import { useObservable } from '../state.ts';
import { inbox, type InboxGame, type Offer, openGameId } from './inbox.ts';
import { dueIds } from './turns.ts';

export type Entry =
  | { readonly kind: 'turn' | 'started' | 'invitation'; readonly game: InboxGame }
  | { readonly kind: 'declined' | 'sent'; readonly game: Offer };

/** What the tab's title says for each kind. A table that only waits is not worth a look. */
export const HEADLINES: Partial<Record<Entry['kind'], string>> = {
  turn: 'Your turn',
  started: 'Game started',
  invitation: 'Invitation',
  declined: 'Declined',
};

/** The inbox as one list, with the most urgent first. */
export function useEntries(): Entry[] {
  const { invitations, sent, declined, running, unseenIds } = useObservable(inbox);
  const due = useObservable(dueIds);
  const started = running.filter(({ id }) => unseenIds.includes(id) && !due.includes(id));
  return [
    ...running
      .filter(({ id }) => due.includes(id))
      .map((game) => ({ kind: 'turn' as const, game })),
    ...started.map((game) => ({ kind: 'started' as const, game })),
    ...invitations.map((game) => ({ kind: 'invitation' as const, game })),
    ...declined.map((game) => ({ kind: 'declined' as const, game })),
    ...sent.map((game) => ({ kind: 'sent' as const, game })),
  ];
}

/** Leaves out what the open game's page says itself: all about it, and the offer of its rematch. */
export function useOtherEntries(): Entry[] {
  const openId = useObservable(openGameId);
  return useEntries().filter(({ kind, game }) =>
    kind === 'invitation' ? openId === null || game.rematchOf !== openId : game.id !== openId,
  );
}
