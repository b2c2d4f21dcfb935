import { inert } from '../../engine/refusal.ts';
import type { ArenaOptions } from './arena.ts';
import type { ArenaPlayer } from './player.ts';

const Z_95 = 1.959964;

/** Wilson's interval, which stays within 0 and 1 and still has a width when one side wins all. */
export function intervalOf(wins: number, games: number): [number, number] {
  const zz = Z_95 ** 2;
  const middle = (wins + zz / 2) / (games + zz);
  const half = (Z_95 * Math.sqrt((wins * (games - wins)) / games + zz / 4)) / (games + zz);
  return [wins === 0 ? 0 : middle - half, wins === games ? 1 : middle + half];
}

/** It holds no times, so that the same games give the same object. */
export const resultsOf = (players: readonly ArenaPlayer[], games: number, seed: string) => ({
  games,
  seed,
  players: players.map(({ name, stats: { wins, moves }, timeouts, refusals }) => ({
    name,
    wins,
    winRate: wins / games,
    interval: intervalOf(wins, games),
    meanMoves: moves / games,
    timeouts,
    refusedMoves: refusals,
  })),
});

const percent = (share: number) => (100 * share).toFixed(1);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

const HEADINGS = [
  'Wins',
  'Win rate',
  '95% interval',
  'Moves a game',
  'Time a move',
  'Timeouts',
  'Refused',
];

function figuresOf({ stats, timeouts, refusals }: ArenaPlayer, games: number): string[] {
  const { wins, moves, movingMs } = stats;
  return [
    String(wins),
    `${percent(wins / games)}%`,
    `${intervalOf(wins, games).map(percent).join('–')}%`,
    (moves / games).toFixed(1),
    movingMs > 0 ? `${(movingMs / moves).toFixed(2)} ms` : '–',
    String(timeouts),
    String(refusals),
  ];
}

/** The names come last, so that a long command does not push the figures out of line. */
export function tableOf(players: readonly ArenaPlayer[], games: number, options: ArenaOptions) {
  const { mode, seed, database } = options;
  const rows = [HEADINGS, ...players.map((each) => figuresOf(each, games))];
  const names = ['Player', ...players.map(({ name }) => inert(name))];
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const undecided = players.reduce((left, { stats }) => left - stats.wins, games);
  const played = `${counted(games, 'game')} of ${mode.rules.title}`;
  const drawn = undecided > 0 ? `, ${undecided} with no winner` : '';
  return [
    `${played}${drawn}, with seed ${inert(seed)}`,
    '',
    ...rows.map((row, index) =>
      [...row.map((cell, column) => cell.padStart(widthOf(column))), names[index]].join('  '),
    ),
    ...(database === undefined
      ? []
      : ['', `To replay them, open /finished on: wardroom serve --database ${inert(database)}`]),
  ].join('\n');
}
