import { expect, it } from 'vitest';
import { Queues } from '../../../api/concurrency/queues.ts';
import { CommitConflict, isOutage, StoreFailure } from '../../../db/errors.ts';

const succeed = async () => 'done';

async function outcomesBehind(error) {
  const queues = new Queues(isOutage);
  const first = queues.run('a', () => Promise.reject(error));
  const later = first.catch(() => queues.run('a', succeed));
  const all = [queues.run('a', succeed), queues.run('b', succeed), later];
  return (await Promise.allSettled(all)).map(({ value, reason }) => value ?? reason);
}

it("an outage fails what waits in its game's queue, and nothing else or later", async () => {
  const outage = new StoreFailure('silent');
  expect(await outcomesBehind(outage)).toEqual([outage, 'done', 'done']);
});

it('a lost race fails nothing else', async () => {
  expect(await outcomesBehind(new CommitConflict('late'))).toEqual(['done', 'done', 'done']);
});
