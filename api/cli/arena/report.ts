// The report that is printed for people.
import { inert } from '../../engine/refusal.ts';
import { allOf } from '../../engine/words.ts';
import type { GameArena } from '../../games/game-module.ts';
import { commandLine } from '../command-line.ts';
import { scoreFor } from '../statistics/elo.ts';
import type { SprtState } from '../statistics/sprt.ts';
import { itemAt } from './entrant.ts';
import { measuresOf } from './game-report.ts';
import { type ResultOptions, type Results, resultsOf } from './results.ts';
import type { Format } from './schedule.ts';
import type { PlayerTally, Tally } from './tally.ts';
import { textTable } from './text-table.ts';

export interface ReportOptions extends ResultOptions {
  readonly mode: GameArena;
  readonly format: Format;
  readonly keepGoing?: boolean | undefined;
  readonly database?: string | undefined;
  /** The plug-ins, as they were typed. */
  readonly game?: readonly string[] | undefined;
}

type PlayerResult = Results['players'][number];
type Column = readonly [heading: string, cell: (player: PlayerResult, index: number) => string];

const NONE = '–';

const percent = (share: number) => (100 * share).toFixed(1);

const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${count} ${count === 1 ? noun : plural}`;

function signed(elo: number): string {
  const size = Number.isFinite(elo) ? Math.round(Math.abs(elo)) : '∞';
  return size === 0 ? '0' : `${elo < 0 ? '-' : '+'}${size}`;
}

const eloRange = (low: number, high: number) => `${signed(low)} to ${signed(high)}`;

const nameOf = ({ players }: Results, index: number) => inert(itemAt(players, index).name);

function playerTable(results: Results, columns: readonly Column[], order = results.players.keys()) {
  const rowOf = (index: number) => [
    ...columns.map(([, cell]) => cell(itemAt(results.players, index), index)),
    nameOf(results, index),
  ];
  return textTable([
    [...columns.map(([heading]) => heading), 'Player'],
    ...Array.from(order, rowOf),
  ]);
}

function winsTable(results: Results, tally: Tally, { format, keepGoing }: ReportOptions): string {
  const timeOf = ({ moves, movingMs }: PlayerTally) =>
    movingMs > 0 ? `${(movingMs / moves).toFixed(2)} ms` : NONE;
  const games: Column = ['Games', (player) => String(player.games)];
  const crashes: Column = ['Crashes', (player) => String(player.crashes)];
  return playerTable(results, [
    ...(format === 'ONE_TABLE' ? [] : [games]),
    ['Wins', ({ wins }) => String(wins)],
    ['Win rate', ({ winRate }) => `${percent(winRate)}%`],
    ['95% interval', ({ interval }) => `${interval.map(percent).join('–')}%`],
    ['Moves a game', ({ meanMoves }) => meanMoves.toFixed(1)],
    ['Time a move', (_, index) => timeOf(itemAt(tally.players, index))],
    ['Timeouts', ({ timeouts }) => String(timeouts)],
    ['Refused', ({ refusedMoves }) => String(refusedMoves)],
    ...(keepGoing ? [crashes] : []),
  ]);
}

function measuresTable(results: Results, mode: GameArena): string | null {
  const columns = measuresOf(mode)
    .filter(({ key }) => results.players.some(({ measures }) => measures[key]?.games))
    .map(({ key, heading, isShare }): Column => {
      const shown = (value: number) =>
        isShare ? `${(100 * value).toFixed(2)}%` : value.toFixed(2);
      const cell = ({ measures }: PlayerResult) => {
        const { mean = null, interval, isLowerBound } = measures[key] ?? {};
        if (mean === null) return NONE;
        if (isLowerBound) return `over ${shown(mean)}`;
        return interval ? `${shown(mean)} ± ${shown(interval[1] - mean)}` : shown(mean);
      };
      return [heading, cell];
    });
  return columns.length > 0 ? playerTable(results, columns) : null;
}

/** The strongest first. A cell is the share of the points that its row took from its column. */
function crossTable(results: Results): string {
  const { players, matchups } = results;
  const eloOf = (index: number) => players[index]?.strength?.elo ?? -Infinity;
  const order = [...players.keys()].sort((a, b) => eloOf(b) - eloOf(a));
  const shares = new Map<string, number>();
  for (const { players: pair, wins, draws, losses } of matchups) {
    const share = (wins + draws / 2) / (wins + draws + losses);
    shares.set(pair.join(), share).set(pair.toReversed().join(), 1 - share);
  }
  const against = (other: number, rank: number): Column => [
    `v ${rank + 1}`,
    (_, index) => {
      const share = shares.get([index, other].join());
      return share === undefined ? NONE : `${Math.round(100 * share)}%`;
    },
  ];
  const columns: Column[] = [
    ['Rank', (_, index) => String(order.indexOf(index) + 1)],
    ['Elo', ({ strength }) => (strength ? signed(strength.elo) : NONE)],
    ['95% interval', ({ strength }) => (strength ? eloRange(strength.low, strength.high) : NONE)],
    ...order.map(against),
  ];
  return playerTable(results, columns, order.values());
}

function comparison(results: Results, matchup: Results['matchups'][number]): string[] {
  const { players, elo, interval } = matchup;
  if (elo === null || !interval) return [];
  const [first, second] = [nameOf(results, players[0]), nameOf(results, players[1])];
  const [low, high] = interval;
  let finding = 'These games do not tell which is stronger';
  if (low > 0 || high < 0) finding = `The ${low > 0 ? 'first' : 'second'} is stronger`;
  const difference = `${signed(elo)} Elo, 95% interval ${eloRange(low, high)}`;
  return [`"${first}" against "${second}": ${difference}. ${finding}.`];
}

function verdictOf({ elo0, elo1, llr, bounds, verdict }: SprtState): string {
  const lead = (elo: number) => `${elo} Elo (${percent(scoreFor(elo))}% of the points)`;
  const findings = {
    H1: `H1. The first player leads by more than ${lead(elo0)}`,
    H0: `H0. The first player leads by less than ${lead(elo1)}`,
  };
  const finding = verdict ? findings[verdict] : 'no verdict yet. Give more --games';
  return `SPRT ${elo0},${elo1}: ${finding}. LLR ${llr.toFixed(2)}, bounds ±${bounds[1].toFixed(2)}.`;
}

/** Those of the programs, whose authors want to know; without one, those of the house. */
function lostGames({ players }: Tally, file: string): string[] {
  const programs = players.filter(({ entrant }) => entrant.kind !== 'house');
  return (programs.length > 0 ? programs : players)
    .filter((player) => player.lostGames.length > 0)
    .map(({ entrant, lostGames: lines }) => {
      const which = `${lines.length === 1 ? 'line' : 'lines'} ${allOf(lines.map(String))}`;
      return `Some games that "${inert(entrant.name)}" lost: ${which} of ${inert(file)}`;
    });
}

function replayAdvice(tally: Tally, { out, database, game = [] }: ReportOptions): string[] {
  const plugins = game.flatMap((file) => ['--game', file]);
  const command = (...words: string[]) => inert(commandLine(...words, ...plugins));
  return [
    ...(out === undefined
      ? []
      : [...lostGames(tally, out), `To watch them: ${command('replay', out)}`]),
    ...(database === undefined
      ? []
      : [`To replay them, open /finished on: ${command('serve', '--database', database)}`]),
  ];
}

export function reportOn(tally: Tally, options: ReportOptions): string {
  const { mode, seed, format } = options;
  const results = resultsOf(tally, measuresOf(mode), options);
  const { games, players, matchups, sprt } = results;
  const undecided = players.reduce((left, { wins }) => left - wins, games);
  const drawn = undecided > 0 ? `, ${undecided} with no winner` : '';
  const compared = format === 'GAUNTLET' || players.length === 2 ? matchups : [];
  return [
    `${counted(games, 'game')} of ${mode.rules.title}${drawn}, with seed ${inert(seed)}`,
    winsTable(results, tally, options),
    measuresTable(results, mode),
    players.length > 2 && crossTable(results),
    [
      ...compared.flatMap((each) => comparison(results, each)),
      ...(sprt ? [verdictOf(sprt)] : []),
    ].join('\n'),
    replayAdvice(tally, options).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** One for each program that had a timeout, a refused move or a crash. */
export const warningsOn = ({ players }: Tally) =>
  players
    .filter(
      (each) => each.entrant.kind !== 'house' && each.timeouts + each.refusals + each.crashes > 0,
    )
    .map(({ entrant, timeouts, refusals, crashes, details }) => {
      const lapses = [
        ...(crashes > 0 ? [counted(crashes, 'crash', 'crashes')] : []),
        counted(timeouts, 'timeout'),
        counted(refusals, 'refused move'),
      ];
      return [`"${inert(entrant.name)}" had ${allOf(lapses)}.`, ...details].join('\n');
    });
