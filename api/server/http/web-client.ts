import { existsSync } from 'node:fs';
import { lookup } from 'mrmime';
import { packageFile } from '../../package-file.ts';
import { StartFailure } from '../start-failure.ts';
import { sendNotFound } from './responses.ts';
import { type Handler, pathOf } from './router.ts';
import { staticFolder } from './static-file.ts';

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

const FILE_FOLDERS = ['/assets/', '/examples/', '/.well-known/'];

/** Such as `/robots.txt`. Further down, a dot may be part of a page's path. */
const isFileAtRoot = (path: string) => /^\/[\w.-]+$/.test(path) && path.includes('.');

const namesFile = (path: string) =>
  isFileAtRoot(path) || FILE_FOLDERS.some((folder) => path.startsWith(folder));

/** Serves the client and the starter bots as they are now, whatever happens on disk later. */
export function webClient(): Handler {
  const folder = packageFile('dist', 'web');
  const client = existsSync(folder) ? staticFolder(folder, '', clientHeaders) : undefined;
  const page = client?.get('/index.html');
  if (!client || !page) throw new StartFailure('The web client is not built; run `npm run build`.');
  const examples = staticFolder(packageFile('docs', 'examples'), '/examples', exampleHeaders);
  return (request, response, caller) => {
    const path = pathOf(request);
    // Any path that names no file gets the page, which routes it.
    const serve = client.get(path) ?? examples.get(path) ?? (namesFile(path) ? null : page);
    if (serve) return serve(request, response, caller);
    sendNotFound(response);
  };
}
