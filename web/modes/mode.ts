import type { ComponentType } from 'react';
import type { graphql } from '../server/graphql.ts';
import type { Game, Update } from '../play/game.ts';
import type { Level } from './level-buttons.tsx';
import type { LogEntry } from '../play/hud/log.tsx';

export type Settings = Omit<ReturnType<typeof graphql.scalar<'CreateGameInput'>>, 'mode'>;

export interface SettingsProps {
  settings: Settings;
  onChange: (settings: Settings) => void;
}

export interface StartProps {
  busy: boolean;
  /** Opens a table with the chosen settings and these on top, and goes to it. */
  create: (overrides: Settings, onOpened?: (gameId: string) => void) => Promise<void>;
}

export interface NamedSeat {
  readonly seat: number;
  readonly name: string;
  readonly color: string;
}

export interface ScreenProps extends Update {
  /** What its own `logOf` makes of the events. */
  log: readonly LogEntry[];
}

/** A game as it stood at some point, with its events up to there. */
export interface PositionProps extends Update {
  /** The game as it ended. */
  final: Game;
}

/** The part of a game that is loaded only when it is opened. */
export interface Screens {
  readonly Screen: ComponentType<ScreenProps>;
  /** What has happened, for a screen reader and as the moves of a replay. */
  readonly logOf?: (update: Update) => LogEntry[];
  /** Given by a game that can be replayed. */
  readonly Position?: ComponentType<PositionProps>;
}

/** What the home page and a table need from one game. */
export interface Mode {
  readonly title: string;
  readonly tagline: string;
  /** How to play. */
  readonly steps: readonly string[];
  /** How its house bots differ. */
  readonly levels: string;
  readonly Picture: ComponentType;
  readonly load: () => Promise<{ screens: Screens }>;
  /** The server's usual time for a turn, where there are turns. */
  readonly turnSeconds?: number;
  readonly SettingsForm?: ComponentType<SettingsProps>;
  /** The terms of a game against the computer, where that is more than one house bot. */
  readonly versusBots?: (level: Level, settings: Settings) => Settings;
  /** Beside the settings, in place of the buttons for a house bot's level. */
  readonly StartOptions?: ComponentType<StartProps>;
  /** One more card among the lists of the home page. */
  readonly HomeCard?: ComponentType;
  /** Its games start at once and are joined as they run. Its screen has the ways in and out. */
  readonly isDropIn?: boolean;
  /** A table's settings, in words. */
  readonly describe?: (game: Game) => string;
  /** Given where a player has a choice of seats. */
  readonly seats?: readonly NamedSeat[];
}
