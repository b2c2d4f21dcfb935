import { CommitConflict, DuplicateKey } from '../../../db/errors.ts';
import type { Account } from '../../../db/store.ts';
import { type BotLevel, ended, type PlayerLeft } from '../../engine/table/facts.ts';
import { type Game, type GameConfig, isOver, rulesOf } from '../../engine/table/game.ts';
import type { Tagged } from '../../engine/vocabulary.ts';
import type { Core } from '../core.ts';
import { houseBot } from '../house-bots.ts';
import { participantFor } from './participant.ts';
import type { TableOpener } from './table-opener.ts';

type Terms = Pick<
  GameConfig,
  'id' | 'mode' | 'settings' | 'isPrivate' | 'tournamentId' | 'tournamentRound'
>;

/** Games that a tournament opens and ends. Their players are seated unasked, and no quota counts them. */
export class ArrangedGames {
  constructor(
    private readonly core: Core,
    private readonly opener: TableOpener,
  ) {}

  /** Called with a tournament's id when one of its games ends on this node. */
  onEnded(listener: (tournamentId: string) => void): void {
    this.core.executor.onCommit(({ game }, isOwn) => {
      const { tournamentId } = game.config;
      if (isOwn && tournamentId !== null && isOver(game)) listener(tournamentId);
    });
  }

  peek(id: string): Promise<Game | null> {
    return this.core.executor.peek(id);
  }

  /** `players` are by seat. If the id is taken, another node has opened the game first. */
  async open(terms: Terms, players: readonly (Account | BotLevel)[]): Promise<void> {
    const seats = players.map((player) => ({
      participant: typeof player === 'string' ? houseBot[player] : participantFor(player),
    }));
    const { cluster, types } = this.core;
    const open = () => this.opener.openArranged(terms, seats);
    // A node takes a round's lock before it opens the round, so a second must not come that far.
    const openRound = async () => (await this.peek(terms.id)) ?? open();
    try {
      await (types.realTimeModes.includes(terms.mode)
        ? cluster.withLock('rounds', openRound)
        : open());
    } catch (error) {
      const isConflict = error instanceof CommitConflict || error instanceof DuplicateKey;
      if (!isConflict || !(await this.peek(terms.id))) throw error;
    }
  }

  abort(id: string): Promise<void> {
    return this.core.executor.abort(id);
  }

  /** Null unless the game is in a phase before its turns, whose clock is longer than `ms`. */
  async setUpOf(id: string, ms: number): Promise<{ since: number; awaited: string[] } | null> {
    const game = await this.peek(id);
    if (!game?.clock || game.clock.ms <= ms || !isSettingUp(game)) return null;
    const awaited = awaitedIn(game).filter(({ botLevel }) => !botLevel);
    return {
      since: game.clock.deadline - game.clock.ms,
      awaited: awaited.map(({ accountId }) => accountId),
    };
  }

  /** Ends a game of two as a loss for those of these accounts that have still not set up. */
  timeOutSetUp(id: string, accountIds: readonly string[]): Promise<void> {
    return this.#end(id, (game) => {
      const late = awaitedIn(game).filter(({ accountId }) => accountIds.includes(accountId));
      const winner = game.players.find((player) => !late.includes(player));
      return isSettingUp(game) && late.length > 0 ? [ended('TIMED_OUT', winner?.seat ?? null)] : [];
    });
  }

  /** Ends a game of two as a loss for this account, also one that would go on if they left. */
  resign(id: string, accountId: string): Promise<void> {
    return this.#end(id, ({ players }) => {
      const winner = players.find((player) => player.accountId !== accountId);
      const left = players
        .filter((player) => player !== winner && !player.hasLeft)
        .map(({ seat }): PlayerLeft => ({ type: 'PlayerLeft', seat }));
      return [...left, ended('RESIGNED', winner?.seat ?? null)];
    });
  }

  #end(id: string, factsFor: (game: Game) => readonly Tagged[]): Promise<void> {
    const { executor } = this.core;
    return executor.withGame(id, async (game) => {
      const facts = isOver(game) ? [] : factsFor(game);
      if (facts.length > 0) await executor.act(game, null, null, () => facts);
    });
  }
}

const isSettingUp = (game: Game) =>
  !rulesOf(game).realTime && rulesOf(game).turn(game.position) === null;

const awaitedIn = (game: Game) =>
  game.players.filter(({ seat }) => rulesOf(game).expects(game.position, seat));
