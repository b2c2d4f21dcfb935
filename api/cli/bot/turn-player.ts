import type { Mode } from '../../engine/game-type.ts';
import { type ErrorCode, Refusal } from '../../engine/refusal.ts';
import type { ApiClient } from './client.ts';

export interface Turn {
  readonly id: string;
  readonly mode: Mode;
  readonly version: number;
  /** Sent back as `expectedTurn`. */
  readonly turn: number | null;
}

/** Plays the turns that an account is sent. */
export interface TurnPlayer<Each extends Turn = Turn> {
  /** What it needs of a game. */
  readonly selection: string;
  answer(turn: Each): Promise<void>;
  /** That game is over. */
  forget?(gameId: string): void;
}

/** What an action is told when its game has moved on without it. */
const TOO_LATE: readonly ErrorCode[] = [
  'WRONG_PHASE',
  'NOT_YOUR_TURN',
  'FORBIDDEN',
  'STALE_VERSION',
];

export const isTooLate = ({ code }: Refusal) => TOO_LATE.includes(code);

export function unlessTooLate(fault: unknown): null {
  if (fault instanceof Refusal && isTooLate(fault)) return null;
  throw fault;
}

export async function* turnsFor<Each extends Turn>(client: ApiClient, player: TurnPlayer<Each>) {
  const turns = `subscription { myTurns { game { ${player.selection} } } }`;
  // The server ends a game whose view fails, which may be of another mode. The rest go on.
  for await (const { game } of client.follow<{ game: Each }>(turns, {}, 'INTERNAL')) yield game;
}
