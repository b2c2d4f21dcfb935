import { LRUCache } from 'lru-cache';
import type { TableNotice } from '../../../db/cluster.ts';
import type { Commit } from '../../../db/store.ts';
import { Topics } from '../../concurrency/topics.ts';
import { isTableFact } from '../../engine/table/facts.ts';
import { type Game, isOpen, isWaiting } from '../../engine/table/game.ts';
import type { Core } from '../core.ts';

export const ANY_MODE = '*';

/** An event has its time before its commit. */
const OVERLAP_MS = 5000;

const REMEMBERED_TABLES = 50_000;

const channelOf = (key: string) => `tables:${key}`;

function concernsLobby({ before, game, events }: Commit): boolean {
  if (game.config.isPrivate) return false;
  if (isWaiting(game) || before?.status !== game.status) return true;
  return events.some(({ fact }) => isTableFact(fact)) && isOpen(game);
}

/** Public tables as they open, change their players, start and close, on any node. By mode. */
export function lobbyTopics({ cluster, executor, jobs, time, types }: Core): Topics<Game> {
  const shownVersions = new LRUCache<string, number>({
    maxSize: REMEMBERED_TABLES,
    sizeCalculation: () => 1,
  });
  /** From when on the store has yet to be searched. Null while nobody listens. */
  let since: number | null = null;

  const topics: Topics<Game> = new Topics((key) => {
    since ??= time.now();
    void cluster.bus.listen(channelOf(key), (notice: TableNotice) => void fetch(notice));
    return () => {
      cluster.bus.leave(channelOf(key));
      if (topics.keys().length === 0) since = null;
    };
  });

  function show(game: Game): void {
    if (since !== null) shownVersions.set(game.config.id, game.version);
    topics.publish(game.config.mode, game);
    topics.publish(ANY_MODE, game);
  }

  const isShown = ({ id, version }: TableNotice) => version <= (shownVersions.get(id) ?? -1);

  const fetch = (notice: TableNotice) =>
    jobs.run(notice.id, async () => {
      const game = isShown(notice) ? null : await executor.peek(notice.id);
      if (game && !isShown(notice)) show(game);
    });

  executor.onCommit((commit, isOwn) => {
    if (!isOwn || !concernsLobby(commit)) return;
    const { config, version } = commit.game;
    show(commit.game);
    for (const key of [config.mode, ANY_MODE])
      void cluster.bus.publish(channelOf(key), { id: config.id, version });
  });

  jobs.every(cluster.pollMs, async () => {
    if (since === null) return;
    const now = time.now();
    const wanted = types.modes.filter(
      (mode) => topics.hasListeners(mode) || topics.hasListeners(ANY_MODE),
    );
    await Promise.all((await cluster.catchUp.tablesChanged(wanted, since)).map(fetch));
    // It follows a clock that was set back.
    since &&= Math.min(now, Math.max(since, now - OVERLAP_MS));
  });

  return topics;
}
