import { hash } from 'node:crypto';
import type { Account } from '../../../db/store.ts';
import { type AskedGame, settingsKey } from '../../engine/game-type.ts';
import { inert } from '../../engine/refusal.ts';
import { builtInGames } from '../../games/index.ts';
import { createLog } from '../../server/log.ts';
import type { RunningServer } from '../../server/server.ts';
import { levelNamed } from '../flags.ts';
import { Match } from './match.ts';
import { type ArenaPlayer, housePlayer } from './player.ts';
import { ProgramPlayer, type Timeouts } from './program-player.ts';
import { PromptTime, SimulatedTime } from './times.ts';

export interface ArenaOptions extends Timeouts {
  readonly games: number;
  readonly seed: string;
  readonly parallel?: number;
  readonly roundSeconds?: number;
  readonly database?: string;
}

/** Rounds in real time take minutes each, and would not be repeatable one at a time either. */
const ROUNDS_AT_ONCE = 10;

const NAME_LENGTH = 28;

function termsFor(
  { mode: { mode, arena }, turnSeconds, roundSeconds }: ArenaOptions,
  seats: number,
): AskedGame {
  const settings = { [settingsKey(mode)]: arena.settings?.(seats, roundSeconds) };
  return { ...settings, mode, turnSeconds: arena.realTime ? null : turnSeconds };
}

/** A server of its own, on which players play a series of games. */
export class Arena {
  readonly players: ArenaPlayer[] = [];
  played = 0;
  #started = 0;
  #isClosed = false;

  private constructor(
    private readonly options: ArenaOptions,
    private readonly server: RunningServer,
    private readonly host: Account,
    readonly programs: ProgramPlayer[],
    private readonly simulated: SimulatedTime | null,
  ) {}

  static async open(options: ArenaOptions, players: readonly string[]): Promise<Arena> {
    const {
      mode,
      games,
      database = ':memory:',
      roundSeconds = mode.arena.realTime?.roundSeconds.usual ?? 0,
    } = options;
    // So that no game that is kept lies in the future.
    const longAgo = Math.max(0, Date.now() - games * roundSeconds * 1000);
    const simulated =
      mode.rules.realTime && players.every(levelNamed) ? new SimulatedTime(longAgo) : null;
    const programs: ProgramPlayer[] = [];
    const { startServer } = await import('../../server/server.ts');
    const server = await startServer(
      { games: builtInGames, host: '127.0.0.1', port: 0, database, botDelay: 0, rateLimits: false },
      createLog('warn'),
      {
        time: simulated ?? new PromptTime(),
        onCall: (call) => programs.find(({ player }) => player.id === call.accountId)?.called(call),
      },
    );
    const { account } = await server.services.accounts.signInAsGuest('Wardroom’s arena', '');
    const arena = new Arena(options, server, account, programs, simulated);
    for (const name of players) arena.players.push(await arena.#enter(name));
    return arena;
  }

  async play(onGame: () => void): Promise<void> {
    await Promise.all(this.programs.map(({ connected }) => connected));
    const { mode, games, parallel = mode.rules.realTime ? ROUNDS_AT_ONCE : 1 } = this.options;
    const worker = async () => {
      while (this.#started < games && !this.#isClosed) {
        await this.#playGame(this.#started++);
        this.played++;
        onGame();
      }
    };
    await Promise.all(Array.from({ length: this.simulated ? 1 : parallel }, worker));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.programs.map((each) => each.stop()));
    await this.server.close();
  }

  /** A command plays as a guest, since guests can share a name with those of an earlier run. */
  async #enter(name: string): Promise<ArenaPlayer> {
    const level = levelNamed(name);
    if (level) return housePlayer(name, level);
    const short = Array.from(inert(name).normalize('NFC')).slice(-NAME_LENGTH).join('');
    const { url, services } = this.server;
    const { account, token } = await services.accounts.signInAsGuest(
      `${this.players.length + 1}. ${short}`,
      '',
    );
    const variables = { WARDROOM_URL: url, WARDROOM_TOKEN: token };
    const program = new ProgramPlayer(name, account, variables, this.options);
    this.programs.push(program);
    return program;
  }

  /** Each game has a seed of its own, and everyone moves up a seat. */
  async #playGame(number: number): Promise<void> {
    const { players, options } = this;
    const { runtime } = this.server.services;
    const shift = players.length - (number % players.length);
    const seated = [...players.slice(shift), ...players.slice(0, shift)];
    const game = await runtime.lobby.arrange(
      { ...this.host, address: '' },
      {
        terms: termsFor(options, seated.length),
        players: seated.map(({ player }) => player),
        seed: hash('sha256', `${options.seed}/${number}`),
      },
    );
    const match = new Match(runtime, options.mode.arena, game, seated);
    await Promise.all([match.follow(), this.#advanceTime(match)]);
  }

  async #advanceTime(match: Match): Promise<void> {
    const idle = () => this.server.services.runtime.idle();
    while (this.simulated && !match.isOver && !this.#isClosed) await this.simulated.advance(idle);
  }
}
