import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Handler } from '../http/router.ts';
import { staticFile } from '../http/static-file.ts';
import { renderPlayground } from './page.ts';
import type { GamePlayground } from './tabs.ts';

const HEADERS = {
  'Cache-Control': 'no-cache',
  'Content-Type': 'text/html; charset=utf-8',
  Vary: 'Accept, Accept-Encoding',
};

async function render(games: readonly GamePlayground[]): Promise<Handler> {
  const plain = await renderPlayground(games);
  return staticFile(HEADERS, plain, await promisify(gzip)(plain));
}

/** The page is some 9 MB, so it is made when first asked for. */
export function playgroundFor(games: readonly GamePlayground[]): Handler {
  let rendered: Promise<Handler> | undefined;
  return async (request, response, caller) => {
    rendered ??= render(games).catch((error: unknown) => {
      rendered = undefined;
      throw error;
    });
    const serve = await rendered;
    // All who waited for the page would else be served at once.
    caller.schedule(1, () => void serve(request, response, caller));
  };
}
