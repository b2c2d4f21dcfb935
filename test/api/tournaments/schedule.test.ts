import { expect, it } from 'vitest';
import { Draft } from '../../../api/tournaments/draft.ts';
import { newEntry } from '../../../api/tournaments/entries.ts';
import { newPairings } from '../../../api/tournaments/rules/progress.ts';
import { advance } from '../../../api/tournaments/schedule.ts';
import { TournamentState } from '../../../api/tournaments/state.ts';

it('lets the event loop turn while it pairs a Swiss of 1,000, and pairs it all the same', async () => {
  const entrants = Array.from({ length: 1000 }, (_, index) => newEntry(`${index}`, index + 1));
  const tournament = { format: 'SWISS', status: 'RUNNING', gamesPerPairing: 2, rounds: null };
  const state = TournamentState.of({ tournament, entrants, pairings: [], results: [] });
  const draft = new Draft(state);
  const present = new Set(state.entries.keys());
  let isDone = false;
  const pairing = advance(draft, { present, mostAtOnce: Infinity, newGameId: () => 'game' });
  void pairing.finally(() => (isDone = true));
  let turns = 0;
  for (; !isDone; turns++) await new Promise(setImmediate);
  expect(turns).toBeGreaterThan(20);
  expect(draft.state.playing).toMatchObject(newPairings(state));
  expect(draft.state.playing).toHaveLength(500);
});
