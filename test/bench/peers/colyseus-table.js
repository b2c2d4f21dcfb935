// A minimal Colyseus client. A socket belongs to one room, so each game has new ones.
import { once } from 'node:events';
import { Packr } from 'msgpackr';
import { openSocket } from '../client.js';
import { post } from './post.js';

const [JOIN_ROOM, LEAVE_ROOM, ROOM_DATA] = [10, 12, 13];

const packr = new Packr({ useRecords: false });

const header = (type) => Buffer.concat([Buffer.of(ROOM_DATA), packr.pack(type)]);
const [PLACE, FIRE, VIEW] = ['place', 'fire', 'view'].map(header);

function openTable(url) {
  let connections = [];
  let isClosed = false;

  const send = (player, type, message) =>
    connections[player].socket.send(Buffer.concat([type, packr.pack(message)]));

  async function sit(player, method, onView) {
    const { processId, roomId, sessionId } = await post(`${url}/matchmake/${method}`, {});
    if (isClosed) throw new Error('The table is closed.');
    connections[player] = openSocket(`${url}/${processId}/${roomId}?sessionId=${sessionId}`);
    const { socket } = connections[player];
    const [hello] = await once(socket, 'message');
    if (hello[0] !== JOIN_ROOM) throw new Error(`Colyseus answered ${hello}`);
    socket.send(Buffer.of(JOIN_ROOM));

    socket.on('message', (bytes) => {
      const { seat, turn, winner, shot, mine, theirs } = packr.unpack(bytes.subarray(VIEW.length));
      const isOver = winner !== null;
      if (isOver) socket.removeAllListeners('close').send(Buffer.of(LEAVE_ROOM));
      const [isMyTurn, hasWon] = [turn === seat, winner === seat];
      onView(player, { mine, theirs, shot, isMyTurn, isOver, hasWon });
    });
    return roomId;
  }

  return {
    async begin(fleets, onView) {
      connections = [];
      const roomId = await sit(0, 'create/battleship', onView);
      await sit(1, `joinById/${roomId}`, onView);
      for (const [player, ships] of fleets.entries()) send(player, PLACE, ships);
    },
    fire: (player, target) => send(player, FIRE, target),
    close() {
      isClosed = true;
      for (const connection of connections) connection.close();
    },
  };
}

export const openTables = (url, count) => Array.from({ length: count }, () => openTable(url));
