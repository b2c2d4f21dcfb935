import { knockoutRounds } from './knockout.ts';
import { exchangePartners, matchGreedily, maximizeMatching, NONE } from './matching.ts';
import { isPairingOver } from './pairing.ts';
import { seated } from './seats.ts';
import type { Sliced } from './sliced.ts';
import {
  bySeed,
  lastRound,
  ofEntrant,
  pointsIn,
  type Entrant,
  type Pairing,
  type Tournament,
} from './tournament.ts';

interface Player {
  readonly entrant: Entrant;
  readonly opponents: Player[];
  points: number;
  byes: number;
  /** As in `seatBalances`, but counted here to save a pass over a long history. */
  balance: number;
  /** Their number in the matching, if they are in this round. */
  vertex: number;
}

/** Unless the host says otherwise, enough rounds to leave at most one perfect score. */
export const swissRounds = ({ rounds, entrants }: Tournament): number =>
  rounds ?? knockoutRounds(entrants.length);

/** The round to pair now. Null while one is being played, and when there is no other. */
export function dueSwissRound(tournament: Tournament): number | null {
  const round = lastRound(tournament.pairings) + 1;
  const isDue =
    round <= swissRounds(tournament) &&
    tournament.entrants.filter((entrant) => playsIn(entrant, round)).length >= 2 &&
    tournament.pairings.every((pairing) => isPairingOver(tournament, pairing));
  return isDue ? round : null;
}

const playsIn = (entrant: Entrant, round: number) =>
  !entrant.hasWithdrawn && entrant.firstRound <= round;

/** The next round, if one is due. */
export function* swissPairings(tournament: Tournament): Sliced<Pairing[]> {
  const round = dueSwissRound(tournament);
  if (round === null) return [];
  const ranked = rankedPlayers(tournament).filter(({ entrant }) => playsIn(entrant, round));
  yield;
  const forBye = ranked.length % 2 === 1 ? byeCandidates(ranked, round) : [];
  const order = foldScoreGroups(ranked.filter((player) => player !== forBye[0]));
  order.push(...forBye.slice(0, 1));
  for (const [vertex, player] of order.entries()) player.vertex = vertex;

  const balances = new Map(order.map(({ entrant, balance }) => [entrant.id, balance]));
  // An even number of games gives both seats alike, whoever begins.
  const isUneven = tournament.gamesPerPairing % 2 === 1;
  const surpluses = order.map(({ balance }) => (isUneven ? balance : 0));
  const mates = yield* match(order, forBye, surpluses);
  yield;

  const pairings: Pairing[] = [];
  let bye: string | undefined;
  for (const { entrant, vertex } of order) {
    const mate = order[mates[vertex] ?? NONE];
    if (mate === undefined) bye = entrant.id;
    else if (vertex < mate.vertex) {
      const { first, second } = seated(balances, round, entrant.id, mate.entrant.id);
      pairings.push({ round, position: pairings.length, first, second, games: [] });
    }
  }
  if (bye === undefined) return pairings;
  return [...pairings, { round, position: pairings.length, first: bye, second: null, games: [] }];
}

function rankedPlayers({ entrants, pairings, gamesPerPairing }: Tournament): Player[] {
  const players = new Map<string, Player>();
  for (const entrant of entrants) {
    players.set(entrant.id, {
      entrant,
      opponents: [],
      points: 0,
      byes: 0,
      balance: 0,
      vertex: NONE,
    });
  }
  for (const pairing of pairings) {
    const first = ofEntrant(players, pairing.first);
    if (pairing.second === null) {
      first.byes++;
      first.points += gamesPerPairing;
      continue;
    }
    const second = ofEntrant(players, pairing.second);
    first.points += pointsIn(pairing, pairing.first);
    second.points += pointsIn(pairing, pairing.second);
    first.balance++;
    second.balance--;
    first.opponents.push(second);
    second.opponents.push(first);
  }
  return [...players.values()].sort((a, b) => b.points - a.points || bySeed(a.entrant, b.entrant));
}

/** Those with the fewest byes, from the bottom. Who has only just entered comes last of all. */
function byeCandidates(ranked: readonly Player[], round: number): Player[] {
  const fewest = Math.min(...ranked.map(({ byes }) => byes));
  const isNew = ({ entrant }: Player) => Number(entrant.firstRound === round);
  return ranked
    .filter(({ byes }) => byes === fewest)
    .reverse()
    .sort((a, b) => isNew(a) - isNew(b));
}

/**
 * Puts ideal opponents side by side. Among equal scores the upper half meets the lower half, and
 * the last of an odd group meets the first of the next.
 */
function foldScoreGroups(ranked: readonly Player[]): Player[] {
  const order: Player[] = [];
  let group: Player[] = [];
  for (const [index, player] of ranked.entries()) {
    group.push(player);
    if (ranked[index + 1]?.points === player.points) continue;
    if (order.length % 2 === 1) order.push(...group.splice(0, 1));
    const lower = group.splice(group.length >> 1);
    for (const [place, opponent] of lower.entries()) {
      order.push(...group.slice(place, place + 1), opponent);
    }
    group = [];
  }
  return order;
}

/** What a pair costs. Each fault outweighs all that follow it. */
const COST = { repeat: 2 ** 44, furtherRepeat: 2 ** 36, byePlace: 2 ** 26, scoreGap: 2 ** 8 };

/** Each player's opponent. The bye is one more vertex, after the players'. */
function* match(
  order: readonly Player[],
  forBye: readonly Player[],
  surpluses: readonly number[],
): Sliced<Int32Array> {
  const bye = order.length;
  const size = bye + (bye % 2);
  const points = Float64Array.from(order, (player) => player.points);
  const meetings = new Uint16Array(size * size);
  const met = (a: number, b: number) => meetings[a * size + b] ?? 0;
  for (const { vertex, opponents } of order) {
    for (const { vertex: other } of opponents) {
      if (other !== NONE) meetings[vertex * size + other] = met(vertex, other) + 1;
    }
  }
  const byeCosts = new Float64Array(bye).fill(Infinity);
  for (const [place, { vertex }] of forBye.entries()) byeCosts[vertex] = place * COST.byePlace;
  const byeCost = (a: number, b: number) => byeCosts[Math.min(a, b)] ?? Infinity;

  const isAllowed = (a: number, b: number) =>
    a === bye || b === bye ? byeCost(a, b) < Infinity : met(a, b) === 0;

  // `a | 1` is the lower of two ideal opponents, so one who drops counts with the group below.
  const isInGroup = (a: number, b: number) => points[a | 1] === points[b | 1] && isAllowed(a, b);

  function cost(a: number, b: number): number {
    if (a === bye || b === bye) return byeCost(a, b);
    const repeats = met(a, b) === 0 ? 0 : COST.repeat + (met(a, b) - 1) * COST.furtherRepeat;
    const gap = (points[a] ?? 0) - (points[b] ?? 0);
    // Positive if both are owed the same seat.
    const clash = Math.max(0, (surpluses[a] ?? 0) * (surpluses[b] ?? 0));
    return repeats + gap * gap * COST.scoreGap + clash;
  }

  const mates = new Int32Array(size).fill(NONE);
  // Matched from the start, the bye stays matched, and so never falls to one who may not have it.
  if (size > bye) mates.set([bye, bye - 1], bye - 1);
  for (const isEdge of [isInGroup, isAllowed]) {
    yield;
    matchGreedily(mates, isEdge);
    yield* maximizeMatching(mates, isEdge);
  }
  // Whoever is still single cannot avoid a repeat.
  matchGreedily(mates, () => true);
  yield* exchangePartners(mates, cost);
  return mates;
}
