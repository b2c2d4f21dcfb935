import { hash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { renderPlayground } from './page.ts';

export const wantsPlayground = ({ method, headers }: IncomingMessage) =>
  method === 'GET' && (headers.accept?.includes('text/html') ?? false);

async function render() {
  const plain = Buffer.from(await renderPlayground());
  return { plain, zipped: await promisify(gzip)(plain), etag: `W/"${hash('sha256', plain)}"` };
}

const PIECE_BYTES = 64 * 1024;

/** At the reader's pace, since a connection with the whole page queued would be dropped. */
function send(page: Buffer, response: ServerResponse): void {
  const pieces = Array.from({ length: Math.ceil(page.length / PIECE_BYTES) }, (_, index) =>
    page.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
  );
  pipeline(
    Readable.from(pieces),
    response.setHeader('Content-Length', page.length),
    () => undefined,
  );
}

let rendered: ReturnType<typeof render> | undefined;

/** The page is some 9 MB, so it is made when first asked for, compressed, and sent only once. */
export async function playground({ headers }: IncomingMessage, response: ServerResponse) {
  const { plain, zipped, etag } = await (rendered ??= render());
  response.setHeader('ETag', etag).setHeader('Cache-Control', 'no-cache');
  response.setHeader('Vary', 'Accept, Accept-Encoding');
  response.setHeader('Content-Type', 'text/html; charset=utf-8');
  if (headers['if-none-match'] === etag) response.writeHead(304).end();
  else if (!headers['accept-encoding']?.includes('gzip')) send(plain, response);
  else send(zipped, response.setHeader('Content-Encoding', 'gzip'));
}
