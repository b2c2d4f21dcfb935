import type { Seat, Tagged } from '../vocabulary.ts';

export const BOT_LEVELS = ['EASY', 'MEDIUM', 'HARD'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

export type EndReason =
  'PLAYED_OUT' | 'RESIGNED' | 'TIMED_OUT' | 'OUT_OF_MOVES' | 'OUT_OF_AMMO' | 'ABANDONED';

/** Someone who can take a seat. */
export interface Participant {
  readonly accountId: string;
  readonly username: string;
  /** Set for house bots alone. */
  readonly botLevel: BotLevel | null;
  /** The account itself if it is registered, and a bot's owner. Null for guests and house bots. */
  readonly ownerId: string | null;
}

export interface SeatRequest {
  readonly participant: Participant;
  /** The lowest free seat, unless given. */
  readonly seat?: Seat | null;
}

export interface Result {
  readonly winner: Seat | null;
  readonly reason: EndReason;
}

export interface PlayerJoined extends Participant {
  readonly type: 'PlayerJoined';
  readonly seat: Seat;
}

export interface PlayerLeft {
  readonly type: 'PlayerLeft';
  readonly seat: Seat;
  /** The account that takes over a waiting table from a host who leaves. */
  readonly newHostId?: string;
}

export interface GameStarted {
  readonly type: 'GameStarted';
}

export interface GameEnded extends Result {
  readonly type: 'GameEnded';
}

/** What a viewer learns of a turn that went by, in the modes where one can. */
export interface TurnPassed {
  readonly type: 'TurnPassed';
  readonly seat: Seat;
  readonly timedOut: boolean;
}

/** What can happen at a table of any mode. */
export type TableFact = PlayerJoined | PlayerLeft | GameStarted | GameEnded;

const tableFactTypes = new Set(['PlayerJoined', 'PlayerLeft', 'GameStarted', 'GameEnded']);

export const isTableFact = (fact: Tagged): fact is TableFact => tableFactTypes.has(fact.type);

export interface HostChanged {
  readonly type: 'HostChanged';
  readonly seat: Seat;
  readonly newHostId: string;
}

export interface InvitationDeclined {
  readonly type: 'InvitationDeclined';
  readonly accountId: string;
}

/** What changes a table and not its position. Rules are never given these. */
export type LobbyFact = HostChanged | InvitationDeclined;

export const isLobbyFact = (fact: Tagged): fact is LobbyFact =>
  fact.type === 'HostChanged' || fact.type === 'InvitationDeclined';

export const ended = (reason: EndReason, winner: Seat | null): GameEnded => ({
  type: 'GameEnded',
  reason,
  winner,
});

/** A fact with its place in a game's history. */
export interface GameEvent<Fact extends Tagged = Tagged> {
  readonly version: number;
  readonly at: number;
  /** The seat whose own action this was; null for what the table or a clock did. */
  readonly actor: Seat | null;
  readonly fact: Fact;
}
