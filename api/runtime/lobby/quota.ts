import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Mode } from '../../engine/game-type.ts';
import { rateLimited } from '../../engine/refusal.ts';
import type { EndReason } from '../../engine/table/facts.ts';
import {
  type Game,
  type GameConfig,
  isDeserted,
  playerOf,
  rulesOf,
} from '../../engine/table/game.ts';
import { LIMITS, type Limits, overLimit } from '../../limits/limits.ts';
import { CallerThrottle, Throttle } from '../../limits/throttle.ts';
import type { Core } from '../core.ts';
import { MOST_INVITATIONS } from '../feeds/notices.ts';
import type { Caller } from '../game-call.ts';

interface Opening extends Pick<GameConfig, 'id' | 'mode' | 'hostId'> {
  /** The accounts that may not have wanted to be asked. */
  readonly invitedIds?: readonly string[];
}

/** One limit on unfinished games, and whose count it is. */
type Cap = readonly ['accountTables' | 'tables' | 'accountRounds' | 'rounds', string];

interface Entry {
  readonly mode: Mode;
  readonly caps: readonly Cap[];
  /** Null for a game from before a restart. */
  readonly opener: Caller | null;
  readonly invitedIds: readonly string[];
}

/** Invitations are counted for each account that gets them. */
const towards = ({ id, address }: Caller, invitedId: string) => ({
  id: `${id} ${invitedId}`,
  address: `${address} ${invitedId}`,
});

const CUT_SHORT: readonly EndReason[] = ['ABANDONED', 'RESIGNED', 'TIMED_OUT'];

/** How often a node asks which of the games that it opened have ended on another node. */
const RECOUNT_EVERY_POLLS = 5;
const RETRY_SECONDS = 30;
const SIDE_ACTIONS_KEPT_SECONDS = 24 * 60 * 60;
const ROUNDS_SEARCHED = 50;

/** Guests and bots cost nothing to make, so they cannot fill a list that friends need room in. */
const MOST_INVITATIONS_FOR_UNREGISTERED = 20;

const END_A_GAME = 'finish or leave one of them';
const END_A_ROUND = 'leave one of your own that nobody else plays in, or wait for one to end';

/** Bounds how many games a caller opens and has open, and what they add to a game without ending it. */
export class Quota {
  /** The unfinished games that this node has opened. They count even while Redis is down. */
  readonly #games = new Map<string, Entry>();
  readonly #idsByCap = new Map<string, Set<string>>();
  readonly #openings: Throttle;
  readonly #unplayed: CallerThrottle;
  readonly #invitations: CallerThrottle;
  readonly #sideActions: RateLimiterAbstract | undefined;
  /** Asking for a seat that one has changes nothing, but stores the request's id. */
  readonly rejoins: CallerThrottle;

  constructor(
    private readonly core: Core,
    private readonly limits: Limits,
  ) {
    const { cluster, executor, jobs } = core;
    const { counters } = cluster;
    this.#openings = new Throttle(counters, limits, 'openings');
    this.#unplayed = new CallerThrottle(counters, limits, 'accountUnplayed', 'unplayed');
    this.#invitations = new CallerThrottle(counters, limits, 'accountInvitations', 'invitations');
    this.rejoins = new CallerThrottle(counters, limits, 'accountRejoins', 'rejoins');
    const terms = {
      keyPrefix: 'asides',
      points: limits.asides,
      duration: SIDE_ACTIONS_KEPT_SECONDS,
    };
    if (limits.asides !== Infinity) this.#sideActions = counters(terms);

    executor.onCommit(({ game }, isOwn) => {
      const { config, result, version, players } = game;
      if (result) this.#release(config.id, result.reason);
      if (!isOwn) return;
      if (result) {
        for (const { accountId } of players)
          void this.#sideActions?.delete(`${config.id} ${accountId}`);
      } else if (version >= limits.gameEvents && !rulesOf(game).realTime) {
        // Its players could agree never to end it.
        void executor.abort(config.id);
      }
    });
    jobs.every(RECOUNT_EVERY_POLLS * cluster.pollMs, () =>
      this.#releaseFinished([...this.#games.keys()]),
    );
  }

  /** Runs `open` if the limits leave room for this game. A failure counts for nothing. */
  async countOpening<T>(opener: Caller, game: Opening, open: () => Promise<T>): Promise<T> {
    const undo: (() => unknown)[] = [];
    try {
      await this.#unplayed.spend(opener);
      undo.push(() => this.#unplayed.refund(opener));
      await this.#openings.spend(opener.address);
      undo.push(() => this.#openings.refund(opener.address));
      for (const id of game.invitedIds ?? []) {
        await this.#checkUnanswered(opener, id);
        await this.#invitations.spend(towards(opener, id));
        undo.push(() => this.#invitations.refund(towards(opener, id)));
      }
      const counts = this.#enter(game, opener);
      undo.push(() => {
        this.#release(game.id, 'ABANDONED');
      });
      for (const [cap, countHere] of counts) await this.#checkCap(cap, countHere, game);
      return await open();
    } catch (error) {
      await Promise.all(undo.map((step) => step()));
      throw error;
    }
  }

  /** A game from before a restart counts toward its host's limit, and is never refused. */
  resume(game: Opening): void {
    this.#enter(game, null);
  }

  /** Without a bound on drafts, flags and joins, a game's history could grow until nobody could read it. */
  async countSideAction<T>(game: Game, accountId: string, act: () => Promise<T>): Promise<T> {
    const [counts, key] = [this.#sideActions, `${game.config.id} ${accountId}`];
    if (!counts) return act();
    try {
      if ((await counts.penalty(key)).consumedPoints <= this.limits.asides) return await act();
      throw overLimit(this.limits, 'asides', 'play on without');
    } catch (error) {
      await counts.reward(key);
      throw error;
    }
  }

  unfinished(mode: Mode): number {
    return [...this.#games.values()].filter((entry) => entry.mode === mode).length;
  }

  /** Gives each limit that the game counts toward, with this node's count. */
  #enter({ id, mode, hostId, invitedIds = [] }: Opening, opener: Caller | null): [Cap, number][] {
    const isRound = this.core.types.realTimeModes.includes(mode);
    const all: Cap[] = [[isRound ? 'accountRounds' : 'accountTables', hostId]];
    if (opener) all.push([isRound ? 'rounds' : 'tables', opener.address]);
    const caps = all.filter(([name]) => this.limits[name] !== Infinity);
    this.#games.set(id, { mode, caps, opener, invitedIds });
    return caps.map((cap) => {
      const ids = (this.#idsByCap.get(cap.join()) ?? new Set()).add(id);
      this.#idsByCap.set(cap.join(), ids);
      return [cap, ids.size];
    });
  }

  async #checkUnanswered({ kind }: Caller, invitedId: string): Promise<void> {
    if (this.limits.invitations === Infinity) return;
    const most = kind === 'REGISTERED' ? MOST_INVITATIONS : MOST_INVITATIONS_FOR_UNREGISTERED;
    if ((await this.core.store.idsOfInvitations(invitedId, most)).length < most) return;
    const advice = "wait until they have answered some, or send them the table's code";
    throw rateLimited(most, 'invitations that wait for one account', RETRY_SECONDS, advice);
  }

  async #checkCap(cap: Cap, countHere: number, game: Opening): Promise<void> {
    const { sets } = this.core.cluster;
    const [[name], key] = [cap, cap.join()];
    const limit = this.limits[name];
    if (Math.max(countHere, await sets.add(key, game.id)) <= limit) return;
    const isStillOver = async () => {
      const ids = new Set([...(this.#idsByCap.get(key) ?? []), ...(await sets.members(key))]);
      const finished = await this.#releaseFinished([...ids]);
      await sets.remove(key, finished);
      return ids.size - finished.length > limit;
    };
    if (!(await isStillOver())) return;
    const isRound = this.core.types.realTimeModes.includes(game.mode);
    if (isRound && (await this.#closeDesertedRound(game)) && !(await isStillOver())) return;
    throw rateLimited(limit, LIMITS[name].what, RETRY_SECONDS, isRound ? END_A_ROUND : END_A_GAME);
  }

  /** A round that its players have left runs on while it is watched, but not at its host's cost. */
  async #closeDesertedRound({ hostId, mode }: Opening): Promise<boolean> {
    const of = { accountId: hostId, viewerId: hostId };
    const rounds = await this.core.store.list({
      of,
      mode,
      status: 'STARTED',
      limit: ROUNDS_SEARCHED,
    });
    const unused = rounds.findLast((game) => game.config.hostId === hostId && isDeserted(game));
    if (unused) await this.core.executor.abort(unused.config.id);
    return unused !== undefined;
  }

  /** For games that may have ended on another node. Gives those that have. */
  async #releaseFinished(ids: readonly string[]): Promise<string[]> {
    const finished = ids.length > 0 ? await this.core.cluster.catchUp.finishedAmong(ids) : [];
    for (const { id, reason } of finished) this.#release(id, reason);
    return finished.map(({ id }) => id);
  }

  #release(id: string, reason: EndReason): void {
    const entry = this.#games.get(id);
    if (!entry) return;
    this.#games.delete(id);
    for (const key of entry.caps.map((cap) => cap.join())) {
      const ids = this.#idsByCap.get(key);
      if (ids?.delete(id) && ids.size === 0) this.#idsByCap.delete(key);
      void this.core.cluster.sets.remove(key, [id]);
    }
    const { opener, invitedIds } = entry;
    if (!opener || reason === 'ABANDONED') return;
    if (!CUT_SHORT.includes(reason)) void this.#unplayed.refund(opener);
    if (invitedIds.length > 0)
      void this.core.jobs.run(id, () => this.#refundAccepted(id, opener, invitedIds));
  }

  /** A game can be played without some of those who were asked. */
  async #refundAccepted(id: string, opener: Caller, invitedIds: readonly string[]): Promise<void> {
    const game = await this.core.executor.peek(id);
    for (const invitedId of invitedIds) {
      if (game && playerOf(game, invitedId))
        await this.#invitations.refund(towards(opener, invitedId));
    }
  }
}
