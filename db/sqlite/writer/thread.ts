// The thread that writes, built into dist/scribe.cjs. scribe.ts is its other end.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { StoreFailure } from '../../store.ts';
import { openConnection } from '../connection.ts';
import type { Call, Reply } from './thread-client.ts';
import { writesOn } from './writer.ts';

function serve(port: MessagePort, file: string): void {
  let replies: Reply[] = [];
  function send(): void {
    port.postMessage(JSON.stringify(replies));
    replies = [];
  }
  function reply(news: Reply): void {
    // From within a promise job, this runs once all the jobs that one commit set off are done.
    if (replies.push(news) === 1)
      queueMicrotask(() => {
        process.nextTick(send);
      });
  }

  const writes = writesOn(openConnection(file), {
    onCommit(ms, outage) {
      reply({ ms, outage: outage?.message ?? null });
    },
    onFileNews: reply,
  });
  port.on('message', (text: string) => {
    for (const [id, name, args] of JSON.parse(text) as Call[]) {
      (writes[name] as (...args: unknown[]) => Promise<unknown>)(...args).then(
        (result) => {
          reply({ id, result });
        },
        (error: unknown) => {
          const failure = error instanceof Error ? error.message : String(error);
          reply({ id, failure, isStores: error instanceof StoreFailure });
        },
      );
    }
  });
}

if (parentPort) serve(parentPort, workerData as string);
