import { Sample } from '../statistics/sample.ts';
import { type Entrant, itemAt } from './entrant.ts';
import type { GameReport, SeatReport } from './game-report.ts';
import { type Conduct, noConduct } from './scorecard.ts';

const NAMED_LOSSES = 5;

export interface PlayerTally extends Conduct {
  readonly entrant: Entrant;
  games: number;
  wins: number;
  readonly measures: readonly Sample[];
  /** The numbers of the first few games that it lost. */
  readonly lostGames: number[];
}

/** Two players' games at one table, as the first saw them. To finish ahead of the other is a win. */
export interface Matchup {
  readonly players: readonly [number, number];
  wins: number;
  draws: number;
  losses: number;
  /** By the half points that the first took from each whole pair. */
  readonly pairScores: number[];
  /** Those of the pair that is being played. */
  halfPoints: number;
}

/** Adds up a series. It must be given the games in their order. */
export class Tally {
  games = 0;
  readonly players: readonly PlayerTally[];
  readonly #matchups = new Map<number, Matchup>();

  constructor(entrants: readonly Entrant[], measures: number) {
    this.players = entrants.map((entrant) => ({
      ...noConduct(),
      entrant,
      games: 0,
      wins: 0,
      measures: Array.from({ length: measures }, () => new Sample()),
      lostGames: [],
    }));
  }

  get matchups(): Matchup[] {
    return [...this.#matchups.values()];
  }

  add(report: GameReport): void {
    const { seated } = report.fixture;
    const best = Math.max(...report.seats.map(({ finish }) => finish));
    this.games++;
    seated.forEach((player, index) => {
      const seat = itemAt(report.seats, index);
      this.#addSeat(itemAt(this.players, player), seat, seat.finish < best);
      seated.forEach((other, otherIndex) => {
        const { finish } = itemAt(report.seats, otherIndex);
        const halfPoints = Number(seat.finish >= finish) + Number(seat.finish > finish);
        if (player < other) this.#addMeeting([player, other], halfPoints, report);
      });
    });
  }

  #addSeat(player: PlayerTally, { conduct, isWinner, measures }: SeatReport, hasLost: boolean) {
    player.games++;
    player.wins += Number(isWinner);
    player.moves += conduct.moves;
    player.movingMs += conduct.movingMs;
    player.timeouts += conduct.timeouts;
    player.refusals += conduct.refusals;
    player.crashes += conduct.crashes;
    // A crash explains more than any lapse that follows it.
    const isWorst = conduct.crashes > 0 || player.crashes === 0;
    if (conduct.details.length > 0 && isWorst) player.details = conduct.details;
    measures.forEach((value, index) => {
      if (value !== null) player.measures[index]?.add(value);
    });
    if (hasLost && player.lostGames.length < NAMED_LOSSES) player.lostGames.push(this.games);
  }

  #addMeeting(players: Matchup['players'], halfPoints: number, { fixture }: GameReport): void {
    const key = players[0] * this.players.length + players[1];
    let matchup = this.#matchups.get(key);
    if (!matchup) {
      const pairScores = Array<number>(2 * fixture.seated.length + 1).fill(0);
      matchup = { players, wins: 0, draws: 0, losses: 0, pairScores, halfPoints: 0 };
      this.#matchups.set(key, matchup);
    }
    matchup[itemAt(['losses', 'draws', 'wins'] as const, halfPoints)]++;
    matchup.halfPoints += halfPoints;
    if (!fixture.endsPair) return;
    matchup.pairScores[matchup.halfPoints] = itemAt(matchup.pairScores, matchup.halfPoints) + 1;
    matchup.halfPoints = 0;
  }
}
