import type { Rng } from '../engine/chance.ts';
import type { GameType } from '../engine/game-type.ts';
import type { LegalMove } from '../engine/notation.ts';
import type { Frame } from '../engine/real-time.ts';
import type { Range } from '../engine/settings.ts';
import type { BotLevel } from '../engine/table/facts.ts';
import type { Change } from '../engine/table/game.ts';
import type { Seat, Tagged } from '../engine/vocabulary.ts';
import type { GameApi } from '../schema/modes.ts';
import type { GamePlayground } from '../server/playground/tabs.ts';

/** All that the rest of the server needs of one game. */
export interface GameModule extends GameType, GameApi, GamePlayground, GameArena, GameRemote {}

/** A value, or a bound that it would have passed if the game had gone on. */
export type Observation = number | { readonly above: number };

/** A number that says how well one player did in one game, more finely than who won. */
export interface Measure {
  /** Its name in JSON. */
  readonly key: string;
  readonly heading: string;
  /** Whether it runs from 0 to 1, and is shown in percent. */
  readonly isShare?: boolean;
  /** From a game that is over, with all of its events. Null if that game does not tell. */
  of(whole: Change, seat: Seat): Observation | null;
}

/** What `wardroom arena` needs of one kind of game. */
export interface GameArena extends GameType {
  readonly arena: {
    readonly mostPlayers: number;
    /** The types of the events that count as a move. */
    readonly moveEvents: readonly string[];
    /** Those that can happen in the middle of a turn. */
    readonly sideEvents?: readonly string[];
    readonly measures?: readonly Measure[];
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

/** What `wardroom bot` needs to play one kind of game through the API. */
export interface GameRemote extends GameType {
  readonly remote: (TurnBasedRemote | RealTimeRemote) & {
    /** What `createGame` takes, beside the mode, for a game against the house. */
    against(level: BotLevel): object;
  };
}

/** A game that waits for the caller, as the API gives it. */
export interface RemoteTurn {
  readonly view: unknown;
  readonly legalMoves: readonly LegalMove[];
  readonly me: { readonly seat: Seat };
  readonly players: readonly { readonly seat: Seat }[];
}

export interface TurnBasedRemote {
  /** More to select of `Game`, which `choose` then finds in its turn. */
  readonly selection?: string;
  /** What a house bot of this level would send to `play`. */
  choose(turn: RemoteTurn, level: BotLevel, rng: Rng): LegalMove | Promise<LegalMove>;
}

/** A bot that acts on every tick follows the frames, and must learn when each action takes effect. */
export interface RealTimeRemote {
  /** A subscription that takes `$gameId`. */
  readonly frames: string;
  /** From `Game.view` to a function from each frame in turn to the bot's view; null without a life. */
  follow(view: unknown, seat: Seat): (frame: Frame) => Tagged | null;
  /** A subscription that takes `$gameId`, for what of `game { state }` the frames do not tell. */
  readonly states: string;
  /** What its notation takes, from a `Game.view`, the latest state and the bot's view. */
  live(view: unknown, state: unknown, sight: Tagged): { live: Tagged; tickMs: number };
  /** A mutation that takes `$gameId`, and answers with `tick`. */
  readonly act: string;
  /** Its other variables; null for an action that would change nothing. */
  variables(action: Tagged, view: Tagged): object | null;
}
