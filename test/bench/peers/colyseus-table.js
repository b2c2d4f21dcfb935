// The least of Colyseus's client. A socket belongs to one room, so each game has new ones.
import { once } from 'node:events';
import { Packr } from 'msgpackr';
import { dial } from '../client.js';
import { post } from './post.js';

const [JOIN_ROOM, LEAVE_ROOM, ROOM_DATA] = [10, 12, 13];

const packr = new Packr({ useRecords: false });

const header = (type) => Buffer.concat([Buffer.of(ROOM_DATA), packr.pack(type)]);
const [PLACE, FIRE, VIEW] = ['place', 'fire', 'view'].map(header);

function openTable(url) {
  let lines = [];
  let isClosed = false;

  const send = (player, type, message) =>
    lines[player].socket.send(Buffer.concat([type, packr.pack(message)]));

  async function sit(player, method, onView) {
    const { processId, roomId, sessionId } = await post(`${url}/matchmake/${method}`, {});
    if (isClosed) throw new Error('The table is closed.');
    lines[player] = dial(`${url}/${processId}/${roomId}?sessionId=${sessionId}`);
    const { socket } = lines[player];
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
      lines = [];
      const roomId = await sit(0, 'create/battleship', onView);
      await sit(1, `joinById/${roomId}`, onView);
      for (const [player, ships] of fleets.entries()) send(player, PLACE, ships);
    },
    fire: (player, target) => send(player, FIRE, target),
    close() {
      isClosed = true;
      for (const line of lines) line.close();
    },
  };
}

export const openTables = (url, count) => Array.from({ length: count }, () => openTable(url));
