import { hash } from 'node:crypto';
import type { Request } from '../../../db/store.ts';
import { Refusal } from '../../engine/refusal.ts';
import { evolve } from '../../engine/table/evolve.ts';
import { type Change, existsFor, openTable } from '../../engine/table/game.ts';
import type { Update } from '../../engine/table/view.ts';
import type { Core } from '../core.ts';
import { requestIdReused } from '../errors.ts';
import { updateFor } from '../feeds/updates.ts';
import type { Retriable } from '../game-call.ts';

const MAX_LENGTH = 128;

/** 128 bits of the hash, in base64. */
const FINGERPRINT_LENGTH = 22;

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

export function requestFor(accountId: string, name: string, input: Retriable): Request | null {
  const { requestId } = input;
  if (requestId == null) return null;
  if (requestId === '' || requestId.length > MAX_LENGTH) {
    throw new Refusal('BAD_INPUT', `A requestId has 1 to ${MAX_LENGTH} characters; try a UUID.`);
  }
  const digest = hash('sha256', name + JSON.stringify(canonical(input)), 'base64');
  return { accountId, requestId, fingerprint: digest.slice(0, FINGERPRINT_LENGTH) };
}

/** Makes a retry act once. */
export class Idempotency {
  constructor(private readonly core: Core) {}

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
      this.core.executor.abortOnFault(change.game, () => updateFor(change, accountId));
    try {
      return answer(await attempt(request));
    } catch (error) {
      const first = request && error instanceof Refusal && (await this.#firstAnswer(request));
      if (!first) throw error;
      return answer(first);
    }
  }

  async #firstAnswer({ accountId, requestId, fingerprint }: Request): Promise<Change | null> {
    const receipt = await this.core.store.receipt(accountId, requestId);
    if (!receipt) return null;
    if (receipt.fingerprint !== fingerprint) throw requestIdReused();
    const { gameId, afterVersion, eventCount } = receipt;
    const events = await this.core.store.events(gameId, afterVersion, eventCount);
    const game = await this.core.executor.peek(gameId);
    if (!game || existsFor(game, accountId)) return game && { game, events };
    // Someone who has since left a private table sees it as their call left it.
    const history = await this.core.store.events(gameId, 0, afterVersion + eventCount);
    return { game: history.reduce(evolve, openTable(game.type, game.config)), events };
  }
}
