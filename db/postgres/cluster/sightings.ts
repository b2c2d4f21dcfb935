import DataLoader from 'dataloader';
import type { Sightings } from '../../cluster.ts';
import type { Session } from '../connection.ts';

/** An account that is locked is being reported by another node, or changed. It comes up again. */
const REPORT = `
  with due as (
    select id, at from accounts join unnest($1::text[], $2::bigint[]) seen (id, at) using (id)
    where coalesce(last_seen, 0) < at for no key update of accounts skip locked
  )
  update accounts set last_seen = at from due where accounts.id = due.id`;

const LAST_SEEN = 'select id, last_seen::float8 as at from accounts where id = any($1::text[])';

const BOTS = `select id from accounts where kind = 'BOT' and last_seen > $1 limit $2`;

export function sightingsOn({ query }: Session): Sightings {
  const lookUps = new DataLoader<string, number | null>(
    async (ids) => {
      const { rows } = await query<{ id: string; at: number | null }>(LAST_SEEN, [ids]);
      const times = new Map(rows.map(({ id, at }) => [id, at]));
      return ids.map((id) => times.get(id) ?? null);
    },
    { cache: false },
  );
  return {
    async report(times) {
      await query(REPORT, [[...times.keys()], [...times.values()]]);
    },
    lastSeen: (accountId) => lookUps.load(accountId),
    botsSince: async (time, limit) =>
      (await query<{ id: string }>(BOTS, [time, limit])).rows.map(({ id }) => id),
  };
}
