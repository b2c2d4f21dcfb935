import { Worker } from 'node:worker_threads';
import { packageFile } from '../../../api/package-file.ts';
import { StoreFailure } from '../../store.ts';
import type { FileNews } from '../files/file-guard.ts';
import type { WriteListeners, Writes } from './writer.ts';

export type Call = [id: number, name: keyof Writes, args: unknown[]];

export type Reply =
  | { readonly id: number; readonly result: unknown }
  | { readonly id: number; readonly failure: string; readonly isStores: boolean }
  | { readonly ms: number; readonly outage: string | null }
  | FileNews;

interface Caller {
  readonly resolve: (result: never) => void;
  readonly reject: (failure: Error) => void;
}

const YOUNG_HEAP_MB = 8;

/**
 * Writes on a thread of its own, so that a slow disk holds up no socket and no tick. That thread
 * commits together all that came while it was busy. If it dies, so does the process.
 */
export function scribeFor(file: string, { onCommit, onFileNews }: WriteListeners): Writes {
  const thread = new Worker(packageFile('dist', 'scribe.cjs'), {
    workerData: file,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  const callers = new Map<number, Caller>();
  let unsent: Call[] = [];
  let lastId = 0;
  let isClosed = false;

  function send(): void {
    thread.postMessage(JSON.stringify(unsent));
    unsent = [];
  }

  function hear(reply: Reply): void {
    if ('type' in reply) {
      onFileNews(reply);
      return;
    }
    if ('ms' in reply) {
      onCommit?.(reply.ms, reply.outage === null ? null : new StoreFailure(reply.outage));
      return;
    }
    const caller = callers.get(reply.id);
    callers.delete(reply.id);
    if ('failure' in reply)
      caller?.reject(new (reply.isStores ? StoreFailure : Error)(reply.failure));
    else caller?.resolve(reply.result as never);
  }
  thread.on('message', (text: string) => {
    (JSON.parse(text) as Reply[]).forEach(hear);
  });

  const calling =
    (name: keyof Writes) =>
    (...args: unknown[]) =>
      new Promise<never>((resolve, reject) => {
        if (isClosed) throw new StoreFailure('The database is closed.');
        callers.set(++lastId, { resolve, reject });
        if (unsent.push([lastId, name, args]) === 1) setImmediate(send);
      });

  return {
    add: calling('add'),
    addToken: calling('addToken'),
    renewTokens: calling('renewTokens'),
    replaceTokens: calling('replaceTokens'),
    removeToken: calling('removeToken'),
    clear: calling('clear'),
    carryOut: calling('carryOut'),
    restartClocks: calling('restartClocks'),
    probe: calling('probe'),
    async close() {
      if (isClosed) return;
      const closing = calling('close')();
      isClosed = true;
      await closing.finally(() => thread.terminate());
    },
  };
}
