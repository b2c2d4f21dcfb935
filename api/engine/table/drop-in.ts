// Seating at a round that starts at once. A seat stays its player's, who may leave and come back.
import { Refusal, withinRange } from '../refusal.ts';
import type { DropIn } from '../rules.ts';
import type { Seat } from '../vocabulary.ts';
import { anyOf } from '../words.ts';
import type { Participant, PlayerJoined, SeatRequest, TableFact } from './facts.ts';
import { type Game, isOver, isWaiting, type Player, rulesOf } from './game.ts';

type Sitter = Pick<Player, 'seat' | 'accountId' | 'username' | 'botLevel' | 'hasLeft'>;

const SUGGESTED_SEATS = 3;

/** Quick play passes over a round with less than this left, unless that is half of it. */
const WORTH_JOINING_MS = 30_000;

export const hasTimeLeft = ({ clock }: Game, now: number) =>
  clock !== null && clock.deadline - now >= Math.min(WORTH_JOINING_MS, clock.ms / 2);

const seatingOf = (game: Game) => rulesOf(game).seating(game.config.settings);

const houseAmong = (sitters: readonly Sitter[]) => sitters.filter((each) => each.botLevel).length;

/** The seats that a person could take, the first choice first. */
export function dropInSeats(game: Game, accountId: string | null, sitters: readonly Sitter[]) {
  const own = sitters.find((each) => each.accountId === accountId);
  const present = sitters.filter(({ botLevel, hasLeft }) => !botLevel && !hasLeft);
  if (isOver(game) || present.length >= seatingOf(game).capacity) return [];
  if (own) return own.hasLeft ? [own.seat] : [];
  return unusedSeats(game, accountId, sitters);
}

/** A tournament's round seats only the two who were paired. */
const isClosed = (game: Game) => game.config.tournamentId !== null && !isWaiting(game);

/** Those kept for this account; or else those kept for nobody; or else any that is not claimed yet. */
function unusedSeats(game: Game, accountId: string | null, sitters: readonly Sitter[]): Seat[] {
  if (isClosed(game)) return [];
  const used = new Set(sitters.map(({ seat }) => seat));
  const keepers = new Map(
    game.config.keptSeats
      .filter((kept) => !kept.isDeclined)
      .map((kept) => [kept.seat, kept.accountId]),
  );
  const unused = seatingOf(game)
    .colors.map((_, index) => index + 1)
    .filter((seat) => !used.has(seat));
  const choices = [
    unused.filter((seat) => keepers.get(seat) === accountId),
    unused.filter((seat) => !keepers.has(seat)),
  ];
  return choices.find((seats) => seats.length > 0) ?? unused;
}

/** Seats everyone or no one, and starts a new round. */
export function dropIn(game: Game, terms: DropIn, requests: readonly SeatRequest[]) {
  const sitters: Sitter[] = [...game.players];
  const facts: TableFact[] = [];
  for (const request of requests) {
    const seat = chooseSeat(game, terms, request, sitters);
    if (seat instanceof Refusal) return seat;
    const username = nameFor(request.participant, sitters);
    const joined: PlayerJoined = { type: 'PlayerJoined', seat, ...request.participant, username };
    facts.push(joined);
    sitters.push({ ...joined, hasLeft: false });
  }
  if (isWaiting(game)) facts.push({ type: 'GameStarted' });
  return facts;
}

/** House bots are numbered, to tell so many apart. Someone who comes back has their name again. */
const nameFor = ({ accountId, username, botLevel }: Participant, sitters: readonly Sitter[]) =>
  botLevel
    ? `${username} ${houseAmong(sitters) + 1}`
    : (sitters.find((each) => each.accountId === accountId)?.username ?? username);

function chooseSeat(game: Game, terms: DropIn, request: SeatRequest, sitters: readonly Sitter[]) {
  const { participant, seat } = request;
  const { colors, capacity } = seatingOf(game);
  const asked = seat == null ? null : withinRange('seat', seat, 1, colors.length);
  if (asked instanceof Refusal) return asked;
  if (participant.botLevel && houseAmong(sitters) >= terms.mostHouse) {
    const limit = `A round has at most ${terms.mostHouse} house bots`;
    return new Refusal('GAME_FULL', `${limit}; ask for fewer.`);
  }
  const free = participant.botLevel
    ? unusedSeats(game, participant.accountId, sitters)
    : dropInSeats(game, participant.accountId, sitters);
  if (free[0] === undefined && isClosed(game)) {
    return new Refusal('GAME_FULL', 'This round is a game of a tournament; you can only watch it.');
  }
  if (free[0] === undefined) {
    const fault =
      new Set(sitters.map((each) => each.seat)).size < colors.length
        ? `This round has ${capacity} players`
        : `All ${colors.length} seats of this round have been used`;
    return new Refusal('GAME_FULL', `${fault}; choose another.`);
  }
  if (asked === null) return free[0];
  if (free.includes(asked)) return asked;
  const others = anyOf(free.slice(0, SUGGESTED_SEATS).map(String));
  return new Refusal('SEAT_TAKEN', `Seat ${asked} is not open to you; choose seat ${others}.`);
}
