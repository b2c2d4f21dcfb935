import type { Account } from '../../db/store.ts';
import { Refusal } from '../engine/refusal.ts';
import { leave } from '../engine/table/decide.ts';
import { isOver, isWaiting, playerOf } from '../engine/table/game.ts';
import { abandoned } from './commit/executor.ts';
import type { Core } from './core.ts';
import { isFault } from './errors.ts';
import { MOST_INVITATIONS } from './feeds/notices.ts';
import { readJoinCode } from './lobby/codes.ts';
import type { Play } from './play.ts';

/** What is done to games from outside them: by the operator, or because an account has changed. */
export class Moderation {
  constructor(
    private readonly core: Core,
    private readonly play: Play,
  ) {}

  /** Ends a game with no winner, and gives its id. */
  readonly abort = async (idOrCode: string): Promise<string> => {
    const { executor, store } = this.core;
    const code = readJoinCode(idOrCode);
    const id = (code instanceof Refusal ? null : await store.idByCode(code)) ?? idOrCode;
    await executor.withGame(id, (game) => {
      if (isOver(game)) throw new Refusal('WRONG_PHASE', 'This game is over already.');
      return executor.act(game, null, null, abandoned);
    });
    return id;
  };

  /** For someone who signs out, and would otherwise be paired with the next to come. */
  async leaveWaitingTables(accountId: string): Promise<void> {
    const { executor, store } = this.core;
    for (const { id: gameId } of await store.unfinishedGamesOf([accountId])) {
      // In the game's queue, since leaving one that has just started would resign it.
      await this.#attempt(gameId, () =>
        executor.withGame(gameId, async (game) => {
          if (!isWaiting(game)) return;
          const seat = playerOf(game, accountId)?.seat ?? null;
          await executor.act(game, seat, null, (context) => leave(game, accountId, context));
        }),
      );
    }
  }

  /** Declines the invitations that wait for an account from hosts whom it has since blocked. */
  async declineUnwanted(accountId: string): Promise<void> {
    const { executor, store, directory } = this.core;
    for (const gameId of await store.idsOfInvitations(accountId, MOST_INVITATIONS)) {
      await this.#attempt(gameId, async () => {
        const hostId = (await executor.peek(gameId))?.config.hostId;
        const blockers = hostId ? await directory.blockersOf(hostId, [accountId]) : [];
        if (blockers.length > 0) await this.play.decline(accountId, { gameId });
      });
    }
  }

  async dismiss(accountId: string, gameId: string): Promise<void> {
    await this.#attempt(gameId, () => this.play.leave(accountId, { gameId }));
    await this.#attempt(gameId, () => this.play.decline(accountId, { gameId }));
  }

  async #attempt(gameId: string, act: () => Promise<unknown>): Promise<void> {
    try {
      await act();
    } catch (error) {
      // One broken game must not keep the account in the others.
      if (isFault(error)) this.core.report(error, gameId);
      else if (!(error instanceof Refusal) || error.code === 'UNAVAILABLE') throw error;
    }
  }

  async showNames(accounts: readonly Pick<Account, 'id' | 'username'>[]): Promise<void> {
    if (accounts.length === 0) return;
    await this.core.executor.rename(new Map(accounts.map(({ id, username }) => [id, username])));
  }
}
