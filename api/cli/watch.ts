// `serve --watch`: starts the server again, in this process, when a plug-in's file is saved.
import { dirname } from 'node:path';
import { namesServer } from '../../db/urls.ts';
import { inert } from '../engine/refusal.ts';
import { allOf } from '../engine/words.ts';
import type { LoadedGames } from '../plugins/games.ts';
import { LoadFailure } from '../plugins/load-failure.ts';
import type { RunningServer, ServerOptions } from '../server/server.ts';
import { StartFailure } from '../server/start-failure.ts';
import { FileWatcher } from './file-watcher.ts';
import { gamesFor } from './games.ts';

interface Flags {
  readonly game?: string[];
  readonly botThreads?: number;
  readonly database: string;
}

type Start = (changed: Partial<ServerOptions>) => Promise<RunningServer>;

const filesOf = ({ plugins }: LoadedGames) =>
  plugins.flatMap(({ sources, screen }) => [...sources.keys(), ...(screen ? [screen.file] : [])]);

const portOf = (url: string) => Number(new URL(url).port || 80);

function warnOf(database: string): void {
  if (database === ':memory:') {
    console.error('With --database :memory:, each reload loses all games and accounts.');
  } else if (namesServer(database)) {
    console.error(
      'Nodes must have the same games, so a reload works only while no other node runs.',
    );
  }
}

export async function startWatching(flags: Flags, first: LoadedGames, start: Start) {
  if (!flags.game) throw new StartFailure('--watch needs a game to watch; add --game FILE.');
  warnOf(flags.database);
  let [loaded, complaint, isClosed] = [first, '', false];
  // The server that runs, once the reloads that are under way are done.
  let current = start({});
  const watcher = new FileWatcher(() => {
    current = current.then((server) => (isClosed ? server : reload(server)));
  });
  watcher.watch(filesOf(loaded));

  /** Says it once, since a change to any file in a game's folder can lead here. */
  function complain({ message }: StartFailure): void {
    if (message !== complaint)
      console.error(`error: ${message}\nStill serving the game as it was.`);
    complaint = message;
  }

  async function reload(server: RunningServer): Promise<RunningServer> {
    const next = await gamesFor(flags.game, flags.botThreads).catch((error: unknown) => {
      if (!(error instanceof LoadFailure)) throw error;
      // The cure may be in a file that only the new version imports, or in one yet to be made.
      const files = [...filesOf(loaded), ...error.files];
      watcher.watch([...files, ...files.map(dirname)]);
      complain(error);
    });
    if (!next) return server;
    watcher.watch(filesOf(next));
    const { url, metricsUrl } = server;
    const ports = { port: portOf(url), ...(metricsUrl && { metricsPort: portOf(metricsUrl) }) };
    await server.close();
    try {
      const started = await start({ ...ports, games: next.games });
      [loaded, complaint] = [next, ''];
      console.log(inert(`Reloaded ${allOf(next.plugins.map(({ game }) => game.title))}.`));
      return started;
    } catch (error) {
      if (!(error instanceof StartFailure)) throw error;
      const restored = await start({ ...ports, games: loaded.games });
      complain(error);
      return restored;
    }
  }

  const { url, metricsUrl } = await current.catch((error: unknown) => {
    watcher.stop();
    throw error;
  });
  return {
    url,
    metricsUrl,
    async close() {
      isClosed = true;
      const server = await current;
      watcher.stop();
      await server.close();
    },
  };
}
