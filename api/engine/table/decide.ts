import { Refusal } from '../refusal.ts';
import type { MoveContext, Rules } from '../rules.ts';
import type { Seat, Tagged } from '../vocabulary.ts';
import { ended, type PlayerLeft, type SeatRequest } from './facts.ts';
import {
  type Game,
  isOpen,
  isOver,
  isWaiting,
  neverStarted,
  playerOf,
  rulesOf,
  seatingOf,
} from './game.ts';
import { afterLeaving } from './invitations.ts';
import { gameIsOver, sitDown } from './seats.ts';

export type Decision = readonly Tagged[] | Refusal;

const notSeated = () =>
  new Refusal('FORBIDDEN', 'You have no seat in this game; spectators can only watch.');

const hasLeft = (game: Game) =>
  new Refusal(
    'FORBIDDEN',
    isOpen(game)
      ? 'You have left this round; join it again to play.'
      : 'You have left this game, and can only watch the rest of it.',
  );

const notHost = (deed: string) =>
  new Refusal('FORBIDDEN', `Only the host can ${deed}; ask them, or open your own table.`);

/** Whether joining would change nothing. Someone who has left a round can come back. */
export function hasSeat(game: Game, accountId: string): boolean {
  const player = playerOf(game, accountId);
  return player !== undefined && !(player.hasLeft && isOpen(game));
}

export function addHouseBot(game: Game, accountId: string, request: SeatRequest): Decision {
  if (game.config.hostId !== accountId) return notHost('add a house bot');
  return sitDown(game, [request]);
}

export function start(game: Game, accountId: string): Decision {
  if (game.config.hostId !== accountId) return notHost('start the game');
  if (isOver(game)) return gameIsOver();
  if (!isWaiting(game)) return new Refusal('WRONG_PHASE', 'This game has already started.');
  const { quorum } = seatingOf(game);
  if (game.players.length < quorum) {
    const needs = `${rulesOf(game).title} needs ${quorum} players`;
    return new Refusal('WRONG_PHASE', `${needs}; wait for another, or add a house bot.`);
  }
  return [{ type: 'GameStarted' }];
}

export function leave(game: Game, accountId: string, context: MoveContext): Decision {
  const player = playerOf(game, accountId);
  const hostsTheWait = isWaiting(game) && game.config.hostId === accountId;
  if (!player) {
    const isUnused = isOpen(game) && game.players.every((each) => each.botLevel ?? each.hasLeft);
    const mayClose = hostsTheWait || (isUnused && game.config.hostId === accountId);
    return mayClose ? [ended('ABANDONED', null)] : notSeated();
  }
  if (isOver(game)) return gameIsOver();
  if (player.hasLeft) return hasLeft(game);
  const left: PlayerLeft = { type: 'PlayerLeft', seat: player.seat };
  if (!isWaiting(game)) return [left, ...rulesOf(game).leave(game.position, player.seat, context)];
  if (!hostsTheWait) return [left, ...afterLeaving(game, accountId)];
  const heir = game.players.find((other) => other !== player && !other.botLevel);
  if (!heir) return [left, ended('ABANDONED', null)];
  const handedOver: PlayerLeft = { ...left, newHostId: heir.accountId };
  return [handedOver, ...afterLeaving(game, accountId)];
}

const isGiven = (value: unknown) => value != null && !(Array.isArray(value) && value.length === 0);

function refuseOtherModes({ title, actions }: Rules, action: Tagged): Refusal | null {
  const taken = actions[action.type];
  if (!taken) {
    return new Refusal('WRONG_MODE', `This is a game of ${title}, which has no such move.`);
  }
  for (const name in action) {
    if (name === 'type' || !isGiven(action[name as 'type']) || taken.includes(name)) continue;
    return new Refusal('WRONG_MODE', `${title} has no use for \`${name}\`; leave it out.`);
  }
  return null;
}

export function play(
  game: Game,
  seat: Seat | null,
  action: Tagged,
  context: MoveContext,
): Decision {
  const rules = rulesOf(game);
  if (seat === null) return notSeated();
  const foreign = refuseOtherModes(rules, action);
  if (foreign) return foreign;
  if (isOver(game)) return gameIsOver();
  if (game.players.some((player) => player.seat === seat && player.hasLeft)) return hasLeft(game);
  if (isWaiting(game)) {
    return new Refusal(
      'WRONG_PHASE',
      'The game has not started; wait for another player, or add a house bot.',
    );
  }
  return rules.decide(game.position, seat, action, context);
}

export function timeOut(game: Game, context: MoveContext): Decision {
  return isWaiting(game)
    ? [ended('ABANDONED', null)]
    : rulesOf(game).timeOut(game.position, context);
}

/** The seat that a rematch keeps for this account; null for a host who only watched. */
export function rematchSeat(game: Game, accountId: string): Seat | null | Refusal {
  const player = playerOf(game, accountId);
  if (!player && game.config.hostId !== accountId) return notSeated();
  if (!isOver(game)) {
    return new Refusal('WRONG_PHASE', 'This game is not over; finish it or leave it first.');
  }
  if (neverStarted(game)) {
    return new Refusal('WRONG_PHASE', 'This game was called off; open a new table.');
  }
  return player?.seat ?? null;
}
