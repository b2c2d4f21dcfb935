import type { Account } from '../../db/store.ts';
import { Refusal } from '../engine/refusal.ts';
import { existsFor, type Game, turnOf } from '../engine/table/game.ts';
import { noSuchGame } from './errors.ts';

/** An account, and where it calls from. */
export interface Caller extends Account {
  readonly address: string;
}

export interface Retriable {
  readonly requestId?: string | null | undefined;
}

export interface GameCall extends Retriable {
  readonly gameId: string;
  readonly expectedVersion?: number | null | undefined;
  readonly expectedTurn?: number | null | undefined;
}

export function checkCall(game: Game, accountId: string, call: GameCall): void {
  if (!existsFor(game, accountId)) throw noSuchGame(call.gameId);
  const { expectedVersion, expectedTurn } = call;
  if (expectedTurn != null && expectedTurn !== turnOf(game)) {
    throw new Refusal(
      'STALE_VERSION',
      `The game is not at turn ${expectedTurn}, so this was dropped; read it again before you act.`,
      { version: game.version },
    );
  }
  if (expectedVersion != null && expectedVersion !== game.version) {
    throw new Refusal(
      'STALE_VERSION',
      `The game is at version ${game.version}, not ${expectedVersion}; read it again and retry.`,
      { version: game.version },
    );
  }
}
