// The baseline for spectators: bare `ws`, which passes each message on to all other sockets.
import { WebSocketServer } from 'ws';

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});

server.on('connection', (sender) => {
  sender.on('message', (bytes) => {
    for (const socket of server.clients)
      if (socket !== sender) socket.send(bytes, { binary: false });
  });
});
