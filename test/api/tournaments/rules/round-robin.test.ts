import { describe, expect, it } from 'vitest';
import { isOver, newPairings, plannedRounds } from '../../../../api/tournaments/rules/progress.ts';
import { seatBalances } from '../../../../api/tournaments/rules/seats.ts';
import { standings } from '../../../../api/tournaments/rules/standings.ts';
import { higherSeedWins, open, pairKey, play, playOut, sides, SIZES } from './play.ts';

describe('a round robin', () => {
  it.each(SIZES)('of %i has everyone meet once, in full rounds, with even seats', (size) => {
    const tournament = open('ROUND_ROBIN', size);
    const schedule = newPairings(tournament);
    expect(schedule).toHaveLength((size * (size - 1)) / 2);
    expect(new Set(schedule.map(pairKey)).size).toBe(schedule.length);
    expect(plannedRounds(tournament)).toBe(schedule.at(-1).round);
    for (let round = 1; round <= plannedRounds(tournament); round++) {
      const pairings = schedule.filter((pairing) => pairing.round === round);
      expect(new Set(pairings.flatMap(sides)).size).toBe(size - (size % 2));
      expect(new Set(pairings.map(({ position }) => position)).size).toBe(size >> 1);
    }
    expect(Math.max(...[...seatBalances(schedule).values()].map(Math.abs))).toBe(1 - (size % 2));
    expect(newPairings({ ...tournament, pairings: schedule })).toEqual([]);
    expect(isOver({ ...tournament, pairings: schedule })).toBe(false);
  });

  it('gives nothing for sitting out', () => {
    const table = standings(playOut(open('ROUND_ROBIN', 3), higherSeedWins));
    expect(table).toMatchObject([4, 2, 0].map((points) => ({ points, byes: 0 })));
  });

  it('keeps the results of one who withdraws, and forfeits the rest', () => {
    const tournament = open('ROUND_ROBIN', 4);
    const schedule = newPairings(tournament);
    play(tournament, schedule.slice(0, 2), higherSeedWins);
    tournament.entrants[0].hasWithdrawn = true;
    play(tournament, schedule.slice(2), higherSeedWins);
    expect(isOver(tournament)).toBe(true);
    const row = standings(tournament).find(({ id }) => id === 'e1');
    expect(row).toMatchObject({ wins: 2, losses: 4, forfeits: 4, hasWithdrawn: true });
  });
});
