import type { LegalMove } from '../notation.ts';
import type { RowMapping } from '../row-mapping.ts';
import type { GameEnded, GameStarted, TableFact, TurnPassed } from '../table/facts.ts';
import type { Seat } from '../vocabulary.ts';
import { frozen, type Json, type JsonObject } from './json.ts';
import { type Edit, patched } from './patch.ts';
import type { Outcome } from './step.ts';

export interface Settings {
  readonly turnSeconds: number;
  readonly seats: number;
  /** What the plug-in's own `settings` describe. */
  readonly own: JsonObject;
}

export interface Position {
  readonly settings: Settings;
  /** Those that are taken. One who leaves a running game stays among them. */
  readonly seats: readonly Seat[];
  /** The author's, frozen. Null until the game starts. */
  readonly state: Json;
  readonly toAct: readonly Seat[];
  /** How many moves the game has had. */
  readonly moves: number;
  readonly scores: Outcome['scores'];
  readonly timedOut: readonly Seat[];
}

export interface Started extends GameStarted {
  readonly state: Json;
  readonly toAct: readonly Seat[];
}

export interface MovePlayed extends LegalMove {
  readonly type: 'MovePlayed';
  readonly seat: Seat;
  readonly isPublic: boolean;
  readonly patch: readonly Edit[];
  readonly toAct: readonly Seat[];
  /** False if the others are still in the turn that they were in, and their clock runs on. */
  readonly isNewTurn: boolean;
}

export interface Ended extends GameEnded {
  readonly scores?: Outcome['scores'];
}

export type Fact = MovePlayed | TurnPassed;

export const openPosition = (settings: Settings): Position => ({
  settings,
  seats: [],
  state: null,
  toAct: [],
  moves: 0,
  scores: null,
  timedOut: [],
});

/** It calls nothing of the author's, so an old game replays the same after the rules are edited. */
export function evolve(position: Position, fact: Fact | TableFact): Position {
  const { seats, state } = position;
  switch (fact.type) {
    case 'PlayerJoined':
      return { ...position, seats: [...seats, fact.seat].sort((a, b) => a - b) };
    case 'PlayerLeft':
      return state ? position : { ...position, seats: seats.filter((seat) => seat !== fact.seat) };
    case 'GameStarted':
      return {
        ...position,
        state: frozen((fact as Started).state),
        toAct: (fact as Started).toAct,
      };
    case 'MovePlayed': {
      const moves = position.moves + 1;
      return { ...position, state: frozen(patched(state, fact.patch)), toAct: fact.toAct, moves };
    }
    case 'TurnPassed':
      return { ...position, timedOut: [...position.timedOut, fact.seat] };
    case 'GameEnded':
      return { ...position, toAct: [], scores: (fact as Ended).scores ?? null };
  }
}

const NO_CELLS = { removed: [], written: [] };

/** All of it is in `game_status.details`. */
export const pluginRows: RowMapping<Position, Omit<Position, 'settings'>, object> = {
  gameDetails: ({ seats, state, toAct, moves, scores, timedOut }) => ({
    seats,
    state,
    toAct,
    moves,
    scores,
    timedOut,
  }),
  playerDetails: () => ({}),
  changedCells: () => NO_CELLS,
  restore: ({ settings }, { details }) => ({ settings, ...details, state: frozen(details.state) }),
};
