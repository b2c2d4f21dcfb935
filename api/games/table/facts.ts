import type { Seat, Tagged } from '../rules.ts';

export type BotLevel = 'EASY' | 'MEDIUM' | 'HARD';

export type EndReason = 'PLAYED_OUT' | 'RESIGNED' | 'TIMED_OUT' | 'ABANDONED';

/** Someone who can take a seat. */
export interface Entrant {
  readonly accountId: string;
  readonly username: string;
  /** Set for house bots alone. */
  readonly botLevel: BotLevel | null;
}

export interface Result {
  readonly winner: Seat | null;
  readonly reason: EndReason;
}

export interface PlayerJoined extends Entrant {
  readonly type: 'PlayerJoined';
  readonly seat: Seat;
}

export interface PlayerLeft {
  readonly type: 'PlayerLeft';
  readonly seat: Seat;
}

export interface GameStarted {
  readonly type: 'GameStarted';
}

export interface GameEnded extends Result {
  readonly type: 'GameEnded';
}

/** What can happen at a table of any mode. */
export type TableFact = PlayerJoined | PlayerLeft | GameStarted | GameEnded;

const tableFactTypes = new Set(['PlayerJoined', 'PlayerLeft', 'GameStarted', 'GameEnded']);

export const isTableFact = (fact: Tagged): fact is TableFact => tableFactTypes.has(fact.type);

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
