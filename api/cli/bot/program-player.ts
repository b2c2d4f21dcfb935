import { randomUUID } from 'node:crypto';
import { Queues } from '../../concurrency/queues.ts';
import type { LegalMove } from '../../engine/notation.ts';
import { quickRng } from '../../engine/plugin/random.ts';
import type { Frame } from '../../engine/real-time.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Seat, Tagged } from '../../engine/vocabulary.ts';
import type { GameRemote, RealTimeRemote } from '../../games/game-module.ts';
import { type Attempt, attemptMove, type Play } from '../line-protocol/attempt.ts';
import type { LineProgram, Patience } from '../line-protocol/line-program.ts';
import { type Question, type Shown, shownBy } from '../line-protocol/messages.ts';
import { ProgramFault } from '../subprocess.ts';
import type { ApiClient } from './client.ts';
import { ProgramCopies } from './program-copies.ts';
import { isTooLate, type Turn, type TurnPlayer } from './turn-player.ts';

interface ProgramTurn extends Turn, Shown {
  readonly deadline: string | null;
  readonly me: { readonly seat: Seat };
}

/** Where a program was asked. `at` is the version or, in real time, the tick. */
export interface Asked {
  readonly gameId: string;
  readonly seat: Seat;
  readonly at: number;
}

export interface ProgramOptions {
  readonly command: string;
  /** Undefined for a plug-in that only the server has. */
  readonly game: GameRemote | undefined;
  readonly patience: Patience;
  /** For a turn whose clock is longer than the time that it really has. */
  readonly longestTurnMs?: number;
  onAsked?(): void;
  onAttempt(asked: Asked, attempt: Attempt, program: LineProgram): void;
  onOutput(asked: Asked, text: string): void;
  /** Unless this stops the player, the program is started again and gets its turn again. */
  onFault(fault: ProgramFault): void;
}

const playing = (fields: string) =>
  `mutation ($input: PlayInput!) { play(input: $input) { game { ${fields} } } }`;

/** Answers turns by asking a program that reads a line and prints a line. */
export class ProgramPlayer implements TurnPlayer<ProgramTurn> {
  readonly selection =
    'id mode version turn deadline me { seat } view text legalMoves { move input }';
  readonly #copies: ProgramCopies;
  /** By game. A turn can come again while the program thinks, as after a lost connection. */
  readonly #queues = new Queues();
  /** By game, its version after the program's last move. A turn from before that is answered. */
  readonly #versions = new Map<string, number>();
  readonly #rounds = new Set<string>();
  /** How far the server's clock is ahead of this machine's. */
  #clockLead: Promise<number> | undefined;

  constructor(
    private readonly client: Pick<ApiClient, 'ask' | 'follow'>,
    private readonly options: ProgramOptions,
  ) {
    this.#copies = new ProgramCopies(options.command, options.patience, (fault) => {
      options.onFault(fault);
    });
  }

  answer(turn: ProgramTurn): Promise<void> {
    const { game } = this.options;
    if (game && 'frames' in game.remote) return this.#playRound(turn, game, game.remote);
    return this.#queues.run(turn.id, () => this.#playTurn(turn));
  }

  forget(gameId: string): void {
    void this.#queues.run(gameId, () => {
      this.#copies.release(gameId);
      this.#versions.delete(gameId);
      return Promise.resolve();
    });
  }

  stop(): Promise<void> {
    return this.#copies.stop();
  }

  async #playTurn(turn: ProgramTurn): Promise<void> {
    const { id: gameId, mode, version, me, legalMoves } = turn;
    if (legalMoves.length === 0 || version < (this.#versions.get(gameId) ?? 0)) return;
    const msLeft = await this.#timeLeftIn(turn);
    if (msLeft <= 0 || this.#copies.isStopped) return;
    const sameTurn: ProgramTurn[] = [];
    const question = { ...turn, game: gameId, mode, seat: me.seat, msLeft };
    const attempt = await this.#attempt(question, version, async (move) => {
      // A side action does not end the turn, and no new one will come.
      const goesOn = this.options.game?.rules.isSideAction?.({ ...move.input, type: move.move });
      const fields = goesOn ? this.selection : 'version';
      const after = await this.#send(question, move, fields, turn.turn);
      if (after instanceof Refusal) return after;
      if (after) this.#versions.set(gameId, after.version);
      if (after && goesOn) sameTurn.push(after);
      return null;
    });
    const [next] = attempt ? sameTurn : [turn];
    if (next) await this.#playTurn(next);
  }

  /** A program that is still thinking misses a frame, and is next asked about the one after. */
  async #playRound(turn: ProgramTurn, game: GameRemote, remote: RealTimeRemote): Promise<void> {
    const { id: gameId, mode, view, me } = turn;
    if (this.#rounds.has(gameId)) return;
    this.#rounds.add(gameId);
    const sightAfter = remote.follow(view, me.seat);
    let state: unknown = view;
    let isThinking = false;
    let thought = Promise.resolve();

    const think = async (tick: number, sight: Tagged) => {
      const { live, tickMs: msLeft } = remote.live(view, state, sight);
      const shown = shownBy(game.notation, live, quickRng(tick));
      const question = { ...shown, game: gameId, mode, seat: me.seat, msLeft };
      const steer: Play = async (move) => {
        const isKnown = Object.hasOwn(game.rules.actions, move.move);
        if (isKnown && !remote.variables({ ...move.input, type: move.move }, sight)) return null;
        const after = await this.#send(question, move, 'version', null);
        return after instanceof Refusal ? after : null;
      };
      await this.#attempt(question, tick, steer, true);
      isThinking = false;
    };
    const followFrames = async () => {
      for await (const frame of this.client.follow<Frame>(remote.frames, { gameId })) {
        const sight = sightAfter(frame);
        if (!sight || isThinking) continue;
        isThinking = true;
        thought = this.#queues.run(gameId, () => think(frame.number, sight));
      }
      await thought;
    };
    const followStates = async () => {
      const updates = this.client.follow<{ game: { state: unknown } }>(remote.states, { gameId });
      for await (const update of updates) ({ state } = update.game);
    };
    await Promise.all([followStates(), followFrames()]);
    this.#rounds.delete(gameId);
    this.forget(gameId);
  }

  /** Null if the program has failed. */
  async #attempt(question: Question, at: number, play: Play, playsLate = false) {
    const asked = { gameId: question.game, seat: question.seat, at };
    const program = this.#copies.for(question.game);
    if (!program) return null;
    this.options.onAsked?.();
    // The answer may end the game, whose line must have this output by then.
    const passOutput = async () => {
      const text = await program.takeOutput();
      if (text !== '') this.options.onOutput(asked, text);
    };
    try {
      const attempt = await attemptMove(
        program,
        question,
        (move) => passOutput().then(() => play(move)),
        playsLate,
      );
      await passOutput();
      this.options.onAttempt(asked, attempt, program);
      return attempt;
    } catch (fault) {
      if (fault instanceof ProgramFault) return null;
      throw fault;
    }
  }

  /** Null if the game has moved on. */
  async #send(question: Question, move: LegalMove, fields: string, expectedTurn: number | null) {
    const { game: gameId, legalMoves } = question;
    const input = { gameId, ...move, requestId: randomUUID(), expectedTurn };
    // Any other kind of move, such as a second roll, is in the wrong phase by the program's own mistake.
    const wasDue = legalMoves.some((each) => each.move === move.move);
    try {
      return (await this.client.ask<{ game: ProgramTurn }>(playing(fields), { input })).game;
    } catch (fault) {
      if (!(fault instanceof Refusal) || fault.code === 'UNAUTHENTICATED') throw fault;
      return fault.code === 'STALE_VERSION' || (wasDue && isTooLate(fault)) ? null : fault;
    }
  }

  async #timeLeftIn({ deadline }: ProgramTurn): Promise<number> {
    const sent = Date.now();
    this.#clockLead ??= this.client.ask<string>('{ now }').then((now) => Date.parse(now) - sent);
    const lead = await this.#clockLead;
    const left = deadline === null ? 0 : Date.parse(deadline) - Date.now() - lead;
    return Math.min(left, this.options.longestTurnMs ?? Infinity);
  }
}
