import { PacedQueue } from '../../concurrency/paced-queue.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Connection } from '../graphql/connection.ts';
import type { Socket } from './socket.ts';

export const HEARTBEAT_MS = 30_000;

/**
 * Pings the sockets, until the returned function is called. It goes by uptime, so that an answer which waited
 * through a freeze of the server is read before it is missed.
 */
export function startHeartbeat({ time, turns }: Runtime, sockets: ReadonlyMap<Socket, Connection>) {
  const pings = new PacedQueue();
  function beat(): void {
    for (const [socket, { context }] of sockets) {
      const { identity } = context;
      const waitingTurns = async () =>
        identity === null || identity instanceof Refusal
          ? []
          : turns.waitingFor(identity.accountId);
      // While the database cannot say, the socket is kept.
      pings.add(() => void socket.heartbeat(waitingTurns).catch(() => undefined));
    }
    cancel = time.after(HEARTBEAT_MS, beat);
  }
  let cancel = time.after(HEARTBEAT_MS, beat);
  return () => {
    cancel();
  };
}
