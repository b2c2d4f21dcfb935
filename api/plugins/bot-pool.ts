import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { LegalMove } from '../engine/notation.ts';
import type { BotTask } from '../engine/plugin/bot.ts';
import { packageFile } from '../package-file.ts';
import type { Plugin } from './load.ts';
import { PluginFault, shownPath } from './places.ts';

/** A thread runs the code that the server loaded, even if the files have been edited since. */
export type ThreadPlugin = Pick<Plugin, 'file' | 'sources' | 'compiled' | 'version'>;

export interface Question {
  readonly plugin: ThreadPlugin;
  readonly task: BotTask;
}

export type Thought = LegalMove | { readonly message: string; readonly place: string };

/** One core is left to the server. */
export const USUAL_BOT_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

const LONGEST_THOUGHT_SECONDS = 30;

/** Rules that never stop allocating then end their thread, before they use up the server's memory. */
const THREAD_HEAP_MB = 512;

class ThreadEnded extends Error {}

class TookTooLong extends Error {}

/** Rejects with a ThreadEnded if the thread fails or exits first. */
async function nextMessage(thread: Worker): Promise<unknown> {
  const done = new AbortController();
  const exits = once(thread, 'exit', done).then(() => Promise.reject(new Error('process.exit')));
  try {
    return (await Promise.race([once(thread, 'message', done), exits]))[0];
  } catch (error) {
    throw new ThreadEnded(error instanceof Error ? error.message : String(error));
  } finally {
    done.abort();
  }
}

/** The threads on which the house bots of plug-ins think. They start when they are first needed. */
export class BotPool {
  readonly #threads = new Set<Worker>();
  readonly #idle = new Set<Worker>();
  /** Those who wait for a thread, the first come first. */
  readonly #waiting: (() => void)[] = [];
  #stopping = new AbortController();

  constructor(
    private free = USUAL_BOT_THREADS,
    private readonly longestSeconds = LONGEST_THOUGHT_SECONDS,
  ) {}

  async choose({ file, sources, compiled, version }: Plugin, task: BotTask): Promise<LegalMove> {
    const { signal } = this.#stopping;
    const ask = () => this.#ask({ plugin: { file, sources, compiled, version }, task }, signal);
    const fault = (what: string) =>
      new PluginFault(`The ${task.level} house bot ${what}.`, shownPath(file));
    if (this.free > 0) this.free--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      // A timer or a promise that another game left behind may be what ended the thread.
      const thought = await ask().catch((error: unknown) => {
        if (error instanceof ThreadEnded) return ask();
        throw error;
      });
      if ('move' in thought) return thought;
      throw new PluginFault(thought.message, thought.place);
    } catch (error) {
      if (error instanceof ThreadEnded) throw fault(`ended its thread (${error.message})`);
      if (!(error instanceof TookTooLong)) throw error;
      const advice = 'look for an endless loop, or make the rules quicker';
      throw fault(`did not move in ${this.longestSeconds} s; ${advice}`);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.free++;
    }
  }

  /** What is being thought about is dropped, and those calls reject. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#stopping = new AbortController();
    this.#idle.clear();
    await Promise.all([...this.#threads].map((thread) => thread.terminate()));
  }

  async #ask(question: Question, stopped: AbortSignal): Promise<Thought> {
    stopped.throwIfAborted();
    const [thread = await this.#start()] = this.#idle;
    this.#idle.delete(thread);
    let isLate = false as boolean;
    const timer = setTimeout(() => {
      isLate = true;
      void thread.terminate();
    }, this.longestSeconds * 1000);
    try {
      thread.postMessage(question);
      const thought = (await nextMessage(thread)) as Thought;
      if (!isLate && !stopped.aborted) this.#idle.add(thread);
      return thought;
    } catch (error) {
      throw isLate ? new TookTooLong() : error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Waits until it has loaded its modules, which on a busy machine must not count as thinking. */
  async #start(): Promise<Worker> {
    const thread = new Worker(packageFile('dist', 'bot-thread.js'), {
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
    });
    const forget = () => {
      this.#threads.delete(thread);
      this.#idle.delete(thread);
    };
    this.#threads.add(thread.on('error', forget).on('exit', forget));
    await nextMessage(thread);
    return thread;
  }
}
