import type { ResultOf } from 'gql.tada';
import type { ComponentType, ReactNode } from 'react';
import type { TypedDocumentNode } from 'urql';
import type { Game, GameEvent, Update } from '../play/game.ts';
import { graphql } from '../server/index.ts';
import type { Level } from './level-buttons.tsx';

export type Settings = Omit<ReturnType<typeof graphql.scalar<'CreateGameInput'>>, 'mode'>;

export interface SettingsProps {
  settings: Settings;
  onChange: (settings: Settings) => void;
  /** Its games have two seats and nobody else in them, and all is unlocked. */
  isForTournament?: boolean;
}

export interface StartProps {
  busy: boolean;
  /** Creates a game with the chosen settings and these overrides, and goes to it. */
  create: (overrides: Settings, onCreated?: (gameId: string) => void) => Promise<void>;
}

export interface LogEntry {
  /** The version of the first event that it describes. */
  readonly version: number;
  readonly text: ReactNode;
  /** A replay does not stop at it. */
  readonly isNotMove?: boolean;
}

export interface NamedSeat {
  readonly seat: number;
  readonly name: string;
  readonly color: string;
}

/** The fields that a game adds to the shared queries. */
export interface Fragments {
  readonly state: TypedDocumentNode<unknown>;
  readonly events: TypedDocumentNode<unknown>;
  /** The part of the state that `prompt` reads. Lists of games fetch only this. */
  readonly brief?: TypedDocumentNode<unknown>;
}

export interface UpdateWith<F extends Fragments> extends Update {
  game: Game & { state: ResultOf<F['state']> };
  events: (GameEvent & ResultOf<F['events']>)[];
}

export type ScreenProps<U = Update> = U & { log: readonly LogEntry[] };

/** A game at one move of its replay. `final` is the game as it ended. */
export type PositionProps<U extends Update = Update> = U & { final: U['game'] };

/** Given `onEnd`, a finished game is played from its start. It is called once the end is on show. */
export type LiveViewProps<U extends Update = Update> = U & { onEnd?: () => void };

/** The part of a game that is loaded only when it is opened. */
export interface Screens<U extends Update = Update> {
  readonly Screen: ComponentType<ScreenProps<U>>;
  /** The events in words, for a screen reader and as the moves of a replay. */
  readonly logOf?: (update: U) => LogEntry[];
  /** A game with this and `logOf` has replays. */
  readonly Position?: ComponentType<PositionProps<U>>;
  /** For a game with no `Position`: the game with no controls, as a projector shows it. */
  readonly LiveView?: ComponentType<LiveViewProps<U>>;
  /** The whole replay of a game that has no moves to step through. `at` is the end of its address. */
  readonly Replay?: ComponentType<{ history: U; at: string | undefined }>;
  /** Why a finished game ended, as the last line of its replay says. */
  readonly endingOf?: (update: U) => ReactNode;
}

/** All that the shared code knows of a game. */
export interface Mode<F extends Fragments = Fragments> {
  /** Its value of `GameMode`. */
  readonly name: string;
  readonly title: string;
  readonly tagline: string;
  /** How to play. */
  readonly steps: readonly string[] | (() => ReactNode);
  /** How its house bots differ. */
  readonly levels: string;
  /** The levels of house bot that can play it; all, unless set. */
  readonly botLevels?: readonly Level[];
  /** With this many a table can start; 2 unless set. */
  readonly minPlayers?: number;
  /** Settings that were chosen for another version are not used. */
  readonly version?: string;
  /** Its screen is given the game's `legalMoves`. */
  readonly needsLegalMoves?: boolean;
  readonly Picture: ComponentType;
  readonly fragments?: F;
  readonly load: () => Promise<{ screens: Screens<UpdateWith<F>> }>;
  /** The server's default, if the game has turns. */
  readonly turnSeconds?: number;
  readonly SettingsForm?: ComponentType<SettingsProps>;
  /** A game's settings, in words. */
  readonly describe?: (game: UpdateWith<F>['game']) => string;
  /** The overrides for a game against the computer. The default seats one house bot. */
  readonly versusBots?: (level: Level, settings: Settings) => Settings;
  /** Replaces the bot level buttons beside the settings. */
  readonly StartOptions?: ComponentType<StartProps>;
  readonly HomeCard?: ComponentType;
  /** On the viewer's own profile only. */
  readonly ProfileCard?: ComponentType;
  /** On a player's public page; and without a name, on the viewer's own profile. */
  readonly PlayerCard?: ComponentType<{ username?: string }>;
  /** The settings of a challenge, where the usual table has more than two seats. Null for none. */
  readonly forTwo?: Settings | null;
  /** Set if players choose their seats. */
  readonly seats?: readonly NamedSeat[];
  /** Its games start at once and are joined as they run. Its screen shows the menu itself. */
  readonly isDropIn?: boolean;
  /** What this seat has to do now although it is not its turn, if anything. */
  readonly prompt?: (state: ResultOf<NonNullable<F['brief']>>, seat: number) => string | null;
  /** Replaces the menu's warning that leaving resigns. */
  readonly leaveWarning?: string;
  /** What is different in a sandbox. */
  readonly sandboxNote?: string;
}

/**
 * Checks a mode against its own fragments, and then erases their types. That is safe because a
 * mode is only ever given its own games.
 */
export const defineMode = <F extends Fragments>(mode: Mode<F>) => mode as unknown as Mode;
