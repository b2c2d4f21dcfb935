import { type ComponentType, createContext } from 'react';

/** A move's events are those past `after`, up to and with `upTo`. */
export interface MoveSpan {
  after: number;
  upTo: number;
}

/** What a replay shows beside each move, if anything. */
export const MoveNotes = createContext<{ Notes: ComponentType<MoveSpan> } | null>(null);
