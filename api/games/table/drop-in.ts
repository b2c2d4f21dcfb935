// Seating at a round that starts at once. A seat stays its player's, who may leave and come back.
import { Refusal, withinRange } from '../refusal.ts';
import type { DropIn, Seat } from '../rules.ts';
import { anyOf } from '../words.ts';
import type { Entrant, PlayerJoined, TableFact } from './facts.ts';
import { type Game, isOver, isWaiting, type Player, rulesOf } from './game.ts';
import type { SeatRequest } from './seats.ts';

type Sitter = Pick<Player, 'seat' | 'accountId' | 'username' | 'botLevel' | 'hasLeft'>;

const SUGGESTED_SEATS = 3;

/** Quick play passes over a round with less than this left, unless that is half of it. */
const WORTH_JOINING_MS = 30_000;

export const hasTimeLeft = ({ clock }: Game, now: number) =>
  clock !== null && clock.deadline - now >= Math.min(WORTH_JOINING_MS, clock.ms / 2);

const seatingOf = (game: Game) => rulesOf(game).seating(game.charter.settings);

const houseAmong = (sitters: readonly Sitter[]) => sitters.filter((each) => each.botLevel).length;

/** The seats that a person could take. There is one for each place that the round has left. */
export function dropInSeats(game: Game, accountId: string | null, sitters: readonly Sitter[]) {
  const own = sitters.find((each) => each.accountId === accountId);
  const present = sitters.filter(({ botLevel, hasLeft }) => !botLevel && !hasLeft);
  const room = seatingOf(game).capacity - present.length;
  if (isOver(game) || room <= 0 || own?.hasLeft === false) return [];
  const kept = own ?? game.charter.keptSeats.find((each) => each.accountId === accountId);
  return kept ? [kept.seat] : unusedSeats(game, sitters, room);
}

function unusedSeats(game: Game, sitters: readonly Sitter[], most: number): Seat[] {
  const used = new Set([...sitters, ...game.charter.keptSeats].map(({ seat }) => seat));
  const last = seatingOf(game).colors.length;
  const seats = [];
  for (let seat = 1; seat <= last && seats.length < most; seat++) {
    if (!used.has(seat)) seats.push(seat);
  }
  return seats;
}

/** Seats everyone or no one, and starts a new round. */
export function dropIn(game: Game, terms: DropIn, requests: readonly SeatRequest[]) {
  const sitters: Sitter[] = [...game.players];
  const facts: TableFact[] = [];
  for (const request of requests) {
    const seat = chooseSeat(game, terms, request, sitters);
    if (seat instanceof Refusal) return seat;
    const { accountId, botLevel } = request.entrant;
    const username = nameFor(request.entrant, sitters);
    const joined: PlayerJoined = { type: 'PlayerJoined', seat, accountId, username, botLevel };
    facts.push(joined);
    sitters.push({ ...joined, hasLeft: false });
  }
  if (isWaiting(game)) facts.push({ type: 'GameStarted' });
  return facts;
}

/** House bots are numbered, to tell so many apart. Someone who comes back has their name again. */
const nameFor = ({ accountId, username, botLevel }: Entrant, sitters: readonly Sitter[]) =>
  botLevel
    ? `${username} ${houseAmong(sitters) + 1}`
    : (sitters.find((each) => each.accountId === accountId)?.username ?? username);

function chooseSeat(game: Game, terms: DropIn, request: SeatRequest, sitters: readonly Sitter[]) {
  const { entrant, seat } = request;
  const { colors, capacity } = seatingOf(game);
  const asked = seat == null ? null : withinRange('seat', seat, 1, colors.length);
  if (asked instanceof Refusal) return asked;
  if (entrant.botLevel && houseAmong(sitters) >= terms.mostHouse) {
    const limit = `A round has at most ${terms.mostHouse} house bots`;
    return new Refusal('GAME_FULL', `${limit}; ask for fewer.`);
  }
  const free = entrant.botLevel
    ? houseSeats(game, entrant, sitters)
    : dropInSeats(game, entrant.accountId, sitters);
  if (free[0] === undefined) {
    const fault =
      unusedSeats(game, sitters, 1).length > 0
        ? `This round has ${capacity} players`
        : `All ${colors.length} seats of this round have been used`;
    return new Refusal('GAME_FULL', `${fault}; choose another.`);
  }
  if (asked === null) return free[0];
  if (free.includes(asked)) return asked;
  const others = anyOf(free.slice(0, SUGGESTED_SEATS).map(String));
  return new Refusal('SEAT_TAKEN', `Seat ${asked} is not open to you; choose seat ${others}.`);
}

function houseSeats(game: Game, { accountId }: Entrant, sitters: readonly Sitter[]): Seat[] {
  const kept = game.charter.keptSeats
    .filter((each) => each.accountId === accountId)
    .map(({ seat }) => seat)
    .filter((seat) => !sitters.some((each) => each.seat === seat));
  return [...kept, ...unusedSeats(game, sitters, seatingOf(game).capacity)];
}
