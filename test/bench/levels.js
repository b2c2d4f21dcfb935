// How often each level of house bot beats the one below it, or how much land it holds beside it.
import { houseBot, winRate } from '../rig/matches.ts';
import { finalLand } from '../rig/rounds.ts';
import { meanOf } from './means.js';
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

const rounds = Math.ceil(games / 10);

console.log(`\nTerritory, ${rounds} default rounds each: a bot's cells when time is up`);
for (const [count, ...mix] of [
  [5, 'EASY', 'MEDIUM'],
  [5, 'MEDIUM', 'HARD'],
  [4, 'EASY', 'MEDIUM', 'HARD'],
]) {
  const levels = Array(count).fill(mix).flat();
  const lands = Array.from({ length: rounds }, (_, seed) => finalLand(seed, levels));
  const held = mix.map((level) => meanOf(lands.map((land) => land[level])));
  const cells = held.map(({ mean, margin }, index) => {
    const ratio = index > 0 ? `, ${(mean / held[index - 1].mean).toFixed(1)} times` : '';
    return `${count} ${mix[index]}: ${mean.toFixed(0)} ± ${margin.toFixed(0)}${ratio}`.padEnd(34);
  });
  console.log(cells.join(''));
}
