import type { GameStore, Request } from '../../db/store.ts';
import { orThrow } from '../games/refusal.ts';
import { record } from '../games/table/evolve.ts';
import { type Change, type Charter, isOver, openTable } from '../games/table/game.ts';
import { type SeatRequest, sitDown } from '../games/table/seats.ts';
import { commitmentTo } from './chance.ts';
import { newGameId, newJoinCode } from './codes.ts';
import type { Referee } from './referee.ts';
import type { Time } from './time.ts';

export type Terms = Omit<Charter, 'id' | 'code' | 'seed' | 'commitment' | 'createdAt'>;

/** Gives a new table its id, code and seed, and seats its first players in the same commit. */
export class Opener {
  constructor(
    private readonly store: GameStore,
    private readonly referee: Referee,
    private readonly time: Time,
    private readonly newSeed: () => string,
  ) {}

  async open(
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
      code,
      seed,
      commitment: commitmentTo(seed),
      createdAt,
    });
    const facts = orThrow(sitDown(table, seats));
    return this.referee.open(record(table, facts, createdAt, null), request);
  }

  /** A code is given out again only once its game is over. */
  async #freeCode(): Promise<string> {
    for (;;) {
      const code = newJoinCode();
      const id = await this.store.idByCode(code);
      const holder = id === null ? null : await this.referee.peek(id);
      if (!holder || isOver(holder)) return code;
    }
  }
}
