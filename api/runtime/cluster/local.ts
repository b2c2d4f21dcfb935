import { type Cluster, withoutRedis } from '../../../db/cluster.ts';

const [DONE, NO_CHANGE] = [Promise.resolve(), Promise.resolve(null)];
const none = () => Promise.resolve([]);

/** A cluster of one node, which has nobody to tell and nothing to catch up with. */
export function localCluster(recover: Cluster['recover']): Cluster {
  let lastOutage = -Infinity;
  return {
    ...withoutRedis,
    pollMs: Infinity,
    catchUp: {
      changesSince: () => NO_CHANGE,
      runningGamesOf: none,
      tablesChanged: none,
      finishedAmong: none,
      revokedAmong: none,
    },
    overdue: { clocks: none, houseBots: none, rounds: none },
    membership: {
      now: () => Date.now(),
      heartbeat: () => Promise.resolve(lastOutage),
      noteOutage(at) {
        lastOutage = at;
      },
      lockRound: () => DONE,
      unlockRound: () => undefined,
      holdsLocks: () => true,
    },
    sightings: { report: () => DONE, lastSeen: () => NO_CHANGE, botsSince: none },
    withLock: (_, task) => task(),
    recover,
    close: () => DONE,
  };
}
