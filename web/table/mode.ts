import type { ComponentType } from 'react';
import type { graphql } from '../server/graphql.ts';
import type { Game, Update } from './game.ts';

export type Terms = Omit<ReturnType<typeof graphql.scalar<'CreateGameInput'>>, 'mode'>;

export interface SettingsProps {
  terms: Terms;
  onChange: (terms: Terms) => void;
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
  /** A table's settings, in words. */
  readonly describe?: (game: Game) => string;
  /** Two, unless this says otherwise. */
  readonly playersFor?: (terms: Terms) => number;
  /** Given where a player has a choice of seats. */
  readonly seats?: readonly NamedSeat[];
}
