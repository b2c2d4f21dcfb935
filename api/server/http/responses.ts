import { type ServerResponse, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { GraphQLError } from 'graphql';

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store' });
  response.end(`${text}\n`);
}

export function sendNotFound(response: ServerResponse): void {
  sendText(response, 404, 'not found');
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
