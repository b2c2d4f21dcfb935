import { levelsOffered } from '../bot.ts';
import { Refusal, withinRange } from '../refusal.ts';
import type { Seat } from '../vocabulary.ts';
import { anyOf } from '../words.ts';
import { dropIn, dropInSeats } from './drop-in.ts';
import type { SeatRequest, TableFact } from './facts.ts';
import { type Game, isDropIn, isOver, isWaiting, playerOf, rulesOf, seatingOf } from './game.ts';
import { reconsidered } from './invitations.ts';

export const gameIsOver = () =>
  new Refusal('WRONG_PHASE', 'This game is over; ask for a rematch or start another.');

/** A round has hundreds of seats, and every view would list them. */
const LISTED_SEATS = 32;

/** The seats that this account could take now. */
export function openSeats(game: Game, accountId: string | null): Seat[] {
  if (isDropIn(game)) return dropInSeats(game, accountId, game.players).slice(0, LISTED_SEATS);
  if (!isWaiting(game) || playerOf(game, accountId)) return [];
  return freeSeats(reconsidered(game, accountId), accountId, takenSeats(game));
}

const takenSeats = (game: Game) => game.players.map((player) => player.seat);

/** A seat that is kept for the account comes first. */
function freeSeats(game: Game, accountId: string | null, taken: readonly Seat[]): Seat[] {
  const { colors, capacity } = seatingOf(game);
  const kept = game.config.keptSeats.filter(
    (each) =>
      !each.isDeclined &&
      !taken.includes(each.seat) &&
      // A house bot can have several seats in a rematch.
      (game.config.rematchOf !== null || !playerOf(game, each.accountId)),
  );
  const own = kept.filter((each) => each.accountId === accountId).map(({ seat }) => seat);
  if (game.config.rematchOf !== null) return own;
  if (taken.length + kept.length - own.length >= capacity) return [];
  const isFree = (seat: Seat) => !taken.includes(seat) && !kept.some((each) => each.seat === seat);
  return [...own, ...colors.map((_, index) => index + 1).filter(isFree)];
}

/** Seats everyone or no one, and starts the game if that fills the table. */
export function sitDown(table: Game, requests: readonly SeatRequest[]): TableFact[] | Refusal {
  const game = requests.map(({ participant }) => participant.accountId).reduce(reconsidered, table);
  if (isOver(game)) return gameIsOver();
  const terms = seatingOf(game).dropIn;
  if (terms) return dropIn(game, terms, requests);
  const taken = takenSeats(game);
  const facts: TableFact[] = [];
  for (const request of requests) {
    const seat = chooseSeat(game, request, taken);
    if (seat instanceof Refusal) return seat;
    facts.push({ type: 'PlayerJoined', seat, ...request.participant });
    taken.push(seat);
  }
  if (taken.length === seatingOf(game).capacity) facts.push({ type: 'GameStarted' });
  return facts;
}

function chooseSeat(game: Game, { participant, seat }: SeatRequest, taken: readonly Seat[]) {
  const { colors, capacity } = seatingOf(game);
  const asked = seat == null ? null : withinRange('seat', seat, 1, colors.length);
  if (asked instanceof Refusal) return asked;
  const levels = levelsOffered(game.type.bot);
  if (participant.botLevel && !levels.includes(participant.botLevel)) {
    const fault = `${rulesOf(game).title} has no ${participant.botLevel} house bot`;
    return new Refusal('BAD_INPUT', `${fault}; choose ${anyOf(levels)}.`);
  }
  if (taken.length >= capacity) {
    return new Refusal('GAME_FULL', `All ${capacity} seats are taken; choose another table.`);
  }
  if (!isWaiting(game)) {
    return new Refusal('WRONG_PHASE', 'This game has started; choose another table.');
  }
  const free = freeSeats(game, participant.accountId, taken);
  if (free[0] === undefined) {
    const whom = game.config.rematchOf === null ? 'invited players' : 'a rematch';
    return new Refusal('GAME_FULL', `The seats are kept for ${whom}; choose another table.`);
  }
  if (asked === null) return free[0];
  if (free.includes(asked)) return asked;
  return new Refusal('SEAT_TAKEN', `Seat ${asked} is taken; choose seat ${free.join(' or ')}.`);
}
