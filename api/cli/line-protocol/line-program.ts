import { createInterface } from 'node:readline';
import { setImmediate as afterPendingInput } from 'node:timers/promises';
import { quoted } from '../../engine/refusal.ts';
import { ProgramFault, Subprocess } from '../subprocess.ts';
import { type Answer, answerIn, lineFor, type Question } from './messages.ts';

/** In one turn, on each of its two streams. */
const FLOOD_CHARACTERS = 1_000_000;

const KEPT_OUTPUT = 4000;

export interface Patience {
  /** The least time for the first answer, which includes starting up. */
  readonly startMs: number;
  /** How long past its time an answer is waited for, before the program counts as hung. */
  readonly graceMs: number;
}

export interface Reply {
  readonly answer: Answer;
  /** The time that counts against the turn. That of a first answer is mostly starting up, so it is 0. */
  readonly ms: number;
}

export const inSeconds = (ms: number) => `${Number((ms / 1000).toPrecision(3))} s`;

export const FLUSH_ADVICE = 'Flush after each answer, as with print(answer, flush=True) in Python';

/** One run of a program that reads a line and prints a line. Its first fault ends it. */
export class LineProgram {
  fault: ProgramFault | null = null;
  readonly #process: Subprocess;
  /** Set while a question waits. It is given null for a fault. */
  #onAnswer: ((answer: Answer | null) => void) | null = null;
  #hasAnswered = false;
  /** Set once its input is closed, after which its exit is no fault. */
  #isClosing = false;
  /** The characters since the last question. */
  readonly #printed = { stdout: 0, stderr: 0 };
  #output = '';

  constructor(
    command: string,
    private readonly patience: Patience,
    private readonly onFault?: (fault: ProgramFault) => void,
  ) {
    this.#process = new Subprocess(command);
    const { stdout, stderr } = this.#process.child;
    this.#process.keep(stderr);
    stderr.on('data', (text: string) => {
      if (this.#output.length <= KEPT_OUTPUT) this.#output += text;
      this.#countPrinted('stderr', text);
    });
    stdout.setEncoding('utf8').on('data', (text: string) => {
      this.#countPrinted('stdout', text);
    });
    createInterface({ input: stdout, crlfDelay: Infinity }).on('line', (line) => {
      this.#read(line);
    });
    void this.#process.ended.then(async (how) => {
      await afterPendingInput();
      const advice = how.endsWith(' 0') ? '. It must go on reading lines until its input ends' : '';
      if (!this.#isClosing) this.#fail(how + advice);
    });
  }

  /** One question at a time. It throws a ProgramFault. */
  async ask(question: Question): Promise<Reply> {
    const { startMs, graceMs } = this.patience;
    const isFirst = !this.#hasAnswered;
    const limit = Math.max(question.msLeft + graceMs, isFirst ? startMs : 0);
    const line = lineFor(question);
    if (this.#isClosing) this.#fail('was stopped');
    const began = performance.now();
    const timer = setTimeout(() => void this.#explainSilence(limit), limit);
    const answer = await new Promise<Answer | null>((resolve) => {
      this.#onAnswer = resolve;
      this.#printed.stdout = this.#printed.stderr = 0;
      if (this.fault) resolve(null);
      else this.#process.child.stdin.write(line);
    });
    clearTimeout(timer);
    if (this.fault || answer === null) throw this.fault ?? new Error('An answer was lost.');
    this.#hasAnswered = true;
    return { answer, ms: isFirst ? 0 : performance.now() - began };
  }

  /** What it has written to standard error since this was last called. */
  async takeOutput(): Promise<string> {
    // The two streams are read apart, so what was written first may be read second.
    await afterPendingInput();
    const output = this.#output;
    this.#output = '';
    if (output.length <= KEPT_OUTPUT) return output;
    return `${output.slice(0, KEPT_OUTPUT)}\n[Cut after ${KEPT_OUTPUT} characters.]`;
  }

  get lastOutput(): string[] {
    return this.#process.lastOutput;
  }

  /** Closes its input, so that it can save what it has learned, and then ends it. */
  async stop(): Promise<void> {
    this.#isClosing = true;
    this.#process.child.stdin.end();
    if (this.#onAnswer) this.#fail('was stopped');
    if (!this.fault) await this.#process.settle();
    await this.#process.stop();
  }

  #read(line: string): void {
    if (this.#isClosing || this.fault) return;
    const [answer, onAnswer] = [answerIn(line), this.#onAnswer];
    const elsewhere = 'Write anything else to standard error';
    if (answer === null) {
      const forms = 'an index into legalMoves, or {"move": …, "input": …} as JSON';
      this.#fail(`printed ${quoted(line)}, which is no answer. Print ${forms}. ${elsewhere}`);
    } else if (onAnswer) {
      this.#onAnswer = null;
      onAnswer(answer);
    } else {
      this.#fail(`printed more lines than it was asked for. Print one line a turn. ${elsewhere}`);
    }
  }

  #countPrinted(stream: 'stdout' | 'stderr', { length }: string): void {
    this.#printed[stream] += length;
    if (this.#printed[stream] <= FLOOD_CHARACTERS) return;
    const name = stream === 'stdout' ? 'standard output' : 'standard error';
    this.#fail(`floods its ${name}: it wrote over a million characters in one turn`);
    this.#process.child[stream].destroy();
  }

  /** Ending its input makes a program exit, and so print what it has held back. */
  async #explainSilence(waitedMs: number): Promise<void> {
    const hadPrinted = this.#printed.stdout > 0;
    const details = this.lastOutput;
    this.#isClosing = true;
    this.#process.child.stdin.end();
    await this.#process.settle();
    await afterPendingInput();
    let problem = `hangs: it gave no answer in ${inSeconds(waitedMs)}`;
    if (hadPrinted) problem = 'did not end its answer with a line break';
    else if (this.#printed.stdout > 0)
      problem = `held its answer back until its input was closed. ${FLUSH_ADVICE}`;
    this.#fail(problem, details, !this.#hasAnswered);
  }

  #fail(problem: string, details = this.lastOutput, neverResponded = false): void {
    if (this.fault) return;
    this.fault = new ProgramFault(problem, details, neverResponded);
    this.#onAnswer?.(null);
    this.onFault?.(this.fault);
    void this.stop();
  }
}
