import { orThrow } from '../../api/engine/refusal.ts';
import { diceOf, seedOf } from './fleets.ts';
import { bots } from './games.ts';
import { Table } from './table.ts';

/** A player is a function from its view and dice to its action. */
export const houseBot = (mode, level) => (state, dice) => bots[mode].act(state, level, dice);

/** One seeded game to its end, with the players in the order of `terms.seats`. */
export function playGame(seed, terms, players) {
  const table = new Table(seedOf(seed), terms);
  const dice = diceOf(seed);
  const seats = terms.seats ?? [1, 2];
  for (let seat; (seat = table.awaited);) {
    orThrow(table.act(seat, players[seats.indexOf(seat)](table.state(seat), dice)));
  }
  return table;
}

/** The share of games that the first player wins, taking each seat in turn. A draw is half a win. */
export function winRate(games, terms, players, onGame = () => {}) {
  const seats = terms.seats ?? [1, 2];
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const shift = game % seats.length;
    const rotated = seats.map((_, index) => players.at(index - shift));
    const table = playGame(`${terms.label ?? ''}${game}`, terms, rotated);
    const { winner } = table.game.result;
    wins += winner === null ? 0.5 : Number(winner === seats[shift]);
    onGame(table);
  }
  return wins / games;
}
