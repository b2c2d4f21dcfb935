import { hash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { sendText } from './responses.ts';
import type { Caller, Handler } from './router.ts';

type Headers = Readonly<Record<string, string>>;

const PIECE_BYTES = 64 * 1024;

/** What writing a piece costs the scheduler. */
const PIECE_UNITS = 4;

/** Piece by piece, so that a large file neither holds up others nor queues up for a slow reader. */
function write(body: Buffer, response: ServerResponse, caller: Caller): void {
  if (body.length <= PIECE_BYTES) {
    response.end(body);
    return;
  }
  response.write(body.subarray(0, PIECE_BYTES), (error) => {
    if (error) return;
    caller.schedule(PIECE_UNITS, () => {
      write(body.subarray(PIECE_BYTES), response, caller);
    });
  });
}

const takesGzip = (headers: IncomingHttpHeaders) =>
  /gzip(?! ?; ?q=0(?![.\d]{0,3}[1-9]))/.test(headers['accept-encoding'] ?? '');

/** Null for anything but one plain range, which HTTP lets a server answer with the whole file. */
function rangeIn(headers: IncomingHttpHeaders, size: number) {
  const [, first, last] = /^bytes=(\d{0,15})-(\d{0,15})$/.exec(headers.range ?? '') ?? [];
  if (headers['if-range'] !== undefined || (!first && !last)) return null;
  if (!first) return { start: Math.max(0, size - Number(last)), end: size };
  return { start: Number(first), end: last ? Math.min(size, Number(last) + 1) : size };
}

/** Serves a file from memory, so that no request opens a descriptor or depends on the disk. */
export function staticFile(fixed: Headers, plain: Buffer, gzipped?: Buffer): Handler {
  const tag = `"${hash('sha256', gzipped ?? plain, 'base64url')}"`;
  return ({ method, headers }, response, caller) => {
    if (method !== 'GET' && method !== 'HEAD') {
      sendText(response.setHeader('Allow', 'GET, HEAD'), 405, 'method not allowed');
      return;
    }
    const whole = gzipped && takesGzip(headers) ? gzipped : plain;
    const common = { Vary: 'Accept-Encoding', ...fixed, ETag: `W/${tag}` };
    if (headers['if-none-match']?.includes(tag)) {
      response.writeHead(304, common).end();
      return;
    }
    const range = rangeIn(headers, whole.length);
    if (range && range.start >= range.end) {
      response.setHeader('Content-Range', `bytes */${whole.length}`);
      sendText(response, 416, 'range not satisfiable');
      return;
    }
    const body = whole.subarray(range?.start, range?.end);
    response.writeHead(range ? 206 : 200, {
      ...common,
      'Content-Length': body.length,
      ...(whole === gzipped && { 'Content-Encoding': 'gzip' }),
      ...(range && { 'Content-Range': `bytes ${range.start}-${range.end - 1}/${whole.length}` }),
    });
    if (method === 'HEAD') response.end();
    else write(body, response, caller);
  };
}

/** Reads a folder once. Gives its files by their paths in a URL, with `NAME.gz` as `NAME` gzipped. */
export function staticFolder(
  folder: string,
  prefix: string,
  headersFor: (path: string) => Headers,
) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = new Map<string, Handler>();
  for (const name of names) {
    const path = `${prefix}/${encodeURI(name.replaceAll(sep, '/'))}`;
    const file = join(folder, name);
    if (path.includes('/.') || path.endsWith('.gz')) continue;
    const stats = statSync(file);
    if (!stats.isFile()) continue;
    const headers = { ...headersFor(path), 'Last-Modified': stats.mtime.toUTCString() };
    const gzipped = names.includes(`${name}.gz`) ? readFileSync(`${file}.gz`) : undefined;
    files.set(path, staticFile(headers, readFileSync(file), gzipped));
  }
  return files;
}
