import type { Mode } from '../game-type.ts';
import type { Seat, Tagged, Viewpoint } from '../vocabulary.ts';
import { type EndReason, type GameEvent, isLobbyFact, isTableFact, type Result } from './facts.ts';
import {
  type Change,
  type Game,
  isOver,
  isSandbox,
  type KeptSeat,
  openInvitations,
  type Player,
  playerOf,
  rulesOf,
  seatingOf,
  type Status,
  turnOf,
} from './game.ts';
import { isRated, losersOf } from './rating.ts';
import { openSeats } from './seats.ts';

export interface SeatScore {
  readonly seat: Seat;
  readonly score: number;
}

export interface ResultView {
  readonly winner: Player | null;
  readonly losers: readonly Player[];
  readonly reason: EndReason;
  readonly isDraw: boolean;
  readonly scores: readonly SeatScore[];
}

/** All that one viewer may know of a game. */
export interface GameView {
  readonly id: string;
  readonly mode: Mode;
  readonly status: Status;
  readonly version: number;
  readonly code: string | null;
  readonly isPrivate: boolean;
  readonly isSandbox: boolean;
  readonly isRated: boolean;
  readonly turnSeconds: number | null;
  readonly hostId: string;
  readonly rematchOf: string | null;
  readonly tournamentId: string | null;
  readonly tournamentRound: number | null;
  readonly seats: number;
  readonly openSeats: readonly Seat[];
  readonly invited: readonly KeptSeat[];
  readonly players: readonly Player[];
  readonly me: Player | null;
  readonly playerTurn: Player | null;
  readonly turn: number | null;
  readonly deadline: number | null;
  readonly result: ResultView | null;
  readonly lastChange: number;
  readonly state: Tagged;
  readonly fairness: { readonly commitment: string; readonly seed: string | null };
}

/** An event as one viewer may see it: the fact's allowed fields, with its version and time. */
export type EventView<Fact extends Tagged = Tagged> = Omit<GameEvent<Fact>, 'actor'>;

export interface Update {
  readonly game: GameView;
  readonly events: readonly EventView[];
}

const inSeat = (game: Game, seat: Seat | null) =>
  game.players.find((player) => player.seat === seat) ?? null;

const viewResult = (game: Game, { winner, reason }: Result): ResultView => ({
  winner: inSeat(game, winner),
  losers: losersOf(game),
  reason,
  isDraw: reason === 'PLAYED_OUT' && winner === null,
  scores: game.players.flatMap(({ seat }) => {
    const score = rulesOf(game).finalScore?.(game.position, seat);
    return score === undefined ? [] : [{ seat, score }];
  }),
});

const NO_STATE: Tagged = { type: 'NotLoaded' };

/** Without `hasBoard`, the game was read without its rows of `board`, and so has no state to show. */
export function viewGame(game: Game, accountId: string | null, hasBoard = true): GameView {
  const { config } = game;
  const rules = rulesOf(game);
  const me = playerOf(game, accountId) ?? null;
  return {
    id: config.id,
    mode: config.mode,
    status: game.status,
    version: game.version,
    code: me || config.hostId === accountId ? config.code : null,
    isPrivate: config.isPrivate,
    isSandbox: isSandbox(game),
    isRated: isRated(game),
    turnSeconds: rules.turnSeconds?.(game.position) ?? null,
    hostId: config.hostId,
    rematchOf: config.rematchOf,
    tournamentId: config.tournamentId,
    tournamentRound: config.tournamentRound,
    seats: seatingOf(game).capacity,
    openSeats: openSeats(game, accountId),
    invited: openInvitations(game),
    players: game.players,
    me,
    playerTurn: inSeat(game, rules.turn(game.position)),
    turn: turnOf(game),
    deadline: game.clock?.deadline ?? null,
    result: game.result && viewResult(game, game.result),
    lastChange: game.lastChange,
    state: hasBoard ? rules.view(game.position, me?.seat ?? null) : NO_STATE,
    fairness: { commitment: config.commitment, seed: isOver(game) ? config.seed : null },
  };
}

export function viewEvent(game: Game, event: GameEvent, viewpoint: Viewpoint): EventView {
  return { version: event.version, at: event.at, fact: viewFact(game, event.fact, viewpoint) };
}

function viewFact(game: Game, fact: Tagged, viewpoint: Viewpoint) {
  if (isLobbyFact(fact)) {
    const { type } = fact;
    return type === 'HostChanged' ? { type, seat: fact.seat } : { type, accountId: fact.accountId };
  }
  if (!isTableFact(fact)) return rulesOf(game).viewFact(fact, viewpoint);
  switch (fact.type) {
    case 'PlayerJoined':
      return { type: fact.type, seat: fact.seat, username: fact.username };
    case 'PlayerLeft':
      return { type: fact.type, seat: fact.seat };
    case 'GameStarted':
      return { type: fact.type };
    case 'GameEnded':
      return { type: fact.type, result: viewResult(game, fact) };
  }
}

export function viewChange({ game, events }: Change, accountId: string | null): Update {
  const view = viewGame(game, accountId);
  const viewpoint = view.me?.seat ?? null;
  return { game: view, events: events.map((event) => viewEvent(game, event, viewpoint)) };
}
