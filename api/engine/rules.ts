import type { Chance } from './chance.ts';
import type { RealTime } from './real-time.ts';
import type { Refusal } from './refusal.ts';
import type { BotLevel, GameEnded, GameStarted, PlayerLeft, TableFact } from './table/facts.ts';
import type { Seat, Tagged, Viewpoint } from './vocabulary.ts';

/** The kind of action that a game waits for: a value of the API's `Expected` enum. */
export type Expected = string;

/** All that rules may know of the world outside the position. */
export interface MoveContext {
  readonly now: number;
  readonly chance: Chance;
  readonly houseSeats: readonly Seat[];
  /** That of a real-time mode, while its round runs. */
  readonly world: unknown;
}

/** Settings as a caller gives them, with any left out. */
export type Asked<Settings> = { readonly [Name in keyof Settings]?: Settings[Name] | null };

/** What an account has done in one mode. */
export interface TrackRecord {
  readonly wins: number;
  readonly isProgram: boolean;
}

/** A share of something that counts toward the high scores. */
export interface Score {
  readonly seat: Seat;
  readonly share: number;
}

/** The house bots of a round that starts at once, and that players join and leave as it runs. */
export interface DropIn {
  /** Those that it opens with. */
  readonly house: readonly BotLevel[];
  readonly mostHouse: number;
}

export interface Seating {
  /** One for each seat that can be chosen, as `#rrggbb`. */
  readonly colors: readonly string[];
  /** With this many players the table is full, and starts by itself. */
  readonly capacity: number;
  /** With this many the host may start it. */
  readonly quorum: number;
  /** With this, house bots come on top of the capacity. */
  readonly dropIn?: DropIn;
}

/**
 * One game mode, as pure functions. A position is never changed in place. The defaults are how the
 * runtime sees every mode: as values that it hands back without looking inside.
 */
export interface Rules<
  Settings = unknown,
  Position = unknown,
  Action extends Tagged = Tagged,
  Fact extends Tagged = Tagged,
  View extends Tagged = Tagged,
> {
  /** The mode's name in a sentence. */
  readonly title: string;
  /** Given by a mode that moves by itself. */
  readonly realTime?: RealTime<Settings>;

  settings(asked: Asked<Settings>, host: TrackRecord): Settings | Refusal;
  /** A rematch has the same settings, unless this adds what its host has earned. */
  rematchSettings?(settings: Settings, host: TrackRecord): Settings;
  /** For a tournament: the same settings at a table of two, if it can have others. */
  forTwo?(settings: Settings): Settings;
  /** A sandbox counts toward nothing, and quick play seats nobody at one. */
  isSandbox?(settings: Settings): boolean;
  /** Whether these are the default rules, which a rated game has. Who plays is no rule. */
  isStandard(settings: Settings): boolean;
  seating(settings: Settings): Seating;
  setUp(settings: Settings): Position;
  /** The facts of the start, for a mode whose first position depends on who plays, or on chance. */
  begin?(position: Position, chance: Chance): (GameStarted | GameEnded)[] | Refusal;

  /** The fields that each type of action takes. Any other action or field is another mode's. */
  readonly actions: Readonly<Partial<Record<string, readonly string[]>>>;
  /** Whether an action leaves the turn as it is, and so could be made without end. */
  isSideAction?(action: Action): boolean;
  decide(
    position: Position,
    seat: Seat,
    action: Action,
    context: MoveContext,
  ): (Fact | GameEnded)[] | Refusal;
  /** What follows when a player leaves a running game. */
  leave(position: Position, seat: Seat, context: MoveContext): (Fact | GameEnded)[];
  /** What follows when the clock runs out. It must end the game or start another clock. */
  timeOut(position: Position, context: MoveContext): (Fact | PlayerLeft | GameEnded)[];

  evolve(position: Position, fact: Fact | TableFact): Position;
  /** Given by a mode that has turns. */
  turnSeconds?(position: Position): number;
  /** The length in ms of the clock that `fact` starts; null lets the running clock go on. */
  clockAfter(position: Position, fact: Fact | TableFact): number | null;

  scoresIn?(position: Position, fact: Fact | TableFact): readonly Score[];
  /** Given by a mode that ranks all of its players at the end, and not only the winner. */
  finalScore?(position: Position, seat: Seat): number | undefined;
  /** Those who ended the game by running out of time. They come last, also if nobody won. */
  lostOnTime?(position: Position): readonly Seat[];

  /** The one seat that is to move; null while several may act at once. */
  turn(position: Position): Seat | null;
  /** Null unless a running game waits for this seat. In real time, what each life is asked for. */
  expects(position: Position, seat: Seat): Expected | null;

  /** The only ways out for a position and a fact. Both copy from an allow-list. */
  view(position: Position, viewpoint: Viewpoint): View;
  viewFact(fact: Fact, viewpoint: Viewpoint): Tagged;
}
