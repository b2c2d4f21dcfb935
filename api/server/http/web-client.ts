import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import type { GameType } from '../../engine/game-type.ts';
import { packageFile } from '../../package-file.ts';
import { screenPath } from '../../schema/mode-list.ts';
import { StartFailure } from '../start-failure.ts';
import { sendNotFound } from './responses.ts';
import { type Handler, pathOf } from './router.ts';
import { staticFile, staticFolder } from './static-file.ts';

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/** The starter bots, as text that a browser shows and `curl` saves. */
const exampleHeaders = () => ({
  'Cache-Control': 'no-cache',
  'Content-Type': 'text/plain; charset=utf-8',
  'X-Content-Type-Options': 'nosniff',
});

function clientHeaders(path: string) {
  const type = lookup(path) ?? 'application/octet-stream';
  return {
    // Vite puts a hash of the contents in the name of every asset.
    'Cache-Control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    'Content-Security-Policy': POLICY,
    'Content-Type': type === 'text/html' ? `${type};charset=utf-8` : type,
    'X-Content-Type-Options': 'nosniff',
  };
}

const FILE_FOLDERS = ['/assets/', '/examples/', '/screens/', '/.well-known/'];

/** Such as `/robots.txt`. Further down, a dot may be part of a page's path. */
const isFileAtRoot = (path: string) => /^\/[\w.-]+$/.test(path) && path.includes('.');

const namesFile = (path: string) =>
  isFileAtRoot(path) || FILE_FOLDERS.some((folder) => path.startsWith(folder));

/** web/main.tsx reads the attribute. */
function pageFor(folder: string, app: string): Handler {
  const html = readFileSync(join(folder, 'index.html'), 'utf8');
  const marked = html.replace('<html', `<html data-app="${app}"`);
  return staticFile(clientHeaders('/index.html'), Buffer.from(marked));
}

/** Serves the client, the examples and the plug-ins' screens as they are now, whatever happens on disk. */
export function webClient(games: readonly GameType[], app?: string): Handler {
  const folder = packageFile('dist', 'web');
  const client = existsSync(folder) ? staticFolder(folder, '', clientHeaders) : undefined;
  const usual = client?.get('/index.html');
  if (!client || !usual)
    throw new StartFailure('The web client is not built; run `npm run build`.');
  const page = app === undefined ? usual : pageFor(folder, app);
  for (const { plugin } of games) {
    if (plugin?.screen == null) continue;
    const path = screenPath(plugin);
    client.set(path, staticFile(clientHeaders(path), Buffer.from(plugin.screen)));
  }
  const examples = staticFolder(packageFile('docs', 'examples'), '/examples', exampleHeaders);
  return (request, response, caller) => {
    const path = pathOf(request);
    // Any path that names no file gets the page, which routes it.
    const serve = client.get(path) ?? examples.get(path) ?? (namesFile(path) ? null : page);
    if (serve) return serve(request, response, caller);
    sendNotFound(response);
  };
}
