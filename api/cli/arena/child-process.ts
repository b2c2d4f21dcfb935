import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { inert } from '../../engine/refusal.ts';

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

/** A player's command, in a process group of its own, so that whatever it starts ends with it. */
export class Program {
  /** Gives how it ended, in words. */
  readonly ended: Promise<string>;
  readonly #child: ChildProcess;
  readonly #closed: Promise<unknown>;
  #output = '';
  #hasListeners = true;

  constructor(command: string, variables: Readonly<Record<string, string>>) {
    const child = spawn('sh', ['-c', GUARDED, 'sh', command], {
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      // Python would otherwise hold back what it prints to a pipe, and a hung bot would show nothing.
      env: { PYTHONUNBUFFERED: '1', ...process.env, ...variables },
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        if (this.#hasListeners) this.#output = (this.#output + text).slice(-KEPT_CHARACTERS);
      });
    }
    this.#child = child;
    this.#closed = once(child, 'close').catch(() => undefined);
    this.ended = once(child, 'exit').then(
      ([code, signal]) =>
        code === null ? `was killed by ${String(signal)}` : `exited with code ${String(code)}`,
      (fault: unknown) => `could not be started (${(fault as Error).message})`,
    );
  }

  /** The end of its output, safe to print. */
  get lastLines(): string[] {
    const text = stripVTControlCharacters(this.#output).trimEnd().replaceAll('\t', '    ');
    return text === ''
      ? []
      : text
          .split(/\r\n|[\r\n]/)
          .slice(-SHOWN_LINES)
          .map(inert);
  }

  /** Sends SIGTERM, and after a second SIGKILL. */
  async stop(): Promise<void> {
    const grace = () => sleep(GRACE_MS, undefined, { ref: false });
    // What it prints on being stopped explains nothing, but the output of a crash does.
    this.#hasListeners = this.#child.exitCode !== null || this.#child.signalCode !== null;
    this.#signal('SIGTERM');
    await Promise.race([this.ended, grace()]);
    this.#signal('SIGKILL');
    await Promise.race([this.#closed, grace()]);
    for (const stream of this.#child.stdio) stream?.destroy();
  }

  #signal(signal: NodeJS.Signals): void {
    const { pid } = this.#child;
    try {
      if (pid !== undefined) process.kill(-pid, signal);
    } catch {
      // The group has gone already.
    }
  }
}
