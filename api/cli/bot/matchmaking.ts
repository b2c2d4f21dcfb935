import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { Queues } from '../../concurrency/queues.ts';
import type { Mode } from '../../engine/game-type.ts';
import { type ErrorCode, inert, Refusal } from '../../engine/refusal.ts';
import type { EndReason } from '../../engine/table/facts.ts';
import { isWaiting, type Status } from '../../engine/table/game.ts';
import { type Challenge, NOTICES, objectionTo } from './challenges.ts';
import type { ApiClient } from './client.ts';
import { type TurnPlayer, turnsFor, unlessTooLate } from './turn-player.ts';

export interface BotOptions {
  readonly url: URL;
  readonly mode: Mode;
  readonly games?: number;
  /** What `createGame` takes for a game against the house. It uses quick play without this. */
  readonly against?: object | undefined;
  /** It looks for no game itself. */
  readonly wait?: boolean;
  readonly challenges: boolean;
  /** With this many tables, it declines challenges. */
  readonly atOnce: number;
}

interface Table {
  readonly status: Status;
  readonly host: { readonly id: string };
  readonly me: { readonly seat: number; readonly account: { readonly id: string } } | null;
  readonly players: readonly unknown[];
  readonly result: { reason: EndReason; winner: { seat: number; username: string } | null } | null;
}

const TABLE = `subscription ($gameId: ID!) {
  gameUpdated(gameId: $gameId) {
    game {
      status host { id } me { seat account { id } } players { seat }
      result { reason winner { seat username } }
    }
  }
}`;

const RUNNING = `{
  me { games(status: STARTED, first: 100) { edges { node { id mode me { hasLeft } } } } }
}`;

interface Running {
  games: { edges: { node: { id: string; mode: Mode; me: { hasLeft: boolean } | null } }[] };
}

/** How long a table of its own that could start waits for more players. */
const START_AFTER_MS = 5000;

/** What an answer to an invitation is told when the table has not waited for it. */
const WITHDRAWN: readonly ErrorCode[] = ['NOT_FOUND', 'GAME_FULL', 'TOO_LARGE'];

const unlessWithdrawn = (fault: unknown) =>
  fault instanceof Refusal && WITHDRAWN.includes(fault.code) ? null : unlessTooLate(fault);

function describeResult({ me, result }: Table): string {
  const how = `(${inert(result?.reason ?? '')
    .toLowerCase()
    .replaceAll('_', ' ')})`;
  if (!result?.winner) return `Nobody won ${how}.`;
  if (result.winner.seat === me?.seat) return `Won ${how}.`;
  return `Lost to ${inert(result.winner.username)} ${how}.`;
}

/** Finds games of one mode, one after another, takes challenges, and plays wherever it is seated. */
export class Matchmaking {
  /** The tables that it is at, each with whether it has started. */
  readonly #tables = new Map<string, boolean>();
  /** A turn can be read after the end of its game, which must not be counted again. */
  readonly #ended = new Set<string>();
  /** The tables that it was invited to. It does not stop seeking while it waits at one. */
  readonly #accepted = new Set<string>();
  readonly #events = new EventEmitter();
  readonly #seatings = new Queues();
  #finished = 0;

  constructor(
    private readonly client: ApiClient,
    private readonly player: TurnPlayer,
    private readonly options: BotOptions,
  ) {}

  /** Resolves once it has finished its games. */
  async play(): Promise<void> {
    const failed = once(this.#events, 'failed').then(([fault]) => {
      throw fault;
    });
    await Promise.race([failed, this.#findGames()]);
  }

  /** Leaves the tables that wait, and with `resigns` the running games too. */
  async leave(resigns: boolean): Promise<void> {
    const left = [...this.#tables].filter(([, hasStarted]) => resigns || !hasStarted);
    await Promise.all(
      left.map(([gameId]) => this.#call('leaveGame', 'GameInput', { gameId }).catch(unlessTooLate)),
    );
  }

  async #findGames(): Promise<void> {
    const { mode, games = Infinity, wait } = this.options;
    const { edges } = (await this.client.ask<Running>(RUNNING)).games;
    for (const { node } of edges)
      if (node.mode === mode && node.me?.hasLeft === false) this.#sit(node.id, true);
    this.#inBackground(this.#answerTurns());
    this.#inBackground(this.#answerChallenges());
    if (wait) console.log('Waiting for challenges and tournament games.');
    while (this.#finished < games || [...this.#tables.values()].includes(true)) {
      const isIdle = [...this.#tables].every(
        ([id, hasStarted]) => !hasStarted && this.#accepted.has(id),
      );
      const wantsMore = this.#finished + this.#tables.size < games;
      if (!wait && isIdle && wantsMore) await this.#inTurn(() => this.#seek());
      else await once(this.#events, 'closed');
    }
  }

  /** It comes to one table at a time, so that it knows how many it is at. */
  #inTurn(task: () => Promise<void>): Promise<void> {
    return this.#seatings.run('', task);
  }

  async #answerChallenges(): Promise<void> {
    const notices = this.client.follow<{ kind: string; game: Challenge }>(NOTICES, {}, 'INTERNAL');
    for await (const { kind, game } of notices) {
      if (kind === 'INVITED') await this.#inTurn(() => this.#answer(game));
    }
  }

  async #answer(challenge: Challenge): Promise<void> {
    const { id: gameId } = challenge;
    const { mode, against, challenges, atOnce, games = Infinity } = this.options;
    if (this.#tables.has(gameId)) return;
    const own = [...this.#tables].filter(
      ([id, hasStarted]) => !hasStarted && !this.#accepted.has(id),
    );
    const taken = this.#tables.size - own.length;
    const isBusy = taken >= Math.min(atOnce, games - this.#finished);
    const objection =
      !challenges || against
        ? 'this bot takes no challenges'
        : (objectionTo(challenge, mode) ?? (isBusy ? 'this bot has games enough' : null));
    if (objection) {
      await this.#call('declineInvitation', 'GameInput', { gameId }).catch(unlessWithdrawn);
      console.log(`Declined ${this.#linkTo(gameId)}: ${objection}.`);
      return;
    }
    const joined = await this.#call('joinGame', 'JoinGameInput', { gameId }).catch(unlessWithdrawn);
    if (!joined) return;
    this.#accepted.add(gameId);
    this.#sit(gameId, !isWaiting(joined.game));
    if (this.#finished + this.#tables.size <= games) return;
    // Its own table could fill too, and make one game too many.
    for (const [id] of own) {
      if (this.#tables.get(id) === false)
        await this.#call('leaveGame', 'GameInput', { gameId: id }).catch(unlessTooLate);
    }
  }

  async #seek(): Promise<void> {
    const { mode, against, games = Infinity } = this.options;
    // It may have accepted a challenge meanwhile.
    if (this.#finished + this.#tables.size >= games) return;
    const opened = await (against
      ? this.#call('createGame', 'CreateGameInput', { mode, ...against })
      : this.#call('quickPlay', 'QuickPlayInput', { mode, usualRulesOnly: true }));
    const hasStarted = !isWaiting(opened.game);
    if (!hasStarted) console.log(`Waiting for players at ${this.#linkTo(opened.game.id)}`);
    this.#sit(opened.game.id, hasStarted);
  }

  async #answerTurns(): Promise<void> {
    for await (const turn of turnsFor(this.client, this.player)) {
      if (turn.mode !== this.options.mode || this.#ended.has(turn.id)) continue;
      this.#sit(turn.id, true);
      this.#inBackground(this.player.answer(turn));
    }
  }

  #sit(gameId: string, hasStarted: boolean): void {
    const hadStarted = this.#tables.get(gameId);
    if (hadStarted === true || this.#ended.has(gameId)) return;
    this.#tables.set(gameId, hasStarted);
    if (hasStarted) console.log(`Playing ${this.#linkTo(gameId)}`);
    if (hadStarted === undefined) this.#inBackground(this.#follow(gameId));
  }

  async #follow(gameId: string): Promise<void> {
    let startTimer;
    for await (const { game } of this.client.follow<{ game: Table }>(TABLE, { gameId })) {
      clearTimeout(startTimer);
      if (!game.me) break;
      if (game.status === 'STARTED') this.#sit(gameId, true);
      if (isWaiting(game) && game.players.length > 1 && game.host.id === game.me.account.id) {
        const start = () => this.#call('startGame', 'GameInput', { gameId }).catch(unlessTooLate);
        startTimer = setTimeout(() => {
          this.#inBackground(start());
        }, START_AFTER_MS);
      }
      if (!game.result) continue;
      this.#ended.add(gameId);
      const wasPlayed = game.result.reason !== 'ABANDONED';
      console.log(
        wasPlayed ? `Game ${++this.#finished}: ${describeResult(game)}` : 'The table was closed.',
      );
    }
    this.#tables.delete(gameId);
    this.#accepted.delete(gameId);
    this.player.forget?.(gameId);
    this.#events.emit('closed');
  }

  #call(name: string, type: string, input: object) {
    const query = `mutation ($input: ${type}!) { ${name}(input: $input) { game { id status } } }`;
    return this.client.ask<{ game: { id: string; status: Status } }>(query, {
      input: { ...input, requestId: randomUUID() },
    });
  }

  #inBackground(work: Promise<unknown>): void {
    work.catch((fault: unknown) => this.#events.emit('failed', fault));
  }

  #linkTo(gameId: string): string {
    return new URL(`/games/${gameId}`, this.options.url).href;
  }
}
