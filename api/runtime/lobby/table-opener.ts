import type { Request } from '../../../db/store.ts';
import { orThrow } from '../../engine/refusal.ts';
import { record } from '../../engine/table/evolve.ts';
import type { SeatRequest } from '../../engine/table/facts.ts';
import {
  type Change,
  type Game,
  type GameConfig,
  isOver,
  openTable,
} from '../../engine/table/game.ts';
import { withOpening } from '../../engine/table/opening.ts';
import { sitDown } from '../../engine/table/seats.ts';
import { chanceFrom, commitmentTo } from '../chance.ts';
import { abandoned } from '../commit/executor.ts';
import type { Core } from '../core.ts';
import type { Caller } from '../game-call.ts';
import type { Rounds } from '../real-time/rounds.ts';
import { newGameId, newJoinCode } from './codes.ts';
import type { Quota } from './quota.ts';

type Terms = Pick<GameConfig, 'mode' | 'settings' | 'isPrivate'> &
  Partial<Pick<GameConfig, 'id' | 'rematchOf' | 'keptSeats' | 'tournamentId' | 'tournamentRound'>>;

const ON_ITS_OWN = { rematchOf: null, keptSeats: [], tournamentId: null, tournamentRound: null };

function seated(table: Game, seats: readonly SeatRequest[]): Change {
  const { seed, createdAt } = table.config;
  const facts = orThrow(withOpening(table, sitDown(table, seats), chanceFrom(seed)));
  return record(table, facts, createdAt, null);
}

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
    { seed = this.newSeed(), invitedIds }: { seed?: string; invitedIds?: readonly string[] } = {},
  ): Promise<Change> {
    const table = await this.#table(host.id, terms, seed);
    const opening = seated(table, seats);
    return this.quota.countOpening(host, { ...table.config, invitedIds }, () =>
      this.rounds.owning(table, () => this.core.executor.open(opening, request)),
    );
  }

  /** Its first player is its host. If its rules cannot begin it, it is stored as aborted. */
  async openArranged(terms: Terms, seats: readonly SeatRequest[]): Promise<void> {
    const table = await this.#table(seats[0]?.participant.accountId ?? '', terms, this.newSeed());
    let opening: Change;
    try {
      opening = seated(table, seats);
    } catch (fault) {
      this.core.report(fault, table.config.id);
      opening = record(table, abandoned(), table.config.createdAt, null);
    }
    await this.rounds.owning(table, () => this.core.executor.open(opening, null));
  }

  async #table(hostId: string, terms: Terms, seed: string): Promise<Game> {
    const { types, time } = this.core;
    const code = await this.#freeCode();
    const createdAt = time.now();
    const [id, commitment] = [terms.id ?? newGameId(createdAt), commitmentTo(seed)];
    const config = { ...ON_ITS_OWN, ...terms, id, hostId, code, seed, commitment, createdAt };
    return openTable(types.get(terms.mode), config);
  }

  /** A code is given out again only once its game is known to be over. */
  async #freeCode(): Promise<string> {
    const { store } = this.core;
    for (;;) {
      const code = newJoinCode();
      const id = await store.idByCode(code);
      const holder = id === null ? null : await store.load(id).catch(() => null);
      if (id === null || (holder && isOver(holder))) return code;
    }
  }
}
