// A server whose database is in memory. A game is put there when it is first opened, and from then on
// the web client replays it as it does any other.
import { basename } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Store } from '../../../db/store.ts';
import { mintToken } from '../../accounts/sessions.ts';
import { Queues } from '../../concurrency/queues.ts';
import { inert } from '../../engine/refusal.ts';
import type { GameModule } from '../../games/game-module.ts';
import { pathOf, type Route } from '../../server/http/router.ts';
import { createLog } from '../../server/log.ts';
import { startServer } from '../../server/server.ts';
import { Failure } from '../failure.ts';
import type { GameFile } from './game-file.ts';
import { tickNotes, turnNotes } from './notes.ts';
import type { RestoredGame } from './restore.ts';

const RESTORED_GAMES = 8;

async function put({ accounts, games }: Store, { game, steps, recording }: RestoredGame) {
  if (await games.load(game.config.id)) return;
  for (const { accountId: id, username } of game.players) {
    if (await accounts.byId(id)) continue;
    const nothing = { ownerId: null, nameKey: null, passwordHash: null, retryKey: null };
    const account = { id, username, kind: 'GUEST', createdAt: Date.now(), ...nothing } as const;
    await accounts.add(account, mintToken(id).stored, null);
  }
  await games.commit({
    ...{ before: null, game, events: steps.map(({ event }) => event), request: null },
    recording: recording ? [{ ...recording, part: 0 }] : undefined,
  });
}

/** `answer` is given the query's whole numbers by name. */
const jsonRoute = (path: string, answer: (number: (name: string) => number) => unknown): Route => ({
  path,
  async serve(request, response) {
    const query = new URLSearchParams(request.url?.slice(pathOf(request).length));
    let status = 200;
    let body: unknown;
    try {
      body = await answer((name) => Math.max(0, Math.floor(Number(query.get(name))) || 0));
    } catch (error) {
      // The file and the plug-ins are the reader's own, so a fault in them is theirs to see.
      const message = error instanceof Failure ? error.message : inert(String(error));
      [status, body] = [422, { message }];
    }
    response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify(body));
  },
});

function fileRoutes(file: GameFile, store: Store): Route[] {
  const restored = new LRUCache<number, RestoredGame>({
    max: RESTORED_GAMES,
    memoMethod: (line) => file.gameAt(line),
  });
  const queues = new Queues();
  return [
    jsonRoute('/file/games', () => ({
      name: basename(file.path),
      games: file.listed,
      faults: file.faults,
    })),
    jsonRoute('/file/game', async (number) => {
      const opened = restored.memo(number('line'));
      await queues.run('', () => put(store, opened));
      const [{ config, type }, line] = [opened.game, number('line')];
      const played = file.listed.filter(({ result }) => result.reason !== 'FORFEITED');
      const index = played.findIndex((each) => each.line === line);
      const [previous, next] = [index - 1, index + 1].map((each) => played[each]?.line ?? null);
      return { id: config.id, isRealTime: type.rules.realTime !== undefined, previous, next };
    }),
    jsonRoute('/file/turn-notes', (number) =>
      turnNotes(restored.memo(number('line')), number('after'), number('upTo')),
    ),
    jsonRoute('/file/tick-notes', (number) =>
      tickNotes(restored.memo(number('line')), number('tick')),
    ),
  ];
}

export const serveFile = (file: GameFile, games: readonly GameModule[], port: number) =>
  startServer(
    { games, port, host: '127.0.0.1', database: ':memory:', botDelay: 0, rateLimits: false },
    createLog('error'),
    { app: 'file', routes: (store) => fileRoutes(file, store) },
  );
