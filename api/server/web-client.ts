import type { RequestListener } from 'node:http';
import sirv from 'sirv';
import { packageFile } from '../../db/package-file.ts';

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/** The starter bots, as text that a browser shows and `curl` saves. */
const examples = () =>
  sirv(packageFile('docs', 'examples'), {
    etag: true,
    setHeaders(response) {
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('Content-Type', 'text/plain; charset=utf-8');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });

/** Any path that names no file gets the page, which routes it. */
const client = () =>
  sirv(packageFile('dist', 'web'), {
    single: true,
    etag: true,
    gzip: true,
    setHeaders(response, path) {
      // Vite puts a hash of the contents in the name of every asset.
      const caching = path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
      response.setHeader('Cache-Control', caching);
      response.setHeader('Content-Security-Policy', POLICY);
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });

/** Serves the built client, and the starter bots that it offers. */
export function webClient(): RequestListener {
  const [serveClient, serveExample] = [client(), examples()];
  return (request, response) => {
    const example = /^\/examples(\/.*)/.exec(request.url ?? '')?.[1];
    if (example === undefined) serveClient(request, response);
    else serveExample(Object.assign(request, { url: example }), response);
  };
}
