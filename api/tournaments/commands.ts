import { DuplicateKey, StoreFailure } from '../../db/errors.ts';
import type { Account } from '../../db/store.ts';
import type { TournamentRow, TournamentStore } from '../../db/tournament-store.ts';
import type { Time } from '../concurrency/time.ts';
import type { GameTypes } from '../engine/game-type.ts';
import { quoted, rateLimited, Refusal } from '../engine/refusal.ts';
import { LIMITS, type Limits } from '../limits/limits.ts';
import type { Throttle } from '../limits/throttle.ts';
import { requestFor } from '../runtime/commit/idempotency.ts';
import { requestIdReused } from '../runtime/errors.ts';
import type { Caller } from '../runtime/game-call.ts';
import { houseBot } from '../runtime/house-bots.ts';
import { newGameId, newTournamentCode } from '../runtime/lobby/codes.ts';
import type { Draft } from './draft.ts';
import { canStart, enter, newEntry, start, tournamentIsOver, withdraw } from './entries.ts';
import type { TournamentQueries } from './queries.ts';
import type { Runner } from './runner.ts';
import { isUnfinished } from './state.ts';
import { noSuchTournament, type TournamentStates } from './states.ts';
import { type AskedTournament, houseBotsFrom, termsFrom } from './terms.ts';

export interface AccountLookUp {
  byId(id: string): Promise<Account>;
  byName(username: string): Promise<Account | null>;
}

interface Dependencies {
  readonly store: TournamentStore;
  readonly states: TournamentStates;
  readonly queries: TournamentQueries;
  readonly runner: Runner;
  readonly accounts: AccountLookUp;
  readonly types: GameTypes;
  readonly time: Time;
  readonly limits: Limits;
  readonly openings: Throttle;
  readonly entries: Throttle;
  readonly withLock: <T>(key: string, task: () => Promise<T>) => Promise<T>;
}

interface JoinCall {
  readonly tournamentId?: string | null;
  readonly code?: string | null;
  readonly bot?: string | null;
}

interface WithdrawCall {
  readonly tournamentId: string;
  readonly username?: string | null;
  readonly accountId?: string | null;
}

const RETRY_SECONDS = 30;

const notHost = (deed: string) => new Refusal('FORBIDDEN', `Only the host can ${deed}; ask them.`);

/** What hosts and entrants can do. */
export class TournamentCommands {
  constructor(private readonly deps: Dependencies) {}

  async create(host: Caller, asked: AskedTournament): Promise<TournamentRow> {
    if (host.kind !== 'REGISTERED') {
      throw new Refusal(
        'FORBIDDEN',
        'Only a registered account can host a tournament; register first.',
      );
    }
    const request = requestFor(host.id, 'createTournament', asked);
    // One at a time for each host, so that neither a retry nor the limit can be raced.
    const row = await this.deps.withLock(`tournaments of ${host.id}`, async () => {
      const first = request && (await this.deps.store.byRequest(host.id, request.requestId));
      if (first && first.fingerprint !== request.fingerprint) throw requestIdReused();
      return first ?? this.#open(host, asked, request).catch(this.#uncertain);
    });
    return this.#stepped(row);
  }

  async join(caller: Caller, { tournamentId, code, bot }: JoinCall): Promise<TournamentRow> {
    const { queries, accounts, limits } = this.deps;
    if ((tournamentId == null) === (code == null)) {
      throw new Refusal('BAD_INPUT', 'Give either `tournamentId` or `code`, and not both.');
    }
    const row =
      code == null ? await queries.get(tournamentId ?? '', caller.id) : await queries.byCode(code);
    if (!row) {
      const unknownCode = `No tournament has the code ${quoted(code ?? '')}; check it with the host.`;
      throw code == null
        ? noSuchTournament(tournamentId ?? '')
        : new Refusal('NOT_FOUND', unknownCode);
    }
    const entrant = bot == null ? caller : await accounts.byName(bot);
    if (!entrant)
      throw new Refusal(
        'NOT_FOUND',
        `No bot is called ${quoted(bot ?? '')}; make it with createBot.`,
      );
    if (bot != null && entrant.ownerId !== caller.id) {
      throw new Refusal(
        'FORBIDDEN',
        `${quoted(bot)} is not a bot of yours; its owner can enter it.`,
      );
    }
    await this.deps.entries.spend(caller.address);
    return this.#change(row, (draft) => {
      enter(draft, entrant.id, limits);
    });
  }

  async withdraw(caller: Caller, call: WithdrawCall): Promise<TournamentRow> {
    const row = await this.#found(call.tournamentId, caller);
    if (call.username != null && call.accountId != null) {
      throw new Refusal('BAD_INPUT', 'Give either `username` or `accountId`, and not both.');
    }
    const entrant = await this.#entrantMeant(row, caller, call);
    const isOwn = [entrant.id, entrant.ownerId].includes(caller.id);
    if (!isOwn && row.hostId !== caller.id) throw notHost('withdraw someone else');
    return this.#change(row, (draft) => {
      withdraw(draft, entrant.id, isOwn ? 'WITHDRAWN' : 'REMOVED');
    });
  }

  async start(caller: Caller, id: string): Promise<TournamentRow> {
    const row = await this.#found(id, caller);
    if (row.hostId !== caller.id) throw notHost('start the tournament');
    return this.#change(row, async (draft) => {
      const { state } = draft;
      if (!isUnfinished(state.row)) throw tournamentIsOver();
      if (state.row.status !== 'OPEN')
        throw new Refusal('WRONG_PHASE', 'This tournament has already started.');
      if (!canStart(state))
        throw new Refusal('WRONG_PHASE', 'A tournament needs two entrants; share its code first.');
      start(draft, await this.deps.store.ratingsOf(row.mode, [...state.entries.keys()]));
    });
  }

  async end(caller: Caller, id: string): Promise<TournamentRow> {
    const row = await this.#found(id, caller);
    if (row.hostId !== caller.id) throw notHost('end the tournament');
    const closed = await this.#change(row, (draft) => {
      if (!isUnfinished(draft.state.row)) throw tournamentIsOver();
      close(draft);
    });
    // The first step has aborted its games, and this one counts any that ended just before.
    return this.#stepped(closed);
  }

  /** For an account that is deleted: its tournaments end, and it leaves those that it has entered. */
  async forget(accountId: string): Promise<void> {
    const { store } = this.deps;
    for (const status of ['OPEN', 'RUNNING'] as const) {
      const rows = await store.list({ status, viewerId: accountId, onlyOwn: true, limit: 1000 });
      for (const row of rows) {
        await this.#change(row, (draft) => {
          if (!isUnfinished(draft.state.row)) return;
          if (draft.state.entries.has(accountId)) withdraw(draft, accountId, 'WITHDRAWN');
          // One that ends by itself goes on without its host.
          const needsHost =
            draft.state.row.status === 'OPEN'
              ? row.startsAt === null
              : row.format === 'LADDER' && row.endsAt === null;
          if (row.hostId === accountId && needsHost) close(draft);
        });
      }
    }
  }

  async #open(host: Caller, asked: AskedTournament, request: ReturnType<typeof requestFor>) {
    const { store, types, time, limits, openings } = this.deps;
    const createdAt = time.now();
    const terms = termsFrom(types, asked, createdAt);
    const entrants = houseBotsFrom(types, asked).map((level, index) =>
      newEntry(houseBot[level].accountId, index + 1),
    );
    if ((await store.unfinishedOf(host.id)).length >= limits.accountTournaments) {
      const { what } = LIMITS.accountTournaments;
      throw rateLimited(limits.accountTournaments, what, RETRY_SECONDS, 'end one of them');
    }
    await openings.spend(host.address);
    const tournament: TournamentRow = {
      ...terms,
      id: newGameId(createdAt),
      hostId: host.id,
      code: newTournamentCode(),
      createdAt,
      requestId: request?.requestId ?? null,
      fingerprint: request?.fingerprint ?? null,
      status: 'OPEN',
      round: 0,
      entrantCount: entrants.length,
      isActive: terms.startsAt !== null,
      version: 1,
    };
    await store
      .commit({ tournament, entrants, pairings: [], results: [] })
      .catch((error: unknown) => {
        if (!(error instanceof DuplicateKey)) throw error;
        throw new Refusal('UNAVAILABLE', 'The code that was drawn is taken; try again.');
      });
    return tournament;
  }

  async #found(id: string, caller: Caller): Promise<TournamentRow> {
    const row = await this.deps.queries.get(id, caller.id);
    if (!row) throw noSuchTournament(id);
    return row;
  }

  /** Guests may share a name, so they are looked for among the entrants. */
  async #entrantMeant(
    row: TournamentRow,
    caller: Caller,
    { username, accountId }: WithdrawCall,
  ): Promise<Account> {
    const { accounts, states } = this.deps;
    if (username == null && accountId == null) return caller;
    const { entries } = await states.atLeast(row);
    const id = username == null ? accountId : (await accounts.byName(username))?.id;
    if (id != null && entries.has(id)) return accounts.byId(id);
    const ids = username == null ? [] : [...entries.keys()];
    const [first, second] = (await Promise.all(ids.map((each) => accounts.byId(each)))).filter(
      (each) => each.username.toLowerCase() === username?.trim().toLowerCase(),
    );
    if (second)
      throw new Refusal('BAD_INPUT', 'Several entrants have that name; give `accountId`.');
    if (first) return first;
    throw new Refusal(
      'NOT_FOUND',
      `${quoted(username ?? accountId ?? '')} has not entered this tournament.`,
    );
  }

  async #change({ id }: TournamentRow, edit: (draft: Draft) => void | Promise<void>) {
    return this.#stepped((await this.deps.states.change(id, edit).catch(this.#uncertain)).row);
  }

  /** A commit can hold although the call fails, and a tournament that it started must then run. */
  readonly #uncertain = (error: unknown): never => {
    if (error instanceof StoreFailure) this.deps.runner.resumeSoon();
    throw error;
  };

  /** The change is stored, so the call has succeeded even if what follows from it must wait. */
  async #stepped(row: TournamentRow): Promise<TournamentRow> {
    const { runner, states } = this.deps;
    if (row.isActive) await runner.step(row.id);
    return (await states.atLeast(row)).row;
  }
}

function close(draft: Draft): void {
  const { format, row } = draft.state;
  draft.setStatus(format === 'LADDER' && row.status === 'RUNNING' ? 'FINISHED' : 'CANCELLED');
}
