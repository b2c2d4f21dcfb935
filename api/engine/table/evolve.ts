import type { Rules } from '../rules.ts';
import type { Seat, Tagged } from '../vocabulary.ts';
import {
  type GameEvent,
  isLobbyFact,
  isTableFact,
  type LobbyFact,
  type TableFact,
} from './facts.ts';
import {
  type Change,
  type Game,
  isWaiting,
  type KeptSeat,
  type Player,
  rulesOf,
  seatingOf,
} from './game.ts';
import { reconsidered } from './invitations.ts';

/** Adds one action's facts to a game. The first is the actor's doing; the rest follow from it. */
export function record(
  before: Game,
  facts: readonly Tagged[],
  at: number,
  actor: Seat | null,
): Change {
  const events = facts.map((fact, index) => ({
    version: before.version + index + 1,
    at,
    actor: index === 0 ? actor : null,
    fact,
  }));
  return { game: events.reduce(evolve, before), events };
}

export const positionAfter = (rules: Rules, position: unknown, fact: Tagged) =>
  isLobbyFact(fact) ? position : rules.evolve(position, fact);

export function evolve(game: Game, { version, at, actor, fact }: GameEvent): Game {
  if (isLobbyFact(fact))
    return { ...game, config: configAfter(game, fact), version, lastChange: at };
  const rules = rulesOf(game);
  const position = rules.evolve(game.position, fact);
  const ms = rules.clockAfter(position, fact);
  const next: Game = {
    type: game.type,
    config: game.config,
    status: game.status,
    version,
    players:
      actor === null
        ? game.players
        : game.players.map((each) => (each.seat === actor ? afterActing(each, fact, at) : each)),
    position,
    clock: ms === null ? game.clock : { deadline: at + ms, ms, since: version },
    result: game.result,
    lastChange: at,
  };
  return isTableFact(fact) ? evolveTable(next, fact, at) : next;
}

/** Each field is named, since spreading a player took a tenth of the time of a game between house bots. */
const afterActing = (player: Player, fact: Tagged, at: number): Player => ({
  accountId: player.accountId,
  username: player.username,
  botLevel: player.botLevel,
  ownerId: player.ownerId,
  seat: player.seat,
  color: player.color,
  lastAction: at,
  hasLeft: player.hasLeft,
  hasMoved: player.hasMoved || !isTableFact(fact),
});

function configAfter({ config }: Game, fact: LobbyFact): Game['config'] {
  if (fact.type === 'HostChanged') return { ...config, hostId: fact.newHostId };
  const marked = (kept: KeptSeat) =>
    kept.accountId === fact.accountId ? { ...kept, isDeclined: true } : kept;
  return { ...config, keptSeats: config.keptSeats.map(marked) };
}

function evolveTable(game: Game, fact: TableFact, at: number): Game {
  switch (fact.type) {
    case 'PlayerJoined': {
      const { seat, accountId, username, botLevel } = fact;
      // Someone who was a guest in this round is still one when they come back registered.
      const { ownerId } = game.players.find((each) => each.seat === seat) ?? fact;
      const color = seatingOf(game).colors[seat - 1];
      if (color === undefined) throw new RangeError(`This table has no seat ${seat}.`);
      const participant = { accountId, username, botLevel, ownerId };
      // Steering leaves no event, so in real time everyone counts as having moved.
      const hasMoved = rulesOf(game).realTime !== undefined;
      const player = { ...participant, seat, color, lastAction: at, hasLeft: false, hasMoved };
      const others = game.players.filter((each) => each.seat !== seat);
      const players = [...others, player].sort((a, b) => a.seat - b.seat);
      const status = isWaiting(game) ? 'INITIALIZED' : game.status;
      return { ...reconsidered(game, accountId), players, status };
    }
    case 'PlayerLeft': {
      const { seat, newHostId: hostId } = fact;
      if (!isWaiting(game)) {
        const gone = (each: Player) => (each.seat === seat ? { ...each, hasLeft: true } : each);
        return { ...game, players: game.players.map(gone) };
      }
      const players = game.players.filter((player) => player.seat !== seat);
      const config = hostId === undefined ? game.config : { ...game.config, hostId };
      return {
        ...game,
        config,
        players,
        status: players.length > 0 ? 'INITIALIZED' : 'NOT_ACTIVE',
      };
    }
    case 'GameStarted':
      return { ...game, status: 'STARTED' };
    case 'GameEnded': {
      const { winner, reason } = fact;
      const status = reason === 'TIMED_OUT' || reason === 'ABANDONED' ? 'ABORTED' : 'ENDED';
      return { ...game, status, clock: null, result: { winner, reason } };
    }
  }
}
