// How long one call of a house bot's `act` holds the event loop, in each turn-based mode.
import { houseBot, playGame } from '../rig/matches.ts';
import { quantile } from './figures.js';
import { gamesAsked } from './shares.js';

const games = gamesAsked(500);

const tables = {
  Battleship: { mode: 'BATTLESHIP' },
  Zeeslag: { mode: 'ZEESLAG' },
  'Zeeslag, 5 mines and torpedoes': {
    mode: 'ZEESLAG',
    zeeslag: { mines: 5, startingTorpedoes: 5, torpedoesPerLoss: 3 },
  },
  'Arsenal, no unlocks': { mode: 'ARSENAL' },
  'Arsenal, all unlocks': { mode: 'ARSENAL', wins: 5 },
  'Arsenal, all unlocks, 15×15': { mode: 'ARSENAL', wins: 5, arsenal: { size: 15, sandbox: true } },
  'Ludo for two': { mode: 'LUDO', seats: [1, 3] },
  'Ludo for four, house rules': {
    mode: 'LUDO',
    seats: [1, 2, 3, 4],
    ludo: { seats: 4, sixToEnter: true, sixRollsAgain: true, exactFinish: true },
  },
};

/** The milliseconds of every call, by its kind. A roll takes no thought, and would hide the rest. */
function timesAt(terms, level) {
  const times = { moving: [], placing: [] };
  const bot = houseBot(terms.mode, level);
  function timed(state, dice) {
    const [usage, start] = [process.cpuUsage(), performance.now()];
    const action = bot(state, dice);
    const elapsed = performance.now() - start;
    const { user, system } = process.cpuUsage(usage);
    // On a busy machine the clock also runs while other programs have the core.
    const taken = Math.min(elapsed, (user + system) / 1000);
    if (action.type === 'placeShips') times.placing.push(taken);
    else if (action.type !== 'rollDice') times.moving.push(taken);
    return action;
  }
  const players = (terms.seats ?? [1, 2]).map(() => timed);
  for (let game = 0; game < games; game++) playGame(game, terms, players);
  return times;
}

const summary = (times) =>
  times.length > 0 ? [0.5, 0.99, 1].map((at) => quantile(times, at).toFixed(2)).join(' / ') : '';

console.log(`${games} games each, from the first call on; p50 / p99 / longest, in ms`);
console.log(''.padEnd(40) + 'Moving'.padEnd(24) + 'Placing');
for (const [name, terms] of Object.entries(tables)) {
  for (const level of ['EASY', 'MEDIUM', 'HARD']) {
    const { moving, placing } = timesAt(terms, level);
    console.log(name.padEnd(32) + level.padEnd(8) + summary(moving).padEnd(24) + summary(placing));
  }
}
