import { type AskedGame, settingsKey } from '../../engine/game-type.ts';
import type { GameArena } from '../../games/game-module.ts';
import type { Entrant } from './entrant.ts';

/** How each game is played. It is plain data, which can be sent to a thread. */
export interface Terms {
  readonly entrants: readonly Entrant[];
  readonly turnSeconds: number;
  readonly connectSeconds: number;
  readonly roundSeconds: number | undefined;
  readonly keepGoing: boolean;
  /** Whether each report must have its game as a line of an export. */
  readonly exports: boolean;
}

export function askedGame(
  { mode, arena, plugin }: GameArena,
  { turnSeconds, roundSeconds }: Terms,
  seats: number,
): AskedGame {
  const settings = plugin
    ? { seats }
    : { [settingsKey(mode)]: arena.settings?.(seats, roundSeconds) };
  return { ...settings, mode, turnSeconds: arena.realTime ? null : turnSeconds };
}
