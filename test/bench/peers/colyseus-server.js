import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { strike, watersOf } from '../waters.js';

/** A view goes out as a message, at once: the default would hold it for a patch, up to 50 ms. */
class Battleship extends Room {
  maxClients = 2;
  // With null, each room would still tick its clock 60 times a second.
  patchRate = 1000;
  waters = [null, null];
  turn = null;

  messages = {
    place: (client, ships) => {
      this.waters[client.userData.seat] ??= watersOf(ships);
      if (this.turn !== null || !this.waters.every(Boolean)) return;
      this.turn = 0;
      this.tell(null, null);
    },
    fire: ({ userData: { seat } }, target) => {
      const waters = this.waters[1 - seat];
      const outcome = seat === this.turn && strike(waters, target);
      if (!outcome) return;
      const hasWon = waters.afloat === 0;
      this.turn = hasWon ? -1 : 1 - seat;
      this.tell({ target, outcome }, hasWon ? seat : null);
    },
  };

  onJoin(client) {
    client.userData = { seat: this.clients.length - 1 };
  }

  tell(shot, winner) {
    const { waters, turn } = this;
    for (const client of this.clients) {
      const { seat } = client.userData;
      const [mine, theirs] = [waters[seat].own, waters[1 - seat].seen];
      client.send('view', { seat, turn, winner, shot, mine, theirs });
    }
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('battleship', Battleship);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${transport.server.address().port}`);
