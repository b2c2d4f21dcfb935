import { setImmediate as afterPendingInput } from 'node:timers/promises';
import { inert } from '../../../engine/refusal.ts';
import type { Call } from '../../../server/graphql/operations.ts';
import { ProgramFault, Subprocess } from '../../subprocess.ts';
import type { Terms } from '../terms.ts';
import type { Conduct } from '../scorecard.ts';
import type { HostedProgram } from './hosted-program.ts';

const STDIO_ADVICE = 'If it reads its turns from standard input, put stdio: before it.';
const QUOTES_ADVICE = 'If it is only the first word of a command, put the whole command in quotes.';

/** A command that plays through the API. This notices when it has stopped playing. */
export class SocketProgram implements HostedProgram {
  fault: ProgramFault | null = null;
  readonly ready: Promise<void>;

  readonly #process: Subprocess;
  readonly #waitForCall: NodeJS.Timeout;
  #setReady: () => void = () => undefined;
  #hasCalled = false;
  #hasMoved = false;
  #isStopped = false;
  #lastRefusal: string | null = null;
  /** Since one of its games last ended. A call does not say which game it was for. */
  #refusals = 0;
  /** When each turn ran out since its last move. */
  #timeoutTimes: number[] = [];

  constructor(
    private readonly command: string,
    { url, token }: { readonly url: string; readonly token: string },
    private readonly terms: Terms & { readonly isRealTime: boolean },
    private readonly onFault: (fault: ProgramFault) => void,
  ) {
    this.ready = new Promise((resolve) => (this.#setReady = resolve));
    // Python would otherwise hold back what it prints to a pipe, and a hung bot would show nothing.
    const env = { PYTHONUNBUFFERED: '1', ...process.env, WARDROOM_URL: url, WARDROOM_TOKEN: token };
    this.#process = new Subprocess(command, env);
    const { stdin, stdout, stderr } = this.#process.child;
    stdin.end();
    for (const stream of [stdout, stderr]) this.#process.keep(stream);
    void this.#process.ended.then(async (how) => {
      await afterPendingInput();
      this.#fail(this.#faultOf(how));
    });
    const { connectSeconds } = terms;
    const advice = 'It must use WARDROOM_URL and WARDROOM_TOKEN; --connect-seconds gives it longer';
    this.#waitForCall = setTimeout(() => {
      this.#fail(this.#faultOf(`never connected in ${connectSeconds} s. ${advice}`, true));
    }, connectSeconds * 1000);
  }

  called({ isAction, refusal }: Call): void {
    clearTimeout(this.#waitForCall);
    this.#hasCalled = true;
    this.#setReady();
    if (refusal !== null) this.#lastRefusal = refusal;
    if (isAction && refusal !== null) this.#refusals++;
  }

  moved(): void {
    this.#hasMoved = true;
    this.#timeoutTimes = [];
  }

  /** Timeouts that come together, from games that run side by side, may be one slow move. */
  timedOut(): void {
    const now = performance.now();
    const [first = now] = this.#timeoutTimes;
    this.#timeoutTimes.push(now);
    if (now - first >= (this.terms.turnSeconds * 1000) / 2) this.#fail(this.#hang());
  }

  gameEnded(_: string, conduct: Conduct): void {
    conduct.refusals += this.#refusals;
    this.#refusals = 0;
    if (!this.fault && conduct.refusals + conduct.timeouts > 0) conduct.details = this.#details();
  }

  hangAtEnd(): ProgramFault | null {
    if (this.#timeoutTimes.length > 1) return this.#hang();
    const hadItsChance = this.#timeoutTimes.length > 0 || this.terms.isRealTime;
    return !this.#hasMoved && hadItsChance ? this.#faultOf('hangs: it never made a move') : null;
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#waitForCall);
    return this.#process.stop();
  }

  #hang(): ProgramFault {
    const { isRealTime, turnSeconds } = this.terms;
    const advice = `A turn has ${turnSeconds} s; --turn-seconds gives it longer`;
    return this.#faultOf(
      isRealTime
        ? 'hangs: it let two lives in a row run straight into a wall'
        : `hangs: it let two turns run out with no move between them. ${advice}`,
    );
  }

  #faultOf(problem: string, neverResponded = false): ProgramFault {
    const advice = [STDIO_ADVICE, ...(/\s/.test(this.command) ? [] : [QUOTES_ADVICE])];
    const details = [...(this.#hasCalled ? [] : advice), ...this.#details()];
    return new ProgramFault(problem, details, neverResponded);
  }

  #details(): string[] {
    const { lastOutput } = this.#process;
    return [
      ...(this.#lastRefusal === null ? [] : [`Its last refusal: ${inert(this.#lastRefusal)}`]),
      ...(lastOutput.length === 0 ? ['It printed nothing.'] : lastOutput),
    ];
  }

  #fail(fault: ProgramFault): void {
    if (this.fault || this.#isStopped) return;
    this.fault = fault;
    this.#setReady();
    this.onFault(fault);
    void this.stop();
  }
}
