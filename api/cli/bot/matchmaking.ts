import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Mode } from '../../engine/game-type.ts';
import { inert } from '../../engine/refusal.ts';
import type { BotLevel, EndReason } from '../../engine/table/facts.ts';
import { isWaiting, type Status } from '../../engine/table/game.ts';
import type { GameRemote } from '../../games/game-module.ts';
import type { ApiClient } from './client.ts';
import { type Position, RemotePlayer, unlessTooLate } from './remote-player.ts';

export interface BotOptions {
  readonly url: URL;
  readonly mode: GameRemote;
  readonly level: BotLevel;
  readonly games?: number;
  readonly against?: BotLevel;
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

function describeResult({ me, result }: Table): string {
  const how = `(${inert(result?.reason ?? '')
    .toLowerCase()
    .replaceAll('_', ' ')})`;
  if (!result?.winner) return `Nobody won ${how}.`;
  if (result.winner.seat === me?.seat) return `Won ${how}.`;
  return `Lost to ${inert(result.winner.username)} ${how}.`;
}

/** Finds games of one mode, one after another, and plays any that its account is seated at. */
export class Matchmaking {
  /** The tables that it is at, each with whether it has started. */
  readonly #tables = new Map<string, boolean>();
  /** A turn can be read after the end of its game, which must not be counted again. */
  readonly #ended = new Set<string>();
  readonly #events = new EventEmitter();
  #finished = 0;

  constructor(
    private readonly client: ApiClient,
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
    const {
      mode: { mode },
      games = Infinity,
    } = this.options;
    const { edges } = (await this.client.ask<Running>(RUNNING)).games;
    for (const { node } of edges)
      if (node.mode === mode && node.me?.hasLeft === false) this.#sit(node.id, true);
    this.#inBackground(this.#answerTurns());
    while (this.#finished < games || [...this.#tables.values()].includes(true)) {
      if (this.#tables.size === 0) await this.#seek();
      else await once(this.#events, 'closed');
    }
  }

  async #seek(): Promise<void> {
    const {
      mode: { mode, remote },
      against,
    } = this.options;
    const opened = await (against
      ? this.#call('createGame', 'CreateGameInput', { mode, ...remote.against(against) })
      : this.#call('quickPlay', 'QuickPlayInput', { mode }));
    const hasStarted = !isWaiting(opened.game);
    if (!hasStarted) console.log(`Waiting for players at ${this.#linkTo(opened.game.id)}`);
    this.#sit(opened.game.id, hasStarted);
  }

  async #answerTurns(): Promise<void> {
    const player = new RemotePlayer(this.client, this.options.mode, this.options.level);
    const turns = `subscription { myTurns { game { ${player.selection} } } }`;
    for await (const { game } of this.client.follow<{ game: Position }>(turns)) {
      if (game.mode !== this.options.mode.mode) continue;
      this.#sit(game.id, true);
      this.#inBackground(player.answer(game));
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
