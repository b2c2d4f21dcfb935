import { describe, expect, it } from 'vitest';
import { bracket } from '../../../../api/tournaments/rules/knockout.ts';
import { isPairingOver, winnerOf } from '../../../../api/tournaments/rules/pairing.ts';
import { isOver, newPairings, plannedRounds } from '../../../../api/tournaments/rules/progress.ts';
import { standings } from '../../../../api/tournaments/rules/standings.ts';
import {
  anyOutcome,
  higherSeedWins,
  open,
  play,
  playOut,
  playPairing,
  seededRandom,
  sides,
  SIZES,
} from './play.ts';

const drawn = (tournament) =>
  bracket(tournament).map((slots) =>
    slots.map(({ upper, lower }) => `${upper ?? '?'}:${lower ?? '?'}`).join(' '),
  );
const ranks = (tournament) => standings(tournament).map(({ id, rank }) => `${rank}. ${id}`);

describe('a knockout', () => {
  it('draws the standard bracket, with the places still open', () => {
    expect(drawn(open('KNOCKOUT', 6))).toEqual(['e1:? e4:e5 e2:? e3:e6', 'e1:? e2:?', '?:?']);
  });

  it.each(SIZES)('of %i gives byes to the top seeds, and keeps them apart', (size) => {
    const tournament = playOut(open('KNOCKOUT', size), higherSeedWins);
    const table = standings(tournament);
    const byes = 2 ** plannedRounds(tournament) - size;
    expect(table.map(({ id }) => id)).toEqual(tournament.entrants.map(({ id }) => id));
    expect(table.map((row) => row.byes)).toEqual(table.map((_, place) => Number(place < byes)));
    // 1, 2, 3, 3, 5, 5, 5, 5, 9…
    const expected = table.map((_, place) => (place ? 2 ** Math.floor(Math.log2(place)) + 1 : 1));
    expect(table.map(({ rank }) => rank)).toEqual(expected);
    expect(tournament.pairings).toHaveLength(size - 1 + byes);
  });

  it.each(SIZES)('of %i ends whoever leaves, and no loser plays again', (size) => {
    const random = seededRandom(size);
    const tournament = open('KNOCKOUT', size, { gamesPerPairing: 1 + (size % 3) });
    const out = new Set();
    while (!isOver(tournament)) {
      tournament.pairings.push(...newPairings(tournament));
      const running = tournament.pairings.filter((pairing) => !isPairingOver(tournament, pairing));
      if (running.length === 0) continue;
      const pairing = running[Math.floor(random() * running.length)];
      if (random() < 0.3) tournament.entrants[Math.floor(random() * size)].hasWithdrawn = true;
      expect(sides(pairing).filter((id) => out.has(id))).toEqual([]);
      playPairing(tournament, pairing, anyOutcome(random));
      for (const id of sides(pairing)) if (id !== winnerOf(tournament, pairing)) out.add(id);
    }
    const left = tournament.entrants.map(({ id }) => id).filter((id) => !out.has(id));
    expect(left[0] ?? null).toBe(bracket(tournament).at(-1)[0].winner);
    expect(left.length).toBeLessThanOrEqual(1);
    expect(
      standings(tournament)
        .slice(0, left.length)
        .map(({ id }) => id),
    ).toEqual(left);
  });

  it('gives a bye to whoever would have met the winner of a double forfeit', () => {
    const tournament = open('KNOCKOUT', 4);
    tournament.entrants[0].hasWithdrawn = tournament.entrants[3].hasWithdrawn = true;
    playOut(tournament, higherSeedWins);
    expect(tournament.pairings.at(-1)).toMatchObject({ round: 2, first: 'e2', second: null });
    expect(ranks(tournament)).toEqual(['1. e2', '2. e1', '2. e3', '2. e4']);
  });

  it('ranks those still playing above those knocked out in the same round', () => {
    const tournament = open('KNOCKOUT', 4);
    play(tournament, newPairings(tournament).slice(1), higherSeedWins);
    expect(ranks(tournament)).toEqual(['1. e2', '2. e1', '2. e4', '4. e3']);
  });

  it('does not send on a leader who withdraws before the pairing is won', () => {
    const tournament = open('KNOCKOUT', 2);
    playOut(tournament, (seats) => {
      tournament.entrants[0].hasWithdrawn = true;
      return higherSeedWins(seats);
    });
    expect(ranks(tournament)).toEqual(['1. e2', '2. e1']);
  });
});
