import { describe, expect, it } from 'vitest';
import { standings } from '../../../../api/tournaments/rules/standings.ts';
import { anyOutcome, fromSheet, open, playOut, seededRandom, SIZES } from './play.ts';

const ranks = (...sheet) => standings(fromSheet(...sheet)).map(({ id, rank }) => `${rank}. ${id}`);

describe('standings', () => {
  it('count results, with forfeits among the losses', () => {
    const sheet = '1 1-0 2, 2 = 1, 1 +- 3, 3 -- 2, 3 -+ 2';
    expect(standings(fromSheet('ROUND_ROBIN', 3, sheet))).toMatchObject([
      { id: 'e1', points: 2.5, wins: 2, draws: 1, losses: 0, forfeits: 0, sonnebornBerger: 2.25 },
      { id: 'e2', points: 1.5, wins: 1, draws: 1, losses: 2, forfeits: 1, sonnebornBerger: 1.25 },
      { id: 'e3', points: 0, wins: 0, draws: 0, losses: 3, forfeits: 3, strength: null },
    ]);
  });

  it('break a tie by Sonneborn–Berger before the games between those tied', () => {
    const sheet = '1 1-0 2, 2 1-0 3, 3 1-0 4, 3 1-0 5';
    expect(ranks('SWISS', 5, sheet)).toEqual(['1. e3', '2. e2', '3. e1', '4. e4', '4. e5']);
  });

  it('then by the games between those tied', () => {
    expect(ranks('SWISS', 4, '2 1-0 1, 1 1-0 3, 3 1-0 4')).toEqual([
      '1. e2',
      '2. e1',
      '3. e3',
      '4. e4',
    ]);
  });

  it('give one rank to those still level', () => {
    expect(ranks('SWISS', 4, '3 1-0 2, 2 1-0 1, 1 1-0 3')).toEqual([
      '1. e1',
      '1. e2',
      '1. e3',
      '4. e4',
    ]);
  });

  it('refuse a pairing of somebody who is not an entrant', () => {
    expect(() => ranks('SWISS', 2, '1 1-0 3')).toThrow('e3, who is not an entrant');
  });

  it('rank a ladder by strength and not by points, with those who have not played last', () => {
    const sheet = [...Array(9).fill('3 1-0 4'), ...Array(6).fill('2 1-0 3'), '1 +- 2'].join(', ');
    expect(ranks('LADDER', 4, sheet)).toEqual(['1. e2', '2. e3', '3. e4', '4. e1']);
  });

  it.each(SIZES)('of %i add up, and are in order', (size) => {
    const tournament = playOut(open('SWISS', size), anyOutcome(seededRandom(size)));
    const table = standings(tournament);
    const games = tournament.pairings.flatMap((pairing) => pairing.games);
    const sum = (of) => table.reduce((total, row) => total + of(row), 0);
    const unscored = games.filter(({ outcome }) => outcome === 'BOTH_FORFEITED').length;
    expect(sum((row) => row.wins + row.draws + row.losses)).toBe(2 * games.length);
    expect(sum((row) => row.points - 2 * row.byes)).toBe(games.length - unscored);
    expect(table).toEqual(
      table.toSorted((a, b) => b.points - a.points || b.sonnebornBerger - a.sonnebornBerger),
    );
    for (const { rank } of table)
      expect(table.filter((row) => row.rank < rank)).toHaveLength(rank - 1);
  });
});
