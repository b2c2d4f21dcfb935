// Plays Arsenal between HARD bots, and says whether the figures of its balance.ts meet their targets.
import { pick } from '../../api/engine/chance.ts';
import { bestShots } from '../../api/games/arsenal/bots/gunnery.ts';
import { purchases } from '../../api/games/arsenal/rules/purchase.ts';
import { houseBot, winRate } from '../rig/matches.ts';
import { Table } from '../rig/table.ts';
import { gamesAsked, percent, withMargin } from './shares.js';

const games = gamesAsked(4000);
const gamesForPair = Math.ceil(games / 20);

const hard = houseBot('ARSENAL', 'HARD');

const buying = (buy) => (state, dice) =>
  state.phase === 'PLACING'
    ? { type: 'placeShips', ships: null, buy, random: true, ready: true }
    : hard(state, dice);

const always = (theme) => (state, dice) => {
  if (state.phase === 'PLACING') return hard(state, dice);
  const { gun, target } = pick(dice, bestShots(state, state.myBoard, state.enemyBoard, [theme]));
  return { type: 'fire', ship: gun.ship, weapon: gun.weapon, target, theme };
};

function report(figure, value, aim, holds) {
  console.log(`  ${figure.padEnd(44)}${value.padEnd(16)}${holds ? 'holds' : 'MISSES'}: ${aim}`);
  if (!holds) process.exitCode = 1;
}

function seatsAndEndings(terms) {
  let [seatOne, sinkings] = [0, 0];
  winRate(games, terms, [hard, hard], ({ game: { result } }) => {
    seatOne += (result.winner === null ? 0.5 : Number(result.winner === 1)) / games;
    sinkings += Number(result.reason === 'PLAYED_OUT') / games;
  });
  report('Seat 1 wins', withMargin(seatOne, games), '45–55%', Math.abs(seatOne - 0.5) <= 0.05);
  report('Games that end by sinking', withMargin(sinkings, games), '25% or more', sinkings >= 0.25);
}

function themes(terms) {
  for (const theme of ['DAY', 'NIGHT']) {
    const rate = winRate(games, terms, [always(theme), hard]);
    report(
      `Always ${theme}, against choosing`,
      withMargin(rate, games),
      '55% at most',
      rate <= 0.55,
    );
  }
}

function fleets(terms) {
  const { shipClasses, arsenal } = new Table(undefined, terms).state(1);
  const all = purchases(shipClasses, arsenal.balance.coins).map((bought) => ({
    buy: bought.map(({ name }) => name),
    rates: [],
  }));
  for (const [index, one] of all.entries()) {
    for (const other of all.slice(index + 1)) {
      const players = [buying(one.buy), buying(other.buy)];
      const rate = winRate(gamesForPair, { ...terms, label: `${one.buy} ${other.buy}` }, players);
      one.rates.push(rate);
      other.rates.push(1 - rate);
    }
  }
  for (const { buy, rates } of all) {
    const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
    const name = buy.join(' + ') || 'Nothing';
    console.log(
      `    ${name.padEnd(26)}mean ${percent(mean)}, lowest ${percent(Math.min(...rates))}`,
    );
  }
  const floor = Math.max(...all.map(({ rates }) => Math.min(...rates)));
  const figure = 'The best purchase, against its worst match';
  report(figure, withMargin(floor, gamesForPair), '65% at most', floor <= 0.65);
}

console.log(`${games} games a figure, ${gamesForPair} for each pair of purchases; 95% intervals`);
for (const [size, wins, checks] of [
  [10, 0, [seatsAndEndings, themes, fleets]],
  [10, 5, [seatsAndEndings, themes, fleets]],
  [12, 5, [seatsAndEndings, themes]],
  [15, 5, [seatsAndEndings, themes]],
]) {
  console.log(`${size}×${size}, ${wins === 0 ? 'no' : 'all'} unlocks`);
  for (const check of checks) check({ mode: 'ARSENAL', arsenal: { size }, wins });
}
