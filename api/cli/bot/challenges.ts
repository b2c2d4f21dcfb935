// Which challenges and rematches `wardroom bot` takes.
import type { Mode } from '../../engine/game-type.ts';

export interface Challenge {
  readonly id: string;
  readonly mode: Mode;
  readonly turnSeconds: number | null;
  readonly isSandbox: boolean;
}

export const NOTICES = 'subscription { myNotices { kind game { id mode turnSeconds isSandbox } } }';

/** Less is lost to the network. With more, a challenger who walks away would keep it from others for long. */
const [SHORTEST_TURN, LONGEST_TURN] = [2, 600];

/** Null if it can play this game. */
export function objectionTo({ mode, turnSeconds, isSandbox }: Challenge, played: Mode) {
  if (mode !== played) return 'it is another game';
  if (isSandbox) return 'it is a sandbox';
  if (turnSeconds === null || (turnSeconds >= SHORTEST_TURN && turnSeconds <= LONGEST_TURN))
    return null;
  return `a turn must last ${SHORTEST_TURN} to ${LONGEST_TURN} seconds`;
}
