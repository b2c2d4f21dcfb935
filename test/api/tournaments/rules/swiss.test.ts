import { describe, expect, it } from 'vitest';
import { isOver, newPairings, plannedRounds } from '../../../../api/tournaments/rules/progress.ts';
import { seatBalances } from '../../../../api/tournaments/rules/seats.ts';
import { standings } from '../../../../api/tournaments/rules/standings.ts';
import {
  anyOutcome,
  entrant,
  higherSeedWins,
  open,
  pairKey,
  play,
  playOut,
  seededRandom,
  sides,
  SIZES,
} from './play.ts';

const byesIn = (pairings) => pairings.filter(({ second }) => !second).map(({ first }) => first);

/** By trying every round. A null among `ids` is the bye. */
function fewestRepeats([first, ...rest], costOf) {
  if (rest.length === 0) return 0;
  const taking = (second) =>
    costOf({ first, second }) +
    fewestRepeats(
      rest.filter((id) => id !== second),
      costOf,
    );
  return Math.min(...rest.map(taking));
}

describe('a Swiss', () => {
  it.each([
    [2, 1],
    [3, 2],
    [8, 3],
    [9, 4],
    [1000, 10],
  ])('of %i has %i rounds unless told', (size, rounds) => {
    expect(plannedRounds(open('SWISS', size))).toBe(rounds);
  });

  it('opens with the upper half against the lower, and a bye for the last seed', () => {
    const round = newPairings(open('SWISS', 7)).map((pairing) => sides(pairing).join(':'));
    expect(round).toEqual(['e1:e4', 'e2:e5', 'e3:e6', 'e7']);
  });

  it.each(SIZES)('of %i pairs everyone in each round, with no repeat or second bye', (size) => {
    const tournament = open('SWISS', size, { gamesPerPairing: 1 });
    const { pairings } = playOut(tournament, anyOutcome(seededRandom(size)));
    expect(pairings.at(-1).round).toBe(plannedRounds(tournament));
    for (let round = 1; round <= plannedRounds(tournament); round++) {
      const ids = pairings.filter((pairing) => pairing.round === round).flatMap(sides);
      expect(ids.sort()).toEqual(tournament.entrants.map(({ id }) => id).sort());
    }
    expect(new Set(pairings.map(pairKey)).size).toBe(pairings.length);
    expect(Math.max(...[...seatBalances(pairings).values()].map(Math.abs))).toBeLessThanOrEqual(3);
  });

  it.each([4, 8, 16, 32, 64])('of %i pairs only equal scores if no pairing is level', (size) => {
    const random = seededRandom(size);
    const tournament = open('SWISS', size, { gamesPerPairing: 1 });
    while (!isOver(tournament)) {
      const points = new Map(standings(tournament).map((row) => [row.id, row.points]));
      const round = newPairings(tournament);
      expect(round.filter((it) => points.get(it.first) !== points.get(it.second))).toEqual([]);
      play(tournament, round, () => (random() < 0.5 ? 'FIRST_WON' : 'SECOND_WON'));
    }
  });

  it('has as few repeats as brute force finds, while entrants come and go', () => {
    let unavoidable = 0;
    for (let trial = 0; trial < 120; trial++) {
      const random = seededRandom(trial);
      const size = 2 + (trial % 8);
      const tournament = open('SWISS', size, { rounds: size + 2, gamesPerPairing: 1 });
      const { entrants, pairings } = tournament;
      for (let number = 1; !isOver(tournament); number++) {
        if (random() < 0.1 && entrants.length < 10)
          entrants.push(entrant(entrants.length + 1, number));
        const ids = entrants.filter(({ hasWithdrawn }) => !hasWithdrawn).map(({ id }) => id);
        const met = new Set(pairings.map(pairKey));
        const byes = new Map(
          ids.map((id) => [id, byesIn(pairings).filter((it) => it === id).length]),
        );
        const fewest = Math.min(...byes.values());
        const costOf = (pair) =>
          pair.second ? Number(met.has(pairKey(pair))) : 100 * (byes.get(pair.first) - fewest);
        const best = fewestRepeats(ids.length % 2 ? [...ids, null] : ids, costOf);
        const round = newPairings(tournament);
        expect(round.flatMap(sides).sort()).toEqual(ids.sort());
        expect(round.reduce((sum, pair) => sum + costOf(pair), 0)).toBe(best);
        unavoidable += best;
        play(tournament, round, anyOutcome(random));
        if (random() < 0.1) entrants[Math.floor(random() * size)].hasWithdrawn = true;
      }
    }
    expect(unavoidable).toBeGreaterThan(100);
  });

  it('counts a bye as a won pairing, and not as games', () => {
    const tournament = playOut(open('SWISS', 3, { rounds: 1, gamesPerPairing: 4 }), higherSeedWins);
    const bye = { id: 'e3', points: 4, wins: 0, byes: 1, strength: null };
    expect(standings(tournament)[1]).toMatchObject(bye);
  });

  it('gives a late entrant a game, and the bye to somebody else', () => {
    const tournament = open('SWISS', 4);
    play(tournament, newPairings(tournament), higherSeedWins);
    tournament.entrants.push(entrant(5, 2), entrant(6, 3));
    const round = newPairings(tournament);
    expect(round.flatMap(sides).sort()).toEqual(['e1', 'e2', 'e3', 'e4', 'e5']);
    expect(byesIn(round)).toEqual(['e4']);
  });

  it('waits for the round to end, and stops when one entrant is left', () => {
    const tournament = open('SWISS', 3);
    const waiting = { ...tournament, pairings: newPairings(tournament) };
    expect([newPairings(waiting), isOver(waiting)]).toEqual([[], false]);
    play(tournament, newPairings(tournament), higherSeedWins);
    tournament.entrants[0].hasWithdrawn = tournament.entrants[1].hasWithdrawn = true;
    expect([newPairings(tournament), isOver(tournament)]).toEqual([[], true]);
  });
});
