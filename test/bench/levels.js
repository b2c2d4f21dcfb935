// How often each level of house bot beats the one below it, over seeded games.
import { houseBot, winRate } from '../rig/matches.ts';
import { gamesAsked, withMargin } from './shares.js';

const games = gamesAsked(2000);

const tables = {
  Battleship: { mode: 'BATTLESHIP' },
  Zeeslag: { mode: 'ZEESLAG' },
  'Arsenal, no unlocks': { mode: 'ARSENAL' },
  'Arsenal, all unlocks': { mode: 'ARSENAL', wins: 5 },
  'Ludo for two': { mode: 'LUDO', seats: [1, 3] },
  'Ludo, one against three': { mode: 'LUDO', seats: [1, 2, 3, 4] },
};

console.log(`${games} games each, with the seats in turn; 95% intervals`);
console.log(''.padEnd(26) + 'MEDIUM against EASY'.padEnd(22) + 'HARD against MEDIUM');
for (const [name, terms] of Object.entries(tables)) {
  const { mode, seats = [1, 2] } = terms;
  const against = (upper, lower) => {
    const players = seats.map((_, index) => houseBot(mode, index === 0 ? upper : lower));
    return withMargin(winRate(games, terms, players), games);
  };
  console.log(name.padEnd(26) + against('MEDIUM', 'EASY').padEnd(22) + against('HARD', 'MEDIUM'));
}
