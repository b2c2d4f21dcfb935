import type { ComponentType } from 'react';
import type { graphql } from '../server/graphql.ts';
import type { Game, Update } from '../play/game.ts';
import type { Level } from './level-buttons.tsx';
import type { Entry } from '../play/hud/log.tsx';

export type Terms = Omit<ReturnType<typeof graphql.scalar<'CreateGameInput'>>, 'mode'>;

export interface SettingsProps {
  terms: Terms;
  onChange: (terms: Terms) => void;
}

export interface WayProps {
  busy: boolean;
  /** Opens a table with the chosen settings and these on top, and goes to it. */
  create: (company: Terms, onOpened?: (gameId: string) => void) => Promise<void>;
}

export interface NamedSeat {
  readonly seat: number;
  readonly name: string;
  readonly color: string;
}

export interface ScreenProps extends Update {
  /** What its own `storyOf` makes of the events. */
  story: readonly Entry[];
}

/** A game as it stood at some point, with its events up to there. */
export interface PositionProps extends Update {
  /** The game as it ended. */
  final: Game;
}

/** The part of a game that is loaded only when it is opened. */
export interface Play {
  readonly Screen: ComponentType<ScreenProps>;
  /** What has happened, for a screen reader and as the moves of a replay. */
  readonly storyOf?: (update: Update) => Entry[];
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
  readonly load: () => Promise<{ play: Play }>;
  /** The server's usual time for a turn, where there are turns. */
  readonly turnSeconds?: number;
  readonly Settings?: ComponentType<SettingsProps>;
  /** The terms of a game against the computer, where that is more than one house bot. */
  readonly against?: (level: Level, terms: Terms) => Terms;
  /** Beside the settings, in place of the buttons for a house bot's level. */
  readonly OtherWays?: ComponentType<WayProps>;
  /** One more card among the lists of the home page. */
  readonly OwnList?: ComponentType;
  /** Its games start at once and are joined as they run. Its screen has the ways in and out. */
  readonly isDropIn?: boolean;
  /** A table's settings, in words. */
  readonly describe?: (game: Game) => string;
  /** Given where a player has a choice of seats. */
  readonly seats?: readonly NamedSeat[];
}
