// Loaded into a server under test with --import. It tells the driver what the process has used.
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';

/** More than once, since what a finalizer lets go is freed only by the next collection. */
async function collect() {
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await sleep(200);
  }
}

async function answer({ isCollected }) {
  if (isCollected) await collect();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const peakBytes = process.resourceUsage().maxRSS * 1024;
  process.send({
    cpuMicros: user + system,
    peakBytes,
    rss,
    heapUsed,
    ...globalThis.readCounters?.(),
  });
}

// A worker thread inherits --import, but has no channel to the driver.
if (isMainThread) {
  process.on('message', answer);
  process.channel.unref();
}
