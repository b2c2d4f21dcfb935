import type { GameType } from '../engine/game-type.ts';
import type { Frame } from '../engine/real-time.ts';
import type { Range } from '../engine/settings.ts';
import type { BotLevel } from '../engine/table/facts.ts';
import type { Seat, Tagged } from '../engine/vocabulary.ts';
import type { GameApi } from '../schema/modes.ts';
import type { GamePlayground } from '../server/playground/tabs.ts';

/** All that the rest of the server needs of one game. */
export interface GameModule extends GameType, GameApi, GamePlayground, GameArena, GameRemote {}

/** What `wardroom arena` needs of one kind of game. */
export interface GameArena extends GameType {
  readonly arena: {
    readonly mostPlayers: number;
    /** The types of the events that count as a move. */
    readonly moveEvents: readonly string[];
    /** Those that can happen in the middle of a turn. */
    readonly sideEvents?: readonly string[];
    /** Its own settings, for a table of just these players. */
    settings?(seats: number, roundSeconds: number | undefined): object;
    readonly realTime?: {
      readonly roundSeconds: Range;
      /** By the seats that are alive. A change of heading counts as a move. */
      headings(frame: Frame): Map<Seat, string>;
      /** Whether an event ends a life, and whether a player who did nothing would end it so. */
      lifeEnded(fact: Tagged): { readonly couldBeIdle: boolean } | null;
    };
  };
}

/** A mutation's name, its input's type, and its input without `gameId`. */
export type Mutation = readonly [string, string, object];

/** What `wardroom bot` needs to play one kind of game through the API. */
export interface GameRemote extends GameType {
  readonly remote: {
    /** What to select of `Game.state`. */
    readonly state: string;
    /** From that selection to the view that the house bot decides from. */
    view(state: never, seat: Seat): Tagged;
    /** Null in real time, for an action that would change nothing. */
    mutation(action: Tagged, view: Tagged): Mutation | null;
    /** What `createGame` takes, beside the mode, for a game against the house. */
    against(level: BotLevel): object;
    readonly realTime?: {
      /** A subscription that takes `$gameId`. */
      readonly frames: string;
      /** Returns a function from each frame in turn to the view; null without a life. */
      follow(state: never, seat: Seat): (frame: Frame) => Tagged | null;
    };
  };
}
