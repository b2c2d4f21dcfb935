import { Refusal } from '../refusal.ts';
import type { Moment, Seat, Tagged } from '../rules.ts';
import { ended } from './facts.ts';
import { type Game, isOver, isWaiting, playerOf, rulesOf, seatingOf } from './game.ts';
import { gameIsOver, type SeatRequest, sitDown } from './seats.ts';

export type Decision = readonly Tagged[] | Refusal;

const notSeated = () =>
  new Refusal('FORBIDDEN', 'You have no seat in this game; spectators can only watch.');

const notHost = (deed: string) =>
  new Refusal('FORBIDDEN', `Only the host can ${deed}; ask them, or open your own table.`);

export function join(game: Game, request: SeatRequest): Decision {
  return playerOf(game, request.entrant.accountId) ? [] : sitDown(game, [request]);
}

export function addHouseBot(game: Game, accountId: string, request: SeatRequest): Decision {
  if (game.charter.hostId !== accountId) return notHost('add a house bot');
  return sitDown(game, [request]);
}

export function start(game: Game, accountId: string): Decision {
  if (game.charter.hostId !== accountId) return notHost('start the game');
  if (isOver(game)) return gameIsOver();
  if (!isWaiting(game)) return new Refusal('WRONG_PHASE', 'This game has already started.');
  const { quorum } = seatingOf(game);
  if (game.players.length < quorum) {
    const needs = `${rulesOf(game).title} needs ${quorum} players`;
    return new Refusal('WRONG_PHASE', `${needs}; wait for another, or add a house bot.`);
  }
  return [{ type: 'GameStarted' }];
}

export function leave(game: Game, accountId: string, moment: Moment): Decision {
  const player = playerOf(game, accountId);
  const closesTable = isWaiting(game) && game.charter.hostId === accountId;
  if (!player) return closesTable ? [ended('ABANDONED', null)] : notSeated();
  if (isOver(game)) return gameIsOver();
  const left = { type: 'PlayerLeft', seat: player.seat };
  if (isWaiting(game)) return closesTable ? [left, ended('ABANDONED', null)] : [left];
  return [left, ...rulesOf(game).leave(game.position, player.seat, moment)];
}

export function play(game: Game, seat: Seat | null, action: Tagged, moment: Moment): Decision {
  const rules = rulesOf(game);
  if (seat === null) return notSeated();
  if (!rules.accepts(action)) {
    return new Refusal('WRONG_MODE', `This is a game of ${rules.title}, which has no such move.`);
  }
  if (isOver(game)) return gameIsOver();
  if (isWaiting(game)) {
    return new Refusal(
      'WRONG_PHASE',
      'The game has not started; wait for another player, or add a house bot.',
    );
  }
  return rules.decide(game.position, seat, action, moment);
}

export function timeOut(game: Game, moment: Moment): Decision {
  return isWaiting(game)
    ? [ended('ABANDONED', null)]
    : rulesOf(game).timeOut(game.position, moment);
}

/** The seat that a rematch keeps for this account; null for a host who only watched. */
export function rematchSeat(game: Game, accountId: string): Seat | null | Refusal {
  const player = playerOf(game, accountId);
  if (!player && game.charter.hostId !== accountId) return notSeated();
  if (!isOver(game)) {
    return new Refusal('WRONG_PHASE', 'This game is not over; finish it or leave it first.');
  }
  if (game.players.length < seatingOf(game).quorum) {
    return new Refusal('WRONG_PHASE', 'This game never started; open a new table.');
  }
  return player?.seat ?? null;
}
