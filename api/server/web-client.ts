import type { RequestListener } from 'node:http';
import sirv from 'sirv';
import { packageFile } from '../../db/package-file.ts';

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/** Serves the built client. Any path that names no file gets the page, which routes it. */
export function webClient(): RequestListener {
  return sirv(packageFile('dist', 'web'), {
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
}
