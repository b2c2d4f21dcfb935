import type { ComponentType } from 'react';
import type { graphql } from '../server/graphql.ts';
import type { Game, Update } from './game.ts';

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

/** What the home page and a table need from one game. */
export interface Mode {
  readonly title: string;
  readonly path: string;
  /** How to play, in two sentences. */
  readonly pitch: string;
  /** How its house bots differ. */
  readonly levels: string;
  readonly Picture: ComponentType;
  readonly Screen: ComponentType<Update>;
  readonly Settings?: ComponentType<SettingsProps>;
  /** In place of the buttons for a house bot's level. */
  readonly Solo?: ComponentType<WayProps>;
  /** One more card among the ways to play. */
  readonly OwnWay?: ComponentType<WayProps>;
  /** One more card among the lists of the home page. */
  readonly OwnList?: ComponentType;
  /** Its games start at once and are joined as they run. Its screen has the ways in and out. */
  readonly isDropIn?: boolean;
  /** A table's settings, in words. */
  readonly describe?: (game: Game) => string;
  /** Two, unless this says otherwise. */
  readonly playersFor?: (terms: Terms) => number;
  /** Given where a player has a choice of seats. */
  readonly seats?: readonly NamedSeat[];
}
