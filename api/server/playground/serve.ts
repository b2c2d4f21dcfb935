import { hash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { renderPlayground } from './page.ts';

export const wantsPlayground = ({ method, headers }: IncomingMessage) =>
  method === 'GET' && (headers.accept?.includes('text/html') ?? false);

async function render() {
  const plain = Buffer.from(await renderPlayground());
  return { plain, zipped: await promisify(gzip)(plain), etag: `W/"${hash('sha256', plain)}"` };
}

let rendered: ReturnType<typeof render> | undefined;

/** The page is some 9 MB, so it is made when first asked for, compressed, and sent only once. */
export async function playground({ headers }: IncomingMessage, response: ServerResponse) {
  const { plain, zipped, etag } = await (rendered ??= render());
  response.setHeader('ETag', etag).setHeader('Cache-Control', 'no-cache');
  response.setHeader('Vary', 'Accept, Accept-Encoding');
  response.setHeader('Content-Type', 'text/html; charset=utf-8');
  if (headers['if-none-match'] === etag) response.writeHead(304).end();
  else if (!headers['accept-encoding']?.includes('gzip')) response.end(plain);
  else response.setHeader('Content-Encoding', 'gzip').end(zipped);
}
