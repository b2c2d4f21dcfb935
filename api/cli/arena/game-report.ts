import type { Recording } from '../../engine/recording.ts';
import type { Change, Game, Player } from '../../engine/table/game.ts';
import { gameLine } from '../../export/game-line.ts';
import type { GameArena, Measure, Observation } from '../../games/game-module.ts';
import { itemAt } from './entrant.ts';
import type { Terms } from './terms.ts';
import type { Fixture } from './schedule.ts';
import type { Conduct, Scorecard } from './scorecard.ts';

export interface SeatReport {
  readonly conduct: Conduct;
  readonly isWinner: boolean;
  /** Higher for a better place, and equal for a shared one. */
  readonly finish: number;
  /** In the order of `measuresOf`. */
  readonly measures: readonly (Observation | null)[];
}

/** All that a series keeps of one game. */
export interface GameReport {
  readonly fixture: Fixture;
  readonly seats: readonly SeatReport[];
  /** For `--out`. */
  readonly line?: string;
}

const SCORE: Measure = {
  key: 'score',
  heading: 'Score',
  of: ({ game }, seat) => game.type.rules.finalScore?.(game.position, seat) ?? null,
};

/** A mode without measures of its own, as a plug-in is, may still end with scores. */
export const measuresOf = ({ arena }: GameArena) => arena.measures ?? [SCORE];

function finishOf({ type: { rules }, position, result }: Game, { seat, hasLeft }: Player): number {
  if (seat === result?.winner) return Infinity;
  if (hasLeft || rules.lostOnTime?.(position).includes(seat)) return -Infinity;
  return rules.finalScore?.(position, seat) ?? 0;
}

/** A game that is over, with all of its events. */
export interface PlayedGame extends Change {
  readonly scorecard: Scorecard;
  readonly recording: Recording | null;
}

/** Its players are called as in the report, and not by their accounts. */
function lineOf(whole: PlayedGame, { seated }: Fixture, { entrants }: Terms): string {
  const { game, events, recording, scorecard } = whole;
  const line = gameLine(game, events, { recording, output: scorecard.output });
  const names = seated.map((entrant) => itemAt(entrants, entrant).name);
  const players = line.players.map((each) => ({
    ...each,
    name: names[each.seat - 1] ?? each.name,
  }));
  return JSON.stringify({ ...line, players });
}

export function reportOf(
  mode: GameArena,
  terms: Terms,
  fixture: Fixture,
  whole: PlayedGame,
): GameReport {
  const { game, scorecard } = whole;
  const seats = game.players.slice(0, fixture.seated.length).map((player) => ({
    conduct: scorecard.of(player.seat),
    isWinner: player.seat === game.result?.winner,
    finish: finishOf(game, player),
    measures: measuresOf(mode).map((measure) => measure.of(whole, player.seat)),
  }));
  return terms.exports
    ? { fixture, seats, line: lineOf(whole, fixture, terms) }
    : { fixture, seats };
}
