import { hash } from 'node:crypto';
import type { Account } from '../../../db/store.ts';
import { type AskedGame, modes } from '../../games/index.ts';
import { inert } from '../../engine/refusal.ts';
import { RANGES } from '../../games/territory/rules/settings.ts';
import { createLog } from '../../server/log.ts';
import type { RunningServer } from '../../server/server.ts';
import { levelNamed } from '../flags.ts';
import { Challenger, type Patience } from './program-player.ts';
import { type Contestant, houseContestant } from './player.ts';
import { Match } from './match.ts';
import { LeapingTime, PromptTime } from './times.ts';

export interface Programme extends Patience {
  readonly games: number;
  readonly seed: string;
  readonly parallel?: number;
  readonly roundSeconds?: number;
  readonly database?: string;
}

/** Rounds in real time take minutes each, and would not be repeatable one at a time either. */
const ROUNDS_AT_ONCE = 10;

const NAME_LENGTH = 28;

function termsFor({ mode, turnSeconds, roundSeconds }: Programme, seats: number): AskedGame {
  if (mode === 'TERRITORY') return { mode, territory: { bots: 0, roundSeconds } };
  return { mode, turnSeconds, ludo: mode === 'LUDO' ? { seats } : null };
}

/** A server of its own, on which contestants play a series of games. */
export class Arena {
  readonly contestants: Contestant[] = [];
  played = 0;
  #started = 0;
  #isClosed = false;

  private constructor(
    private readonly programme: Programme,
    private readonly server: RunningServer,
    private readonly host: Account,
    readonly challengers: Challenger[],
    private readonly leaping: LeapingTime | null,
  ) {}

  static async open(programme: Programme, players: readonly string[]): Promise<Arena> {
    const {
      mode,
      games,
      database = ':memory:',
      roundSeconds = RANGES.roundSeconds.usual,
    } = programme;
    // So that no game that is kept lies in the future.
    const longAgo = Math.max(0, Date.now() - games * roundSeconds * 1000);
    const leaping =
      modes[mode].realTime && players.every(levelNamed) ? new LeapingTime(longAgo) : null;
    const challengers: Challenger[] = [];
    const { startServer } = await import('../../server/server.ts');
    const server = await startServer(
      { host: '127.0.0.1', port: 0, database, botDelay: 0, rateLimits: false },
      createLog('warn'),
      {
        time: leaping ?? new PromptTime(),
        witness: (call) =>
          challengers.find(({ player }) => player.id === call.accountId)?.called(call),
      },
    );
    const { account } = await server.services.accounts.signInAsGuest('Wardroom’s arena', '');
    const arena = new Arena(programme, server, account, challengers, leaping);
    for (const name of players) arena.contestants.push(await arena.#enter(name));
    return arena;
  }

  async play(onGame: () => void): Promise<void> {
    await Promise.all(this.challengers.map(({ connected }) => connected));
    const { mode, games, parallel = modes[mode].realTime ? ROUNDS_AT_ONCE : 1 } = this.programme;
    const lane = async () => {
      while (this.#started < games && !this.#isClosed) {
        await this.#playGame(this.#started++);
        this.played++;
        onGame();
      }
    };
    await Promise.all(Array.from({ length: this.leaping ? 1 : parallel }, lane));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.challengers.map((each) => each.stop()));
    await this.server.close();
  }

  /** A command plays as a guest, since guests can share a name with those of an earlier run. */
  async #enter(name: string): Promise<Contestant> {
    const level = levelNamed(name);
    if (level) return houseContestant(name, level);
    const short = Array.from(inert(name).normalize('NFC')).slice(-NAME_LENGTH).join('');
    const { url, services } = this.server;
    const { account, token } = await services.accounts.signInAsGuest(
      `${this.contestants.length + 1}. ${short}`,
      '',
    );
    const variables = { WARDROOM_URL: url, WARDROOM_TOKEN: token };
    const challenger = new Challenger(name, account, variables, this.programme);
    this.challengers.push(challenger);
    return challenger;
  }

  /** Each game has a seed of its own, and everyone moves up a seat. */
  async #playGame(number: number): Promise<void> {
    const { contestants, programme } = this;
    const { hall } = this.server.services;
    const shift = contestants.length - (number % contestants.length);
    const seated = [...contestants.slice(shift), ...contestants.slice(0, shift)];
    const game = await hall.lobby.arrange(
      { ...this.host, address: '' },
      {
        terms: termsFor(programme, seated.length),
        players: seated.map(({ player }) => player),
        seed: hash('sha256', `${programme.seed}/${number}`),
      },
    );
    const match = new Match(hall, game, seated);
    await Promise.all([match.follow(), this.#hurry(match)]);
  }

  async #hurry(match: Match): Promise<void> {
    const idle = () => this.server.services.hall.idle();
    while (this.leaping && !match.isOver && !this.#isClosed) await this.leaping.leap(idle);
  }
}
