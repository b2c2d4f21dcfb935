// What becomes of a waiting table when some of those at it have gone offline.
import type { Tagged } from '../vocabulary.ts';
import type { HostChanged, PlayerLeft } from './facts.ts';
import { type Game, playerOf } from './game.ts';

const peopleAt = ({ players }: Game) => players.filter(({ botLevel }) => !botLevel);

/** The host and the players, but not house bots. */
export const accountsAt = (game: Game) => [
  ...new Set([game.config.hostId, ...peopleAt(game).map(({ accountId }) => accountId)]),
];

/** Whether a newcomer would find someone here, and nobody who has gone. */
export function isAttended(game: Game, online: ReadonlySet<string>): boolean {
  const people = peopleAt(game);
  if (people.length === 0) return online.has(game.config.hostId);
  return people.every(({ accountId }) => online.has(accountId));
}

/**
 * An absent host's table goes to someone who is there. Where strangers meet, the absent also lose
 * their seats; friends may wait for each other. Nothing changes while nobody is there.
 */
export function withoutAbsent(game: Game, online: ReadonlySet<string>): Tagged[] {
  const { hostId, isPrivate, keptSeats } = game.config;
  const heir = peopleAt(game).find(({ accountId }) => online.has(accountId));
  // Someone who only watches a private table would lose all sight of it.
  const mayHandOver = !isPrivate || playerOf(game, hostId) !== undefined;
  const handedOver: HostChanged[] =
    heir && !online.has(hostId) && mayHandOver
      ? [{ type: 'HostChanged', seat: heir.seat, newHostId: heir.accountId }]
      : [];
  if (isPrivate || keptSeats.length > 0 || (!heir && !online.has(hostId))) return handedOver;
  const gone = peopleAt(game).filter(({ accountId }) => !online.has(accountId));
  return [...handedOver, ...gone.map(({ seat }): PlayerLeft => ({ type: 'PlayerLeft', seat }))];
}
