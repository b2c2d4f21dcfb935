import { type ServerResponse, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { GraphQLError } from 'graphql';
import type { ErrorCode } from '../../engine/refusal.ts';

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' });
  response.end(`${text}\n`);
}

export function sendNotFound(response: ServerResponse): void {
  sendText(response, 404, 'not found');
}

const STATUSES: Readonly<Partial<Record<ErrorCode, number>>> = {
  BAD_INPUT: 400,
  UNAUTHENTICATED: 401,
  NOT_FOUND: 404,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

/** For a route outside the API. The body is as the API's, so that a client reads both alike. */
export function sendError(response: ServerResponse, error: GraphQLError, status?: number): void {
  const { code, retryAfter } = error.extensions as { code: ErrorCode; retryAfter?: number };
  response.writeHead(status ?? STATUSES[code] ?? 500, {
    'Cache-Control': 'no-store',
    'Content-Type': 'application/json; charset=utf-8',
    ...(retryAfter !== undefined && { 'Retry-After': retryAfter }),
    ...(code === 'UNAUTHENTICATED' && { 'WWW-Authenticate': 'Bearer' }),
  });
  response.end(`${JSON.stringify({ errors: [error] })}\n`);
}

export function refuseUpgrade(stream: Duplex, status: number, headers: string[] = [], body = '') {
  const lines = [
    `HTTP/1.1 ${status} ${String(STATUS_CODES[status])}`,
    'Connection: close',
    `Content-Length: ${Buffer.byteLength(body)}`,
    ...headers,
    '',
    body,
  ];
  stream.end(lines.join('\r\n'), () => stream.destroy());
}

/** For an error with the code `RATE_LIMITED`. */
export function refuseUpgradeForNow(stream: Duplex, error: GraphQLError): void {
  const headers = [
    `Retry-After: ${String(error.extensions.retryAfter)}`,
    'Content-Type: application/json',
  ];
  refuseUpgrade(stream, 429, headers, JSON.stringify({ errors: [error] }));
}
