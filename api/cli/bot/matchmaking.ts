import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Mode } from '../../games/index.ts';
import { inert } from '../../engine/refusal.ts';
import type { BotLevel, EndReason } from '../../engine/table/facts.ts';
import { isWaiting, type Status } from '../../engine/table/game.ts';
import type { Line } from './client.ts';
import { type Position, POSITION, Tactician, unlessTooLate } from './remote-player.ts';

export interface Errand {
  readonly url: URL;
  readonly mode: Mode;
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

const TURNS = `subscription { myTurns { game { ${POSITION} } } }`;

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
const PATIENCE_MS = 5000;

function verdict({ me, result }: Table): string {
  const how = `(${inert(result?.reason ?? '')
    .toLowerCase()
    .replaceAll('_', ' ')})`;
  if (!result?.winner) return `Nobody won ${how}.`;
  if (result.winner.seat === me?.seat) return `Won ${how}.`;
  return `Lost to ${inert(result.winner.username)} ${how}.`;
}

function termsAgainst(mode: Mode, level: BotLevel) {
  if (mode === 'TERRITORY') return { territory: { botLevel: level } };
  return { houseBots: [level], ludo: mode === 'LUDO' ? { seats: 2 } : null };
}

/** Finds games of one mode, one after another, and plays any that its account is seated at. */
export class Visitor {
  /** The tables that it is at, each with whether it has started. */
  readonly #tables = new Map<string, boolean>();
  /** A turn can be read after the end of its game, which must not be counted again. */
  readonly #ended = new Set<string>();
  readonly #news = new EventEmitter();
  #finished = 0;

  constructor(
    private readonly line: Line,
    private readonly errand: Errand,
    private readonly say: (news: string) => void,
  ) {}

  /** Resolves once it has finished its games. */
  async play(): Promise<void> {
    const failed = once(this.#news, 'failed').then(([fault]) => {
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
    const { mode, games = Infinity } = this.errand;
    const { edges } = (await this.line.ask<Running>(RUNNING)).games;
    for (const { node } of edges)
      if (node.mode === mode && node.me?.hasLeft === false) this.#sit(node.id, true);
    this.#meanwhile(this.#answerTurns());
    while (this.#finished < games || [...this.#tables.values()].includes(true)) {
      if (this.#tables.size === 0) await this.#seek();
      else await once(this.#news, 'closed');
    }
  }

  async #seek(): Promise<void> {
    const { mode, against } = this.errand;
    const opened = await (against
      ? this.#call('createGame', 'CreateGameInput', { mode, ...termsAgainst(mode, against) })
      : this.#call('quickPlay', 'QuickPlayInput', { mode }));
    const hasStarted = !isWaiting(opened.game);
    if (!hasStarted) this.say(`Waiting for players at ${this.#linkTo(opened.game.id)}`);
    this.#sit(opened.game.id, hasStarted);
  }

  async #answerTurns(): Promise<void> {
    const tactician = new Tactician(this.line, this.errand.level);
    for await (const { game } of this.line.follow<{ game: Position }>(TURNS)) {
      if (game.mode !== this.errand.mode) continue;
      this.#sit(game.id, true);
      this.#meanwhile(tactician.answer(game));
    }
  }

  #sit(gameId: string, hasStarted: boolean): void {
    const hadStarted = this.#tables.get(gameId);
    if (hadStarted === true || this.#ended.has(gameId)) return;
    this.#tables.set(gameId, hasStarted);
    if (hasStarted) this.say(`Playing ${this.#linkTo(gameId)}`);
    if (hadStarted === undefined) this.#meanwhile(this.#follow(gameId));
  }

  async #follow(gameId: string): Promise<void> {
    let patience;
    for await (const { game } of this.line.follow<{ game: Table }>(TABLE, { gameId })) {
      clearTimeout(patience);
      if (!game.me) break;
      if (game.status === 'STARTED') this.#sit(gameId, true);
      if (isWaiting(game) && game.players.length > 1 && game.host.id === game.me.account.id) {
        const start = () => this.#call('startGame', 'GameInput', { gameId }).catch(unlessTooLate);
        patience = setTimeout(() => {
          this.#meanwhile(start());
        }, PATIENCE_MS);
      }
      if (!game.result) continue;
      this.#ended.add(gameId);
      const wasPlayed = game.result.reason !== 'ABANDONED';
      this.say(wasPlayed ? `Game ${++this.#finished}: ${verdict(game)}` : 'The table was closed.');
    }
    this.#tables.delete(gameId);
    this.#news.emit('closed');
  }

  #call(name: string, type: string, input: object) {
    const query = `mutation ($input: ${type}!) { ${name}(input: $input) { game { id status } } }`;
    return this.line.ask<{ game: { id: string; status: Status } }>(query, {
      input: { ...input, requestId: randomUUID() },
    });
  }

  #meanwhile(work: Promise<unknown>): void {
    work.catch((fault: unknown) => this.#news.emit('failed', fault));
  }

  #linkTo(gameId: string): string {
    return new URL(`/games/${gameId}`, this.errand.url).href;
  }
}
