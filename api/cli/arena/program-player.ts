import type { Account } from '../../../db/store.ts';
import { inert } from '../../engine/refusal.ts';
import type { GameArena } from '../../games/game-module.ts';
import type { Call } from '../../server/graphql/operations.ts';
import { Program } from './child-process.ts';
import { type ArenaPlayer, emptyStats } from './player.ts';

export interface Timeouts {
  readonly mode: GameArena;
  readonly connectSeconds: number;
  readonly turnSeconds: number;
}

/** A player that is a command. It notices when that has stopped playing. */
export class ProgramPlayer implements ArenaPlayer {
  readonly stats = emptyStats();
  timeouts = 0;
  refusals = 0;
  /** Resolves with its first call to the server. */
  readonly connected: Promise<void>;
  /** Resolves once it cannot go on, with what it did, in words. */
  readonly failed: Promise<string>;

  readonly #program: Program;
  readonly #waitForCall: NodeJS.Timeout;
  #connect: () => void = () => undefined;
  #fail: (problem: string) => void = () => undefined;
  #lastRefusal: string | null = null;
  /** When each turn ran out since its last move. */
  #timeoutTimes: number[] = [];

  constructor(
    readonly name: string,
    readonly player: Account,
    variables: Readonly<Record<string, string>>,
    private readonly options: Timeouts,
  ) {
    this.connected = new Promise((resolve) => (this.#connect = resolve));
    this.failed = new Promise((resolve) => (this.#fail = resolve));
    this.#program = new Program(name, variables);
    void this.#program.ended.then(this.#fail);
    const { connectSeconds } = options;
    const advice = 'It must use WARDROOM_URL and WARDROOM_TOKEN; --connect-seconds gives it longer';
    const problem = `never connected in ${connectSeconds} s. ${advice}`;
    this.#waitForCall = setTimeout(this.#fail, connectSeconds * 1000, problem);
  }

  called({ isAction, refusal }: Call): void {
    clearTimeout(this.#waitForCall);
    this.#connect();
    if (refusal !== null) this.#lastRefusal = refusal;
    if (isAction && refusal !== null) this.refusals++;
  }

  moved(): void {
    this.#timeoutTimes = [];
  }

  /** Timeouts that come together, from games that run side by side, may be one slow move. */
  timedOut(): void {
    const now = performance.now();
    const [first = now] = this.#timeoutTimes;
    this.timeouts++;
    this.#timeoutTimes.push(now);
    if (now - first >= (this.options.turnSeconds * 1000) / 2) this.#fail(this.#hang());
  }

  /** Once the games are played: how it hangs, if it does. */
  hangAtEnd(): string | null {
    if (this.#timeoutTimes.length > 1) return this.#hang();
    const hadItsChance = this.timeouts > 0 || this.options.mode.rules.realTime;
    return this.stats.moves === 0 && hadItsChance ? 'hangs: it never made a move' : null;
  }

  #hang(): string {
    const { mode, turnSeconds } = this.options;
    if (mode.rules.realTime) return 'hangs: it let two lives in a row run straight into a wall';
    const advice = `A turn has ${turnSeconds} s; --turn-seconds gives it longer`;
    return `hangs: it let two turns run out with no move between them. ${advice}`;
  }

  /** Names it, says what it did, and shows what may explain that. */
  describe(problem: string): string {
    const lines = this.#program.lastLines;
    return [
      `"${inert(this.name)}" ${problem}.`,
      ...(this.#lastRefusal === null ? [] : [`Its last refusal: ${inert(this.#lastRefusal)}`]),
      lines.length === 0 ? 'It printed nothing.' : 'The end of its output:',
      ...lines.map((line) => `  ${line}`),
    ].join('\n');
  }

  stop(): Promise<void> {
    clearTimeout(this.#waitForCall);
    return this.#program.stop();
  }
}
