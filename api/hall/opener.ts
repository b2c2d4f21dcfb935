import type { Account, GameStore, Request } from '../../db/store.ts';
import { orThrow } from '../games/refusal.ts';
import { record } from '../games/table/evolve.ts';
import { type Change, type Charter, isOver, openTable } from '../games/table/game.ts';
import { type SeatRequest, sitDown } from '../games/table/seats.ts';
import { commitmentTo } from './chance.ts';
import { newGameId, newJoinCode } from './codes.ts';
import type { Quota } from './quota.ts';
import type { Referee } from './referee.ts';
import type { Time } from './time.ts';

export type Terms = Omit<Charter, 'id' | 'code' | 'seed' | 'commitment' | 'createdAt' | 'hostId'>;

/** An account, and where it calls from. */
export interface Caller extends Account {
  readonly address: string;
}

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
    const code = await this.#freeCode();
    const createdAt = this.time.now();
    const id = newGameId(createdAt);
    const table = openTable({
      ...terms,
      id,
      hostId: host.id,
      code,
      seed,
      commitment: commitmentTo(seed),
      createdAt,
    });
    const facts = orThrow(sitDown(table, seats));
    const opening = record(table, facts, createdAt, null);
    this.quota.enter(table.charter, host.address);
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
