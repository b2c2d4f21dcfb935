import { describe, expect, it } from 'vitest';
import { isPairingOver, nextGame, winnerOf } from '../../../../api/tournaments/rules/pairing.ts';
import { isOver, newPairings } from '../../../../api/tournaments/rules/progress.ts';
import { standings } from '../../../../api/tournaments/rules/standings.ts';
import {
  anyOutcome,
  gamesOf,
  open,
  playOut,
  playPairing,
  reordered,
  seededRandom,
  SIZES,
} from './play.ts';

const pairingOf = (sheet?: string) => ({
  round: 1,
  position: 0,
  first: 'e2',
  second: 'e1',
  games: sheet ? gamesOf(sheet) : [],
});

describe('a pairing', () => {
  it('plays all its games with the seats swapped, even once it is decided', () => {
    const pairing = pairingOf();
    playPairing(open('SWISS', 2, { gamesPerPairing: 3 }), pairing, ({ first }) =>
      first === 'e2' ? 'FIRST_WON' : 'SECOND_WON',
    );
    expect(pairing.games).toEqual(gamesOf('2 1-0 1, 1 0-1 2, 2 1-0 1'));
  });

  it.each([
    ['SWISS', '2 1-0 1', false, null],
    ['SWISS', '2 1-0 1, 1 1-0 2', true, null],
    ['SWISS', '2 1-0 1, 1 = 2', true, 'e2'],
    ['KNOCKOUT', '2 1-0 1, 1 1-0 2', false, null],
    ['KNOCKOUT', '2 1-0 1, 1 1-0 2, 2 1-0 1', false, null],
    ['KNOCKOUT', '2 1-0 1, 1 1-0 2, 2 1-0 1, 1 = 2', true, 'e2'],
    ['KNOCKOUT', '2 = 1, 1 = 2, 2 = 1, 1 = 2', false, null],
    ['KNOCKOUT', '2 = 1, 1 = 2, 2 = 1, 1 = 2, 2 = 1, 1 = 2', true, 'e1'],
    ['KNOCKOUT', '2 -- 1, 1 -- 2', true, null],
    ['KNOCKOUT', '2 1-0 1, 1 -- 2', true, 'e2'],
    ['KNOCKOUT', '2 -- 1, 1 = 2', false, null],
  ])('in a %s after %s: over is %s, and the winner %s', (format, sheet, over, winner) => {
    expect(isPairingOver(open(format, 2), pairingOf(sheet))).toBe(over);
    expect(winnerOf(open(format, 2), pairingOf(sheet))).toBe(winner);
  });

  it('has those who withdrew forfeit what is left of it', () => {
    const tournament = open('ROUND_ROBIN', 2);
    expect(nextGame(tournament, pairingOf())?.forfeit).toBeNull();
    tournament.entrants[1].hasWithdrawn = true;
    expect(nextGame(tournament, pairingOf())?.forfeit).toBe('FIRST_FORFEITED');
    expect(nextGame(tournament, pairingOf('2 1-0 1'))?.forfeit).toBe('SECOND_FORFEITED');
    tournament.entrants[0].hasWithdrawn = true;
    expect(nextGame(tournament, pairingOf())?.forfeit).toBe('BOTH_FORFEITED');
  });
});

describe.each(['ROUND_ROBIN', 'SWISS', 'KNOCKOUT'])('a %s', (format) => {
  it.each([0, 1])('of %i is over at once', (size) => {
    expect(newPairings(open(format, size))).toEqual([]);
    expect(isOver(open(format, size))).toBe(true);
    expect(standings(open(format, size)).map(({ rank }) => rank)).toEqual(Array(size).fill(1));
  });

  it('gives the same answers from rows in any order, at every size', () => {
    for (const size of SIZES) {
      const random = seededRandom(size);
      const whole = playOut(open(format, size, { gamesPerPairing: 1 }), anyOutcome(random));
      const part = { ...whole, pairings: whole.pairings.filter(({ round }) => round <= size % 4) };
      expect(newPairings(reordered(part, random))).toEqual(newPairings(part));
      expect(standings(reordered(whole, random))).toEqual(standings(whole));
    }
  });
});
