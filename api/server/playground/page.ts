import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { GraphiQLOptions } from 'graphql-yoga';
import { type GamePlayground, headers, tabsFor } from './tabs.ts';

/**
 * Runs in the browser. It notes the token and the game id that mutations return, and puts them in
 * for the tabs' placeholders, so that a newcomer need not paste both into every tab.
 */
const PLACEHOLDERS = `<script>
  (() => {
    const send = window.fetch;
    const stored = (name) => localStorage.getItem('wardroom.playground.' + name);
    const keep = (name, value) => value && localStorage.setItem('wardroom.playground.' + name, value);
    const fill = (text) => text.replace(/{{(token|gameId)}}/g, (all, name) => stored(name) ?? all);
    window.fetch = async (url, init = {}) => {
      const headers = [...new Headers(init.headers)]
        .map(([name, value]) => [name, fill(value)])
        .filter(([, value]) => !value.includes('{{token}}'));
      const body = typeof init.body === 'string' ? fill(init.body) : init.body;
      // A subscription goes by GET, with its variables in the address.
      const address = String(url).replace(/%7B%7B(gameId)%7D%7D/g, (all, name) => stored(name) ?? all);
      const response = await send(address, { ...init, headers, body });
      if (response.headers.get('content-type')?.includes('json')) {
        const { data } = await response.clone().json();
        for (const answer of Object.values(data ?? {})) {
          keep('token', answer?.token);
          keep('gameId', answer?.game?.id);
        }
      }
      return response;
    };
  })();
</script>`;

/**
 * GraphiQL shifts a tab sideways when it is pressed, so that the click misses it; and its font
 * joins dots into ligatures, which bends the columns of a board.
 */
const STYLE = `<style>
  .graphiql-tab { transform: none !important }
  .monaco-editor * { font-feature-settings: 'liga' 0, 'calt' 0 !important }
</style>`;

/** Loading and rendering GraphiQL would hold up every game, so a thread does it and then ends. */
const RENDER = `
  const { parentPort, workerData: { library, options, head } } = require('node:worker_threads');
  const page = require(library).renderGraphiQL(options).replace('</head>', () => head + '</head>');
  const { buffer } = new TextEncoder().encode(page);
  parentPort.postMessage(buffer, [buffer]);
`;

/** GraphiQL with all of its code inline, so that it needs no CDN. */
export async function renderPlayground(games: readonly GamePlayground[]): Promise<Buffer> {
  const library = createRequire(import.meta.url).resolve('@graphql-yoga/render-graphiql');
  const options: GraphiQLOptions = {
    title: 'Wardroom',
    logo: '<img src="/icon.svg" alt="" width="28">',
    favicon: '/icon.svg',
    defaultTabs: tabsFor(games),
    headers,
    defaultEditorToolsVisibility: 'variables',
    shouldPersistHeaders: true,
    subscriptionsProtocol: 'SSE',
  };
  const workerData = { library, options, head: `${STYLE}${PLACEHOLDERS}` };
  const [page] = (await once(new Worker(RENDER, { eval: true, workerData }), 'message')) as [
    ArrayBuffer,
  ];
  return Buffer.from(page);
}
