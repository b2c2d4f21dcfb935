import type { EntrantRow } from '../../db/tournament-store.ts';
import { houseLevelOf } from '../runtime/lobby/participant.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Draft } from './draft.ts';
import { keyOf, type PairingState, type TournamentState } from './state.ts';

/** An entrant who is offline has a turn's time, and this long, to come. */
export const GRACE_MS = 10_000;

/** Each game of a pairing, and each replay of one, has a wait of its own. */
const waitKey = (pairing: PairingState, accountId: string | null) =>
  `${keyOf(pairing)} ${pairing.games.length} ${pairing.aborts} ${accountId ?? ''}`;

/** Who is there in one tournament, as one node sees it. Losing it only makes a wait begin again. */
export class Attendance {
  /** Those who had a socket on this node at the last step that was stored, and at the one under way. */
  #connected: ReadonlySet<string> = new Set();
  #connectedNow = this.#connected;
  /** In uptime: since when each due game has been due, and has been missing each entrant. */
  #since = new Map<string, number>();

  constructor(private readonly runtime: Pick<Runtime, 'presence' | 'time'>) {}

  /**
   * Gives the entrants who are there. An account stays online for a while after its last call, in which
   * a bot that has crashed would lose game after game. So after a loss on time, or the close of its
   * sockets, only a later sign of life counts. That is stored, since one node alone may see it.
   */
  async take(draft: Draft): Promise<Set<string>> {
    const { presence, time } = this.runtime;
    const [present, connected] = [new Set<string>(), new Set<string>()];
    const look = async (entry: EntrantRow): Promise<EntrantRow[]> => {
      const { accountId, timedOutAt, isAway } = entry;
      const [hasSocket, isOnline] = await Promise.all([
        presence.isOnline(accountId, Infinity),
        houseLevelOf(accountId) !== null || presence.isOnline(accountId, timedOutAt ?? undefined),
      ]);
      if (hasSocket) connected.add(accountId);
      else if (this.#connected.has(accountId)) return [{ ...entry, timedOutAt: time.now() }];
      if (isOnline) present.add(accountId);
      const isBack = isOnline && (isAway || timedOutAt !== null);
      return isBack ? [{ ...entry, timedOutAt: null, isAway: false }] : [];
    };
    const all = [...draft.state.entries.values()].filter(({ status }) => status === 'IN');
    draft.change({ entrants: (await Promise.all(all.map(look))).flat() });
    this.#connectedNow = connected;
    return present;
  }

  /** How long a due game has been due or, with `accountId`, since it first missed that entrant. */
  ageOf(pairing: PairingState, accountId: string | null = null): number {
    const uptime = this.runtime.time.uptime();
    const key = waitKey(pairing, accountId);
    if (!this.#since.has(key)) this.#since.set(key, uptime);
    return uptime - (this.#since.get(key) ?? uptime);
  }

  /** Called once a step is stored. */
  noteStored({ duePairings }: TournamentState): void {
    this.#connected = this.#connectedNow;
    const keys = new Set(
      duePairings.flatMap((each) => [null, each.first, each.second].map((id) => waitKey(each, id))),
    );
    this.#since = new Map([...this.#since].filter(([key]) => keys.has(key)));
  }
}
