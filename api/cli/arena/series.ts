import { Failure } from '../failure.ts';
import type { GameReport } from './game-report.ts';
import type { Batch, Runner } from './runner.ts';
import type { Fixture } from './schedule.ts';

/** Long enough that passing a batch to a thread costs little, and short enough to share the work evenly. */
const BATCH_MS = 25;

/** For each game that runs at once. Others play on while a slow game holds up the reports. */
const BATCHES_AHEAD = 32;

function take(fixtures: Iterator<Fixture, void>, count: number): Fixture[] {
  const taken: Fixture[] = [];
  for (let next; taken.length < count && !(next = fixtures.next()).done;) taken.push(next.value);
  return taken;
}

/**
 * Gives the games in the order of their fixtures, whichever ends first. So a series stops at the
 * same game on any number of cores, whether a test or a Failure stops it.
 */
export async function* playSeries(
  runner: Runner,
  fixtures: Iterator<Fixture, void>,
): AsyncGenerator<GameReport, void> {
  const pending: Promise<Batch>[] = [];
  let size = 1;
  for (;;) {
    while (pending.length < runner.parallel * BATCHES_AHEAD) {
      const taken = take(fixtures, size);
      if (taken.length === 0) break;
      const batch = runner.play(taken);
      // Closing the runner rejects those that are never awaited.
      batch.catch(() => undefined);
      pending.push(batch);
    }
    const batch = await pending.shift();
    if (!batch) break;
    const { reports, failure, ms } = batch;
    yield* reports;
    if (failure !== undefined) throw new Failure(failure);
    size = Math.min(runner.mostInBatch, Math.ceil((BATCH_MS * reports.length) / ms));
  }
  const failure = runner.failureAtEnd?.();
  if (failure !== undefined) throw new Failure(failure);
}
