// The object that `--json` prints. It holds no times, so that the same games give the same object.
import type { Measure } from '../../games/game-module.ts';
import { strengths } from '../../tournaments/rules/strength/strength.ts';
import type { Game, Outcome } from '../../tournaments/rules/tournament.ts';
import { eloDifference } from '../statistics/elo.ts';
import { wilsonInterval } from '../statistics/intervals.ts';
import { type Hypotheses, sprt } from '../statistics/sprt.ts';
import { itemAt } from './entrant.ts';
import type { Matchup, PlayerTally, Tally } from './tally.ts';

export interface ResultOptions {
  readonly seed: string;
  readonly sprt?: Hypotheses | undefined;
  readonly out?: string | undefined;
}

/** A forfeit counts as the loss that it is, or a bot that crashes when it is behind would look strong. */
function gamesIn({ players, wins, draws, losses }: Matchup): Game[] {
  const [first, second] = [String(players[0]), String(players[1])];
  const repeated = (outcome: Outcome, count: number) =>
    Array<Game>(count).fill({ first, second, outcome });
  return repeated('FIRST_WON', wins).concat(
    repeated('DRAWN', draws),
    repeated('SECOND_WON', losses),
  );
}

function figuresOf(player: PlayerTally, measures: readonly Measure[]) {
  const { entrant, games, wins, moves, timeouts, refusals, crashes } = player;
  const measured = measures.map(({ key }, index) => {
    const { count, ...estimate } = itemAt(player.measures, index).estimate();
    return [key, { ...estimate, games: count }] as const;
  });
  return {
    name: entrant.name,
    games,
    wins,
    winRate: wins / (games || 1),
    interval: wilsonInterval(wins, games),
    meanMoves: moves / (games || 1),
    timeouts,
    refusedMoves: refusals,
    crashes,
    measures: Object.fromEntries(measured),
  };
}

function matchupResult({ players, wins, draws, losses, pairScores }: Matchup) {
  const difference = eloDifference(pairScores);
  const interval = difference && ([difference.low, difference.high] as const);
  return { players, wins, draws, losses, pairScores, elo: difference?.elo ?? null, interval };
}

export const sprtOf = ({ matchups }: Tally, hypotheses: Hypotheses) =>
  sprt(matchups[0]?.pairScores ?? [], hypotheses);

export function resultsOf(tally: Tally, measures: readonly Measure[], options: ResultOptions) {
  const { games, players, matchups } = tally;
  const fitted = strengths(matchups.flatMap(gamesIn));
  return {
    games,
    seed: options.seed,
    players: players.map((player, index) => ({
      ...figuresOf(player, measures),
      strength: fitted.get(String(index)) ?? null,
      ...(options.out === undefined ? {} : { lostGames: player.lostGames }),
    })),
    matchups: matchups.map(matchupResult),
    ...(options.sprt && { sprt: sprtOf(tally, options.sprt) }),
  };
}

export type Results = ReturnType<typeof resultsOf>;
