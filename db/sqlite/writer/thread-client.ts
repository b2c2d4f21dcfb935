import { Worker } from 'node:worker_threads';
import { packageFile } from '../../../api/package-file.ts';
import { BadRows, CommitConflict, DuplicateKey, StoreFailure } from '../../errors.ts';
import type { FileEvent } from '../files/file-guard.ts';
import type { Writer, WriterListeners } from './writer.ts';

export type Call = [id: number, name: keyof Writer, args: unknown[]];

export type Reply =
  | { readonly id: number; readonly result: unknown }
  | { readonly id: number; readonly failure: string; readonly kind: string }
  | { readonly ms: number; readonly outage: string | null }
  | FileEvent;

interface Caller {
  readonly resolve: (result: never) => void;
  readonly reject: (failure: Error) => void;
}

const YOUNG_HEAP_MB = 8;

const ERRORS: Partial<Record<string, new (message: string) => Error>> = {
  BadRows,
  CommitConflict,
  DuplicateKey,
  StoreFailure,
};

/**
 * Writes on a thread of its own, so that a slow disk holds up no socket and no tick. That thread
 * commits together all that came while it was busy. If it dies, so does the process.
 */
export function writerThread(
  file: string,
  { onTransaction, onFileEvent }: WriterListeners,
): Writer {
  const thread = new Worker(packageFile('dist', 'writer.cjs'), {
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

  function receive(reply: Reply): void {
    if ('type' in reply) {
      onFileEvent(reply);
      return;
    }
    if ('ms' in reply) {
      onTransaction?.(reply.ms, reply.outage === null ? null : new StoreFailure(reply.outage));
      return;
    }
    const caller = callers.get(reply.id);
    callers.delete(reply.id);
    if ('failure' in reply) caller?.reject(new (ERRORS[reply.kind] ?? Error)(reply.failure));
    else caller?.resolve(reply.result as never);
  }
  thread.on('message', (text: string) => {
    (JSON.parse(text) as Reply[]).forEach(receive);
  });

  const calling =
    (name: keyof Writer) =>
    (...args: unknown[]) =>
      new Promise<never>((resolve, reject) => {
        if (isClosed) throw new StoreFailure('The database is closed.');
        callers.set(++lastId, { resolve, reject });
        if (unsent.push([lastId, name, args]) === 1) setImmediate(send);
      });

  return {
    append: calling('append'),
    commit: calling('commit'),
    write: calling('write'),
    probe: calling('probe'),
    async close() {
      if (isClosed) return;
      const closing = calling('close')();
      isClosed = true;
      await closing.finally(() => thread.terminate());
    },
  };
}
