import { isPairingOver } from './pairing.ts';
import { seatBalances, seated } from './seats.ts';
import type { Strength } from './strength/strength.ts';
import { bySeed, lastRound, type Pairing, type Tournament } from './tournament.ts';

/** The ids of the entrants who are online. */
export interface Presence {
  readonly free: readonly string[];
  /** Playing now, and worth waiting for. */
  readonly busy: readonly string[];
}

/** How many of an entrant's latest opponents are barred, in a pool that is large enough. */
const MOST_BARRED = 3;
/** Each meeting among an entrant's last ten pairings makes an opponent seem 100 Elo further. */
const REMEMBERED = 10;
const ELO_PER_MEETING = 100;

interface Player {
  readonly id: string;
  readonly elo: number;
  /** Latest first. */
  readonly opponents: string[];
  readonly barred: Set<Player>;
  /** The round of their latest pairing, or the one before they entered. */
  waitingSince: number;
  state: 'free' | 'busy' | 'paired';
  /** Recent meetings with the player who is choosing an opponent. */
  meetings: number;
}

/**
 * The pairings to start now. Together they are the ladder's next round. Call it again whenever
 * somebody comes, goes or ends a pairing. `standings` supplies the strengths, and may lag.
 */
export function ladderPairings(
  tournament: Tournament,
  presence: Presence,
  standings: readonly { readonly id: string; readonly strength: Strength | null }[],
): Pairing[] {
  if (presence.free.length < 2) return [];
  const round = lastRound(tournament.pairings) + 1;
  const elos = new Map(standings.map(({ id, strength }) => [id, strength?.elo ?? 0]));
  const online = onlinePlayers(tournament, presence, elos);
  // The longest wait chooses first, so that nobody is passed over for good.
  const queue = [...online.values()].sort((a, b) => a.waitingSince - b.waitingSince);
  const balances = seatBalances(tournament.pairings);
  const pairings: Pairing[] = [];
  for (const player of queue) {
    if (player.state !== 'free') continue;
    for (const each of queue) each.meetings = 0;
    for (const id of player.opponents) {
      const opponent = online.get(id);
      if (opponent) opponent.meetings++;
    }
    const opponent = chooseOpponent(player, queue, round);
    if (opponent === undefined) continue;
    player.state = opponent.state = 'paired';
    const { first, second } = seated(balances, round, player.id, opponent.id);
    pairings.push({ round, position: pairings.length, first, second, games: [] });
  }
  return pairings;
}

function onlinePlayers(tournament: Tournament, presence: Presence, elos: Map<string, number>) {
  const [free, busy] = [new Set(presence.free), new Set(presence.busy)];
  const online = new Map<string, Player>();
  for (const { id, hasWithdrawn, firstRound } of tournament.entrants.toSorted(bySeed)) {
    if (hasWithdrawn || !(free.has(id) || busy.has(id))) continue;
    online.set(id, {
      id,
      elo: elos.get(id) ?? 0,
      opponents: [],
      barred: new Set(),
      waitingSince: firstRound - 1,
      state: busy.has(id) ? 'busy' : 'free',
      meetings: 0,
    });
  }
  const remember = (pairing: Pairing, id: string, opponent: string) => {
    const player = online.get(id);
    if (player === undefined || player.opponents.length === REMEMBERED) return;
    player.opponents.push(opponent);
    player.waitingSince = Math.max(player.waitingSince, pairing.round);
    // Presence may be older than a pairing that another node has just made.
    if (!isPairingOver(tournament, pairing)) player.state = 'busy';
  };
  for (const pairing of tournament.pairings.toSorted((a, b) => b.round - a.round)) {
    if (pairing.second === null) continue;
    remember(pairing, pairing.first, pairing.second);
    remember(pairing, pairing.second, pairing.first);
  }
  // Any more, and every pair in a small pool could be barred at once.
  const barred = Math.min(MOST_BARRED, (online.size - 1) >> 1);
  for (const player of online.values()) {
    for (const id of player.opponents.slice(0, barred)) {
      const opponent = online.get(id);
      if (opponent === undefined) continue;
      player.barred.add(opponent);
      opponent.barred.add(player);
    }
  }
  return online;
}

/** Undefined if the player does better to wait. */
function chooseOpponent(player: Player, pool: readonly Player[], round: number) {
  const distance = (other: Player) =>
    Math.abs(other.elo - player.elo) + other.meetings * ELO_PER_MEETING;
  const isAllowed = (other: Player) => other !== player && !player.barred.has(other);

  let nearest: Player | undefined;
  let least = Infinity;
  for (const other of pool) {
    if (other.state !== 'free' || distance(other) >= least || !isAllowed(other)) continue;
    nearest = other;
    least = distance(other);
  }
  if (round - player.waitingSince > pool.length) return nearest;
  // Pairings end one at a time, so taking whoever is free would take no account of strength.
  let nearer = 0;
  for (const other of pool) {
    if (other.state === 'busy' && distance(other) < least && isAllowed(other)) nearer++;
  }
  return nearer < Math.max(3, pool.length / 8) ? nearest : undefined;
}
