import { connect } from 'node:net';

export const UPGRADE = {
  Connection: 'Upgrade',
  Upgrade: 'websocket',
  'Sec-WebSocket-Version': '13',
  'Sec-WebSocket-Key': 'AAAAAAAAAAAAAAAAAAAAAA==',
};

/** Sends what `fetch` would tidy up or refuse, and hangs up on the answer. Gives its status, or 0. */
export function rawStatus(url, { method = 'GET', path = '/', headers = {}, body = '' }) {
  const lines = Object.entries({ Host: 'x', 'Content-Length': body.length, ...headers });
  const head = lines.map(([name, value]) => `${name}: ${value}\r\n`).join('');
  const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
  socket.write(`${method} ${path} HTTP/1.1\r\n${head}\r\n${body}`, 'latin1');
  return new Promise((resolve) => {
    socket.once('close', () => resolve(0));
    socket.once('data', (answer) => {
      resolve(Number(answer.toString('latin1', 9, 12)));
      socket.resetAndDestroy();
    });
  });
}
