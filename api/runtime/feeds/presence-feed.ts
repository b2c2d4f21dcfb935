import { Topics } from '../../concurrency/topics.ts';
import { type Game, isOver } from '../../engine/table/game.ts';
import type { Seat } from '../../engine/vocabulary.ts';
import type { Core } from '../core.ts';
import { nullIfFault } from '../errors.ts';
import { Feed } from './feed.ts';

const CHECK_MS = 2000;

/** Null once the game is over. */
type OfflineSeats = readonly Seat[] | null;

export async function offlineSeatsAt({ presence }: Core, game: Game | null): Promise<OfflineSeats> {
  if (!game || isOver(game)) return null;
  const online = await presence.onlineAt(game);
  return game.players
    .filter(({ botLevel, hasLeft, accountId }) => !botLevel && !hasLeft && !online.has(accountId))
    .map(({ seat }) => seat);
}

/** By game. One timer serves them all, so that their queries are shared. It runs while anyone listens. */
export function offlineSeatTopics(core: Core): Topics<OfflineSeats> {
  const { executor, jobs, time } = core;
  let cancel: (() => void) | undefined;

  const topics: Topics<OfflineSeats> = new Topics(() => {
    cancel ??= time.after(CHECK_MS, checkAll);
    return () => {
      if (topics.keys().length > 0) return;
      cancel?.();
      cancel = undefined;
    };
  });

  const check = (id: string) =>
    jobs.run(id, async () => {
      topics.publish(id, await offlineSeatsAt(core, await executor.peek(id).catch(nullIfFault)));
    });

  function checkAll(): void {
    cancel = time.after(CHECK_MS, checkAll);
    for (const id of topics.keys()) void check(id);
  }

  return topics;
}

/** The seats of a game whose players are offline: at once, and whenever that changes. */
export class PresenceFeed extends Feed<readonly Seat[]> {
  protected readonly stopListening: () => void;
  #latest: string | undefined;
  #unread: OfflineSeats = null;

  constructor(topics: Topics<OfflineSeats>, gameId: string, first: OfflineSeats) {
    super();
    this.stopListening = topics.listen(gameId, (seats) => {
      this.#offer(seats);
    });
    this.#offer(first);
  }

  #offer(seats: OfflineSeats): void {
    if (seats === null) this.close();
    else if (seats.join() !== this.#latest) {
      [this.#unread, this.#latest] = [seats, seats.join()];
      this.notify();
    }
  }

  protected isReadable(): boolean {
    return this.#unread !== null;
  }

  protected take(): OfflineSeats {
    const seats = this.#unread;
    this.#unread = null;
    return seats;
  }
}
