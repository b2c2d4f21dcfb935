// Watches the author's functions as they run: for endless loops, and for chance and time of their own.
import nodeCrypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { createContext, Script } from 'node:vm';
import type { PluginGame } from '../../engine/plugin/game.ts';
import { Finding, findingOf } from './finding.ts';

const CHANCE = 'use the random that setup, play, guess and the bots are given';
const TIME = 'a game cannot know the time, so count moves, or set turnSeconds';

const SOURCES: [owner: object, prefix: string, names: string[], advice: string][] = [
  [Math, 'Math.', ['random'], CHANCE],
  [crypto, 'crypto.', ['getRandomValues', 'randomUUID'], CHANCE],
  [nodeCrypto, 'crypto.', ['randomBytes', 'randomFillSync', 'randomInt', 'randomUUID'], CHANCE],
  [Date, 'Date.', ['now'], TIME],
  [globalThis, '', ['Date'], TIME],
  [performance, 'performance.', ['now'], TIME],
  [process.hrtime, 'process.hrtime.', ['bigint'], TIME],
  [process, 'process.', ['hrtime', 'uptime'], TIME],
];

type Call = (...given: never[]) => unknown;

const CALL = new Script('call()');

export class Monitor {
  /** The author's function that runs, or that ran last. */
  #key = 'setup';
  #isRunning = false;
  #outsideCall: Finding | undefined;
  readonly #context = createContext();

  /** The same game, whose functions tell the monitor when they run. */
  watched(game: PluginGame): PluginGame {
    const { setup, result, toAct, view, text, board, guess, bots } = game;
    const each = <Calls extends object>(calls: Calls, prefix = '') =>
      Object.fromEntries(
        Object.entries(calls).map(([name, call]: [string, Call | undefined]) => [
          name,
          call && this.#named(prefix ? prefix + name.toLowerCase() : name, call),
        ]),
      ) as Calls;
    return {
      ...game,
      ...each({ setup, result, toAct, view, text, board, guess }),
      bots: each(bots, 'bots.'),
      moves: new Map(
        [...game.moves].map(([name, move]) => [
          name,
          { ...move, ...each({ legal: move.legal, play: move.play }, `moves.${name}.`) },
        ]),
      ),
    };
  }

  #named(key: string, call: Call): Call {
    return (...given) => {
      [this.#key, this.#isRunning] = [key, true];
      try {
        return call(...given);
      } finally {
        this.#isRunning = false;
      }
    };
  }

  /** Whatever goes wrong in `call` is thrown as a Finding. Only node:vm can interrupt a loop. */
  within<Result>(seconds: number, call: () => Result): Result {
    this.#context.call = call;
    try {
      const result: unknown = CALL.runInContext(this.#context, {
        timeout: Math.ceil(seconds * 1000),
        displayErrors: false,
      });
      if (this.#outsideCall) throw this.#outsideCall;
      return result as Result;
    } catch (error) {
      if ((error as NodeJS.ErrnoException | null)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') {
        throw this.#outsideCall ?? findingOf(error, this.#key);
      }
      const problem = `${this.#key} did not return within ${seconds} s; look for an endless loop.`;
      throw new Finding('ENDLESS_CALL', this.#key, problem);
    } finally {
      [this.#outsideCall, this.#isRunning] = [undefined, false];
    }
  }

  /** The globals are replaced only while `run` runs, which must not be async. */
  trapping<Result>(run: () => Result): Result {
    const undo = SOURCES.flatMap(([owner, prefix, names, advice]) =>
      names.map((name) => this.#trap(owner, name, `${prefix}${name}(); ${advice}`)),
    );
    syncBuiltinESMExports();
    try {
      return run();
    } finally {
      for (const each of undo) each();
      syncBuiltinESMExports();
    }
  }

  /** The call goes through and is only noted, since the author's code could catch an exception. */
  #trap(owner: object, name: string, fault: string): () => void {
    const note = () => {
      if (!this.#isRunning) return;
      const message = `${this.#key} calls ${fault}.`;
      this.#outsideCall ??= new Finding('OUTSIDE_CHANCE', this.#key, message, new Error());
    };
    const before = Object.getOwnPropertyDescriptor(owner, name);
    const value = new Proxy(Reflect.get(owner, name) as Call, {
      apply(original, self, given): unknown {
        note();
        return Reflect.apply(original, self, given);
      },
      construct(original, given, target) {
        // `new Date(2030, 0)` does not read the clock.
        if (given.length === 0) note();
        return Reflect.construct(original, given, target) as object;
      },
    });
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    return () => {
      if (before) Object.defineProperty(owner, name, before);
      else Reflect.deleteProperty(owner, name);
    };
  }
}
