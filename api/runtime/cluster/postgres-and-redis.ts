import { hash } from 'node:crypto';
import type { Cluster, RedisServices } from '../../../db/cluster.ts';
import { isOutage } from '../../../db/errors.ts';
import { catchUpOn } from '../../../db/postgres/cluster/catch-up.ts';
import { withLock } from '../../../db/postgres/cluster/lock.ts';
import { PostgresMembership } from '../../../db/postgres/cluster/membership.ts';
import { overdueOn } from '../../../db/postgres/cluster/overdue.ts';
import { sightingsOn } from '../../../db/postgres/cluster/sightings.ts';
import type { Postgres } from '../../../db/postgres/connection.ts';
import { Queues } from '../../concurrency/queues.ts';
import type { GameTypes } from '../../engine/game-type.ts';

/** A lock keeps a connection while its task needs others, so locks must never take them all. */
const LOCKS_AT_ONCE = 5;

/** 0 without plug-ins. Their order does not count. */
function pluginHash({ all }: GameTypes): number {
  const versions = all.flatMap(({ plugin }) => plugin?.version ?? []).sort();
  return versions.length > 0 ? hash('sha256', versions.join(), 'buffer').readUInt32BE() >>> 1 : 0;
}

/** Any number of equal nodes. PostgreSQL decides every race, and Redis tells the other nodes sooner. */
export function postgresCluster(
  postgres: Postgres,
  url: string,
  redis: RedisServices,
  types: GameTypes,
): Cluster {
  const lockQueues = new Queues(isOutage);
  const membership = new PostgresMembership(url, pluginHash(types));
  return {
    ...redis,
    pollMs: 1000,
    catchUp: catchUpOn(postgres, types),
    overdue: overdueOn(postgres, types),
    membership,
    sightings: sightingsOn(postgres),
    withLock: (key, task) =>
      lockQueues.run(String(hash('sha1', key, 'buffer').readUInt8() % LOCKS_AT_ONCE), () =>
        withLock(postgres, key, task),
      ),
    // Other nodes may be running them. What nobody runs is found by `overdue`.
    recover: () => Promise.resolve([]),
    async close() {
      await membership.close();
      redis.bus.close();
    },
  };
}
