import { hash } from 'node:crypto';
import type { GameStore, Request } from '../../../db/store.ts';
import { Refusal } from '../../engine/refusal.ts';
import { evolve } from '../../engine/table/evolve.ts';
import { type Change, existsFor, openTable } from '../../engine/table/game.ts';
import { type Update, viewChange } from '../../engine/table/view.ts';
import type { Referee } from './executor.ts';

const MAX_LENGTH = 128;

/** 128 bits of the hash, in base64. */
const FINGERPRINT_LENGTH = 22;

export interface Retriable {
  readonly requestId?: string | null | undefined;
}

export const requestIdReused = () =>
  new Refusal(
    'REQUEST_ID_REUSED',
    'You have used this requestId with other input; give each new action a new one.',
  );

/**
 * Leaves out nulls and sorts keys, so that a call's fingerprint outlives a release that adds an
 * optional input or reorders the fields.
 */
function canonical(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(canonical);
  const fields = value as Record<string, unknown>;
  const kept: unknown[] = [];
  for (const key of Object.keys(fields).sort()) {
    if (fields[key] != null) kept.push(key, canonical(fields[key]));
  }
  return kept;
}

function requestFor(accountId: string, name: string, input: Retriable): Request | null {
  const { requestId } = input;
  if (requestId == null) return null;
  if (requestId === '' || requestId.length > MAX_LENGTH) {
    throw new Refusal('BAD_INPUT', `A requestId has 1 to ${MAX_LENGTH} characters; try a UUID.`);
  }
  const digest = hash('sha256', name + JSON.stringify(canonical(input)), 'base64');
  return { accountId, requestId, fingerprint: digest.slice(0, FINGERPRINT_LENGTH) };
}

/** Makes a retry act once. */
export class Requests {
  constructor(
    private readonly store: GameStore,
    private readonly referee: Pick<Referee, 'peek' | 'show'>,
  ) {}

  /**
   * Tries the call first and looks for an earlier one only if it is refused, which spares a first
   * call the look-up. A retry is always refused: by the rules, or else by the store's unique key.
   */
  async once(
    accountId: string,
    name: string,
    input: Retriable,
    attempt: (request: Request | null) => Promise<Change>,
  ): Promise<Update> {
    const request = requestFor(accountId, name, input);
    const answer = (change: Change) =>
      this.referee.show(change.game, () => viewChange(change, accountId));
    try {
      return answer(await attempt(request));
    } catch (error) {
      const first = request && error instanceof Refusal && (await this.#firstAnswer(request));
      if (!first) throw error;
      return answer(first);
    }
  }

  async #firstAnswer({ accountId, requestId, fingerprint }: Request): Promise<Change | null> {
    const receipt = await this.store.receipt(accountId, requestId);
    if (!receipt) return null;
    if (receipt.fingerprint !== fingerprint) throw requestIdReused();
    const { gameId, afterVersion, eventCount } = receipt;
    const events = await this.store.events(gameId, afterVersion, eventCount);
    const game = await this.referee.peek(gameId);
    if (!game || existsFor(game, accountId)) return game && { game, events };
    // Someone who has since left a private table sees it as their call left it.
    const history = await this.store.events(gameId, 0, afterVersion + eventCount);
    return { game: history.reduce(evolve, openTable(game.charter)), events };
  }
}
