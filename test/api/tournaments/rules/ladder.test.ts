import { describe, expect, it } from 'vitest';
import { ladderPairings } from '../../../../api/tournaments/rules/ladder.ts';
import { isOver } from '../../../../api/tournaments/rules/progress.ts';
import {
  fromSheet,
  higherSeedWins,
  open,
  pairKey,
  playPairing,
  reordered,
  seededRandom,
  sides,
  SIZES,
} from './play.ts';

const ids = (seeds) => seeds.map((seed) => `e${seed}`);
const rated = (elos) => elos.map((elo, index) => ({ id: `e${index + 1}`, strength: { elo } }));
const paired = (tournament, free, busy = [], table = []) =>
  ladderPairings(tournament, { free: ids(free), busy: ids(busy) }, table).map(pairKey);

/** Pairings end one at a time and in any order, as on a server. Entrants are 20 Elo apart. */
function run(size, endings) {
  const random = seededRandom(size);
  const tournament = open('LADDER', size, { gamesPerPairing: 1 });
  const everyone = tournament.entrants.map(({ id }) => id);
  const table = rated(everyone.map((_, index) => -20 * index));
  const running = [];
  const waits = new Map(everyone.map((id) => [id, 0]));
  let [longestWait, playing] = [0, 0];
  for (let ending = 0; ending < endings; ending++) {
    const busy = running.flatMap(sides);
    const free = everyone.filter((id) => !busy.includes(id));
    const pairings = ladderPairings(tournament, { free, busy }, table);
    tournament.pairings.push(...pairings);
    running.push(...pairings);
    const seated = running.flatMap(sides);
    if (new Set(seated).size < seated.length) throw new Error('Somebody is in two pairings.');
    for (const id of everyone) waits.set(id, seated.includes(id) ? 0 : waits.get(id) + 1);
    longestWait = Math.max(longestWait, ...waits.values());
    playing += seated.length / size / endings;
    const [ended] = running.splice(Math.floor(random() * running.length), 1);
    playPairing(tournament, ended, higherSeedWins);
  }
  return { tournament, longestWait, playing };
}

describe('a ladder', () => {
  it('pairs those near in strength', () => {
    const table = rated([300, -280, 250, -300]);
    expect(paired(open('LADDER', 4), [1, 2, 3, 4], [], table)).toEqual(['e1e3', 'e2e4']);
  });

  it('lets two who have just met wait for others, unless there are none', () => {
    const tournament = fromSheet('LADDER', 4, '1 1-0 2');
    expect(paired(tournament, [1, 2], [3, 4])).toEqual([]);
    expect(paired(tournament, [1, 2])).toEqual(['e1e2']);
    expect(paired(tournament, [1, 2, 3])).toEqual(['e1e3']);
    expect(isOver(tournament)).toBe(false);
  });

  it('leaves out whoever is offline, has withdrawn, or is said to be free but is playing', () => {
    const tournament = open('LADDER', 6);
    tournament.pairings.push({ round: 1, position: 0, first: 'e1', second: 'e2', games: [] });
    tournament.entrants[2].hasWithdrawn = true;
    expect(paired(tournament, [1, 2, 3, 5, 6, 99])).toEqual(['e5e6']);
  });

  it.each(SIZES)('of %i keeps everybody playing, and never the same two in a row', (size) => {
    const { tournament, longestWait, playing } = run(size, 20 + 2 * size);
    const last = new Map();
    const repeats = tournament.pairings.filter(({ first, second }) => {
      const isRepeat = last.get(first) === second || last.get(second) === first;
      last.set(first, second).set(second, first);
      return isRepeat;
    });
    expect(repeats).toHaveLength(size === 2 ? tournament.pairings.length - 1 : 0);
    expect(longestWait).toBeLessThanOrEqual(size + 4);
    expect(playing).toBeGreaterThan(0.6);

    const free = tournament.entrants.map(({ id }) => id);
    const next = (rows) => ladderPairings(rows, { free: free.reverse(), busy: [] }, []);
    for (const pairing of tournament.pairings) playPairing(tournament, pairing, higherSeedWins);
    expect(next(reordered(tournament, seededRandom(size)))).toEqual(next(tournament));
  });

  it('mixes a small pool fully', () => {
    expect(new Set(run(4, 30).tournament.pairings.map(pairKey)).size).toBe(6);
  });

  it('heeds strength although only a few are free at a time', () => {
    const { pairings } = run(48, 400).tournament;
    const gaps = pairings.map(({ first, second }) => Math.abs(first.slice(1) - second.slice(1)));
    // Opponents picked at random would be 16 places apart.
    expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(8);
  });
});
