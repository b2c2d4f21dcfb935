import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Account } from '../../db/store.ts';
import type { TournamentRow, TournamentStore } from '../../db/tournament-store.ts';
import { type Game, isOver } from '../engine/table/game.ts';
import { houseLevelOf } from '../runtime/lobby/participant.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { nextGame } from './rules/pairing.ts';
import { SetUpClock } from './set-up-clock.ts';
import type { PairingState, TournamentState } from './state.ts';

/** A round of a large tournament is opened in parts, so that other games go on meanwhile. */
const GAMES_AT_ONCE = 16;

const REMEMBERED_GAMES = 10_000;

/** One game's failure keeps no other from being seen to. */
async function inParts<Item>(items: readonly Item[], task: (item: Item) => Promise<unknown>) {
  const outcomes: PromiseSettledResult<unknown>[] = [];
  for (let from = 0; from < items.length; from += GAMES_AT_ONCE) {
    if (from > 0) await setImmediate();
    outcomes.push(...(await Promise.allSettled(items.slice(from, from + GAMES_AT_ONCE).map(task))));
  }
  const failure = outcomes.find((each) => each.status === 'rejected');
  if (failure) throw failure.reason;
}

/** Opens and ends a tournament's games as its stored pairings say, and finds out how they went. */
export class TournamentGames {
  /** The ids of games that are known to exist. */
  readonly #opened = new LRUCache<string, true>({ max: REMEMBERED_GAMES });
  readonly #setUpClock: SetUpClock;

  constructor(
    private readonly store: TournamentStore,
    private readonly runtime: Runtime,
    private readonly accountOf: (id: string) => Promise<Account>,
  ) {
    this.#setUpClock = new SetUpClock(runtime, accountOf);
  }

  /** 0 in a game that has no turns. */
  turnMsOf({ mode, settings }: TournamentRow): number {
    const { rules } = this.runtime.types.get(mode);
    return (rules.turnSeconds?.(rules.setUp(settings)) ?? 0) * 1000;
  }

  /** Of the games that its pairings name, those that are over. */
  async endedIn({ playing }: TournamentState): Promise<Map<string, Game>> {
    const ids = playing.flatMap(({ gameId }) => gameId ?? []);
    const progress = ids.length > 0 ? [...(await this.store.progressOf(ids))] : [];
    for (const [id] of progress) this.#opened.set(id, true);
    const ended = new Map<string, Game>();
    await inParts(
      progress.filter(([, hasEnded]) => hasEnded),
      async ([id]) => {
        const game = await this.runtime.arranged.peek(id);
        if (game && isOver(game)) ended.set(id, game);
      },
    );
    return ended;
  }

  /** Opens each game that a pairing names, and ends those that must not go on. */
  async tend(state: TournamentState): Promise<void> {
    const { arranged } = this.runtime;
    const goneFrom = ({ first, second }: PairingState) =>
      [first, second ?? first].find((id) => state.entries.get(id)?.status !== 'IN');
    const isStopped = state.row.status !== 'RUNNING';
    const isUnopened = ({ gameId }: PairingState) => !this.#opened.has(gameId ?? '');
    const due = state.playing.filter((each) => isStopped || isUnopened(each) || goneFrom(each));
    await inParts(due, async (pairing) => {
      const [id, gone] = [pairing.gameId ?? '', goneFrom(pairing)];
      // Also one that is to be aborted, or a node that is behind could open it afterwards.
      if (isUnopened(pairing)) await this.#open(state, pairing, id);
      if (isStopped) await arranged.abort(id);
      else if (gone) await arranged.resign(id, gone);
    });
  }

  checkSetUps({ row, playing }: TournamentState): Promise<void> {
    const turnMs = this.turnMsOf(row);
    const ids = playing.flatMap(({ gameId }) => gameId ?? []);
    const opened = ids.filter((id) => this.#opened.has(id));
    return inParts(opened, (id) => this.#setUpClock.check(id, turnMs));
  }

  async #open(state: TournamentState, pairing: PairingState, id: string): Promise<void> {
    const { id: tournamentId, mode, settings, isPrivate } = state.row;
    const seats = nextGame(state, pairing);
    const playerOf = async (accountId: string) =>
      houseLevelOf(accountId) ?? this.accountOf(accountId);
    const players = await Promise.all((seats ? [seats.first, seats.second] : []).map(playerOf));
    await this.runtime.arranged.open(
      { id, mode, settings, isPrivate, tournamentId, tournamentRound: pairing.round },
      players,
    );
    this.#opened.set(id, true);
  }
}
