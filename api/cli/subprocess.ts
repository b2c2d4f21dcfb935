import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { inert } from '../engine/refusal.ts';
import { Failure } from './failure.ts';

const KEPT_CHARACTERS = 4000;
const SHOWN_LINES = 20;
const GRACE_MS = 1000;

/**
 * Runs the command beside a guard that waits on a pipe from this process. The pipe closes however
 * this process ends, even by SIGKILL, and the guard then kills the whole group. The second trap has
 * the command's shell outlive SIGTERM until it has reaped the command.
 */
const GUARDED = `
  (trap '' TERM; read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 &
  exec sh -c "trap 'exit 143' TERM; $1" 3<&-`;

/** A program's output, with nothing left in it that a terminal would act on. */
export function inertLines(output: string): string[] {
  const text = stripVTControlCharacters(output).trimEnd().replaceAll('\t', '    ');
  return text === '' ? [] : text.split(/\r\n|[\r\n]/).map(inert);
}

/** Why a player's program cannot go on. The message continues a sentence that starts with its name. */
export class ProgramFault extends Failure {
  constructor(
    problem: string,
    /** Lines that may explain it. */
    readonly details: readonly string[],
    /** Whether it was waited for in vain from its start. */
    readonly neverResponded = false,
  ) {
    super(problem);
  }

  describe(name: string): string {
    return [`"${inert(name)}" ${this.message}.`, ...this.details].join('\n');
  }
}

/** A player's command, in a process group of its own, so that whatever it starts ends with it. */
export class Subprocess {
  /** Gives how it ended, in words. */
  readonly ended: Promise<string>;
  readonly child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<unknown>;
  #output = '';
  #stopped: Promise<void> | undefined;

  constructor(command: string, env: NodeJS.ProcessEnv = process.env) {
    const child = spawn('sh', ['-c', GUARDED, 'sh', command], {
      detached: true,
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
      env,
    });
    // Writing to a program that has ended fails, and `ended` says why.
    child.stdin.on('error', () => undefined);
    this.child = child;
    this.#closed = once(child, 'close').catch(() => undefined);
    this.ended = once(child, 'exit').then(
      ([code, signal]) =>
        code === null ? `was killed by ${String(signal)}` : `exited with code ${String(code)}`,
      (fault: unknown) => `could not be started (${(fault as Error).message})`,
    );
  }

  /** Keeps the end of what comes from this stream, for `lastOutput`. */
  keep(stream: Readable): void {
    stream.setEncoding('utf8').on('data', (text: string) => {
      this.#output = (this.#output + text).slice(-KEPT_CHARACTERS);
    });
  }

  /** As lines of a message; none if it has printed nothing. */
  get lastOutput(): string[] {
    const lines = inertLines(this.#output).slice(-SHOWN_LINES);
    return lines.length === 0
      ? []
      : ['The end of its output:', ...lines.map((line) => `  ${line}`)];
  }

  /** Resolves when it has ended, or after a second. */
  async settle(): Promise<void> {
    await Promise.race([this.ended, sleep(GRACE_MS, undefined, { ref: false })]);
  }

  /** Sends SIGTERM, and after a second SIGKILL. */
  stop(): Promise<void> {
    return (this.#stopped ??= this.#stop());
  }

  async #stop(): Promise<void> {
    this.#signal('SIGTERM');
    await this.settle();
    this.#signal('SIGKILL');
    await Promise.race([this.#closed, sleep(GRACE_MS, undefined, { ref: false })]);
    for (const stream of this.child.stdio) stream?.destroy();
  }

  #signal(signal: NodeJS.Signals): void {
    const { pid } = this.child;
    try {
      if (pid !== undefined) process.kill(-pid, signal);
    } catch {
      // The group has gone already.
    }
  }
}
