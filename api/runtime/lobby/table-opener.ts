import type { Account, GameStore, Request } from '../../../db/store.ts';
import { type Mode, modes } from '../../games/index.ts';
import { orThrow, Refusal } from '../../engine/refusal.ts';
import { record } from '../../engine/table/evolve.ts';
import { type Change, type Charter, isDeserted, isOver, openTable } from '../../engine/table/game.ts';
import { type SeatRequest, sitDown } from '../../engine/table/seats.ts';
import { commitmentTo } from '../chance.ts';
import { newGameId, newJoinCode } from './codes.ts';
import type { OpeningRefund, Quota } from './quota.ts';
import type { Referee } from '../commit/executor.ts';
import type { Time } from '../../concurrency/time.ts';

export type Terms = Omit<Charter, 'id' | 'code' | 'seed' | 'commitment' | 'createdAt' | 'hostId'>;

/** An account, and where it calls from. */
export interface Caller extends Account {
  readonly address: string;
}

/** How many of a host's newest rounds are looked at to make room for another. */
const ROUNDS_SEARCHED = 50;

/** Gives a new table its id, code and seed, and seats its first players in the same commit. */
export class Opener {
  constructor(
    private readonly store: GameStore,
    private readonly referee: Referee,
    private readonly quota: Quota,
    private readonly time: Time,
    private readonly newSeed: () => string,
  ) {}

  async open(
    host: Caller,
    terms: Terms,
    seats: readonly SeatRequest[],
    request: Request | null,
    seed = this.newSeed(),
  ): Promise<Change> {
    const refund = await this.quota.allowance.spendOpening(host);
    const attempt = () => this.#open(host, { ...terms, seed }, seats, request, refund);
    try {
      return await attempt().catch(async (error: unknown) => {
        if (!(error instanceof Refusal && error.code === 'RATE_LIMITED')) throw error;
        await this.#makeRoom(host, terms.mode);
        return attempt();
      });
    } catch (error) {
      refund('never opened');
      throw error;
    }
  }

  /** A round that its players have left runs on while it is watched, but not at its host's cost. */
  async #makeRoom({ id: accountId }: Caller, mode: Mode): Promise<void> {
    await this.quota.recount();
    if (!modes[mode].realTime) return;
    const of = { accountId, viewerId: accountId };
    const rounds = await this.store.list({ of, mode, status: 'STARTED', limit: ROUNDS_SEARCHED });
    const unused = rounds.findLast((game) => game.charter.hostId === accountId && isDeserted(game));
    if (unused) await this.referee.abort(unused.charter.id);
  }

  async #open(
    host: Caller,
    terms: Terms & { readonly seed: string },
    seats: readonly SeatRequest[],
    request: Request | null,
    refund: OpeningRefund,
  ): Promise<Change> {
    const code = await this.#freeCode();
    const createdAt = this.time.now();
    const id = newGameId(createdAt);
    const table = openTable({
      ...terms,
      id,
      hostId: host.id,
      code,
      commitment: commitmentTo(terms.seed),
      createdAt,
    });
    const facts = orThrow(sitDown(table, seats));
    const opening = record(table, facts, createdAt, null);
    this.quota.enter(table.charter, host.address, refund);
    return this.referee.open(opening, request).catch((error: unknown) => {
      this.quota.leave(id);
      throw error;
    });
  }

  /** A code is given out again only once its game is over. */
  async #freeCode(): Promise<string> {
    for (;;) {
      const code = newJoinCode();
      const id = await this.store.idByCode(code);
      const holder = id === null ? null : await this.store.load(id);
      if (!holder || isOver(holder)) return code;
    }
  }
}
