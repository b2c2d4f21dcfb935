import type { Cluster, RedisServices } from '../../../db/cluster.ts';
import { catchUpOn } from '../../../db/postgres/cluster/catch-up.ts';
import { withLock } from '../../../db/postgres/cluster/lock.ts';
import { PostgresMembership } from '../../../db/postgres/cluster/membership.ts';
import { overdueOn } from '../../../db/postgres/cluster/overdue.ts';
import type { Postgres } from '../../../db/postgres/connection.ts';
import type { GameTypes } from '../../engine/game-type.ts';

/** Any number of equal nodes. PostgreSQL decides every race, and Redis tells the other nodes sooner. */
export function postgresCluster(
  postgres: Postgres,
  url: string,
  redis: RedisServices,
  types: GameTypes,
): Cluster {
  const membership = new PostgresMembership(url);
  return {
    ...redis,
    pollMs: 1000,
    catchUp: catchUpOn(postgres, types),
    overdue: overdueOn(postgres, types),
    membership,
    withLock: (key, task) => withLock(postgres, key, task),
    // Other nodes may be running them. What nobody runs is found by `overdue`.
    recover: () => Promise.resolve([]),
    async close() {
      await membership.close();
      redis.bus.close();
    },
  };
}
