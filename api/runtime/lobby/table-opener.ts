import type { Request } from '../../../db/store.ts';
import { orThrow } from '../../engine/refusal.ts';
import { record } from '../../engine/table/evolve.ts';
import type { SeatRequest } from '../../engine/table/facts.ts';
import { type Change, type GameConfig, isOver, openTable } from '../../engine/table/game.ts';
import { sitDown } from '../../engine/table/seats.ts';
import { commitmentTo } from '../chance.ts';
import type { Core } from '../core.ts';
import type { Caller } from '../game-call.ts';
import type { Rounds } from '../real-time/rounds.ts';
import { newGameId, newJoinCode } from './codes.ts';
import type { Quota } from './quota.ts';

export type Terms = Omit<
  GameConfig,
  'id' | 'code' | 'seed' | 'commitment' | 'createdAt' | 'hostId'
>;

/** Gives a new table its id, code and seed, and seats its first players in the same commit. */
export class TableOpener {
  constructor(
    private readonly core: Core,
    private readonly quota: Quota,
    private readonly rounds: Rounds,
    private readonly newSeed: () => string,
  ) {}

  async open(
    host: Caller,
    terms: Terms,
    seats: readonly SeatRequest[],
    request: Request | null,
    seed = this.newSeed(),
  ): Promise<Change> {
    const { types, time, executor } = this.core;
    const code = await this.#freeCode();
    const createdAt = time.now();
    const commitment = commitmentTo(seed);
    const config = {
      ...terms,
      id: newGameId(createdAt),
      hostId: host.id,
      code,
      seed,
      commitment,
      createdAt,
    };
    const table = openTable(types.get(terms.mode), config);
    const opening = record(table, orThrow(sitDown(table, seats)), createdAt, null);
    return this.quota.countOpening(host, config, () =>
      this.rounds.owning(table, () => executor.open(opening, request)),
    );
  }

  /** A code is given out again only once its game is over. */
  async #freeCode(): Promise<string> {
    const { store } = this.core;
    for (;;) {
      const code = newJoinCode();
      const id = await store.idByCode(code);
      const holder = id === null ? null : await store.load(id);
      if (!holder || isOver(holder)) return code;
    }
  }
}
