import { Refusal } from '../refusal.ts';
import type { Seat, Tagged } from '../vocabulary.ts';
import { ended, type InvitationDeclined } from './facts.ts';
import {
  type Game,
  isInvited,
  isWaiting,
  type KeptSeat,
  openInvitations,
  seatingOf,
} from './game.ts';

/** The lowest seats but the host's. */
export const seatsFor = (
  invited: readonly Omit<KeptSeat, 'seat'>[],
  hostSeat: Seat | null,
): KeptSeat[] =>
  invited.map((account, index) => ({
    ...account,
    seat: index + (hostSeat !== null && index + 1 >= hostSeat ? 2 : 1),
  }));

/** Someone who has declined may still come, as long as the table has room. */
export function reconsidered(game: Game, accountId: string | null): Game {
  const isTheirs = (kept: KeptSeat) => kept.accountId === accountId && kept.isDeclined;
  if (!game.config.keptSeats.some(isTheirs)) return game;
  const keptSeats = game.config.keptSeats.map((kept) =>
    isTheirs(kept) ? { ...kept, isDeclined: false } : kept,
  );
  return { ...game, config: { ...game.config, keptSeats } };
}

/** Whether a rematch could not be played if one more said no. */
const needsEveryone = (game: Game) =>
  game.config.rematchOf !== null && seatingOf(game).capacity <= seatingOf(game).quorum;

/** What follows when a player leaves a waiting table. A seat that was kept for them is kept no longer. */
export function afterLeaving(game: Game, accountId: string): Tagged[] {
  if (!game.config.keptSeats.some((kept) => kept.accountId === accountId)) return [];
  const declined: InvitationDeclined = { type: 'InvitationDeclined', accountId };
  return [needsEveryone(game) ? ended('ABANDONED', null) : declined];
}

/** The table goes on without them, unless its host has nobody left to play with. */
export function decline(game: Game, accountId: string): Tagged[] | Refusal {
  if (!game.config.keptSeats.some((kept) => kept.accountId === accountId)) {
    return new Refusal('FORBIDDEN', 'You were not invited to this game.');
  }
  if (!isInvited(game, accountId)) {
    const advice = 'if you have a seat, give it up with `leaveGame`';
    return new Refusal('WRONG_PHASE', `This invitation is no longer open; ${advice}.`);
  }
  const declined: InvitationDeclined = { type: 'InvitationDeclined', accountId };
  if (!isWaiting(game)) return [declined];
  const { config, players } = game;
  const awaited = openInvitations(game).length - 1;
  const hasGuests = players.some((each) => !each.botLevel && each.accountId !== config.hostId);
  const isRematch = config.rematchOf !== null;
  if (needsEveryone(game) || (awaited === 0 && !hasGuests))
    return [declined, ended('ABANDONED', null)];
  return isRematch && awaited === 0 ? [declined, { type: 'GameStarted' }] : [declined];
}
