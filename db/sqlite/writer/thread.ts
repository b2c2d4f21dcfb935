// The thread that writes, built into dist/writer.cjs. thread-client.ts is its other end.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { openConnection } from '../connection.ts';
import type { Call, Reply } from './thread-client.ts';
import { writerOn } from './writer.ts';

function serve(port: MessagePort, file: string): void {
  let replies: Reply[] = [];
  function send(): void {
    port.postMessage(JSON.stringify(replies));
    replies = [];
  }
  function reply(message: Reply): void {
    // From within a promise job, this runs once all the jobs that one commit set off are done.
    if (replies.push(message) === 1)
      queueMicrotask(() => {
        process.nextTick(send);
      });
  }

  const writer = writerOn(openConnection(file), {
    onTransaction(ms, outage) {
      reply({ ms, outage: outage?.message ?? null });
    },
    onFileEvent: reply,
  });
  port.on('message', (text: string) => {
    for (const [id, name, args] of JSON.parse(text) as Call[]) {
      (writer[name] as (...args: unknown[]) => Promise<unknown>)(...args).then(
        (result) => {
          reply({ id, result });
        },
        (error: unknown) => {
          const { message, constructor } = error as Error;
          reply({ id, failure: message, kind: constructor.name });
        },
      );
    }
  });
}

if (parentPort) serve(parentPort, workerData as string);
