import { Queues } from '../../../concurrency/queues.ts';
import type { GameModule } from '../../../games/game-module.ts';
import type { ProgramFault } from '../../subprocess.ts';
import type { ArenaServer } from '../arena-server.ts';
import { type Entrant, itemAt } from '../entrant.ts';
import { type GameReport, reportOf } from '../game-report.ts';
import { Restarter } from '../restarter.ts';
import type { Batch, Runner } from '../runner.ts';
import { askedGame, type Terms } from '../terms.ts';
import type { Fixture } from '../schedule.ts';
import { BridgedProgram } from './bridged-program.ts';
import type { HostedProgram } from './hosted-program.ts';
import { Match } from './match.ts';
import { SocketProgram } from './socket-program.ts';

/** Plays on the arena's own server, for a series in which some program needs a socket. */
export class ServerRunner implements Runner {
  readonly mostInBatch = 1;
  readonly failed: Promise<string>;
  /** By entrant, with none for a house bot. */
  readonly #programs: readonly (Restarter<HostedProgram> | undefined)[];
  /** The running games, by their ids. */
  readonly #matches = new Map<string, Match>();
  /** One for each of the games that run at once. */
  readonly #queues = new Queues();
  #fail: (failure: string) => void = () => undefined;
  #isClosed = false;

  constructor(
    private readonly mode: GameModule,
    private readonly terms: Terms,
    readonly parallel: number,
    private readonly server: ArenaServer,
  ) {
    this.failed = new Promise((resolve) => (this.#fail = resolve));
    this.#programs = terms.entrants.map((entrant, index) =>
      entrant.kind === 'house' ? undefined : new Restarter(() => this.#start(entrant, index)),
    );
    const byAccount = new Map(
      this.#programs.flatMap((each, index) =>
        each ? [[server.guestOf(index).account.id, each]] : [],
      ),
    );
    server.onCall = (call) => byAccount.get(call.accountId)?.current?.called?.(call);
  }

  async play(fixtures: readonly Fixture[]): Promise<Batch> {
    const began = performance.now();
    const queued = (fixture: Fixture) =>
      this.#queues.run(String(fixture.number % this.parallel), () => this.#playGame(fixture));
    return { reports: await Promise.all(fixtures.map(queued)), ms: performance.now() - began };
  }

  failureAtEnd(): string | undefined {
    if (this.terms.keepGoing) return undefined;
    return this.terms.entrants
      .map(({ name }, index) => this.#programs[index]?.current?.hangAtEnd?.()?.describe(name))
      .find((failure) => failure !== undefined);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#programs.map(async (each) => each?.stop()));
    await this.server.close();
  }

  #start({ kind, command, name }: Entrant & { command: string }, index: number): HostedProgram {
    const { mode, terms, server } = this;
    const access = { url: server.url, token: server.guestOf(index).token };
    const onFault = (fault: ProgramFault) => {
      if (terms.keepGoing)
        for (const match of this.#matches.values()) this.#forfeit(match, program);
      else this.#stopSeries(fault.describe(name));
    };
    const scorecardOf = (gameId: string) => this.#matches.get(gameId)?.scorecard;
    const program: HostedProgram =
      kind === 'stdio'
        ? new BridgedProgram(command, access, { mode, terms }, scorecardOf, onFault)
        : new SocketProgram(
            command,
            access,
            { ...terms, isRealTime: !!mode.rules.realTime },
            onFault,
          );
    return program;
  }

  #stopSeries(failure: string): void {
    this.#isClosed = true;
    this.#fail(failure);
  }

  #forfeit(match: Match, program: HostedProgram | undefined): void {
    const seat = match.programs.indexOf(program) + 1;
    if (seat === 0 || !program?.fault) return;
    match.forfeit(seat, program.fault).catch((error: unknown) => {
      this.#stopSeries(`A game could not be forfeited (${(error as Error).message}).`);
    });
  }

  /** Once it is closed, a game that has not begun never does. */
  async #unlessClosed(): Promise<void> {
    if (this.#isClosed) await new Promise(() => undefined);
  }

  async #playGame(fixture: Fixture): Promise<GameReport> {
    const { mode, terms, server } = this;
    const { seated, seed } = fixture;
    await this.#unlessClosed();
    const programs = seated.map((entrant) => this.#programs[entrant]?.next());
    await Promise.all(programs.map(async (program) => program?.ready));
    await this.#unlessClosed();
    const players = seated.map((index) => {
      const entrant = itemAt(terms.entrants, index);
      return entrant.kind === 'house' ? entrant.level : server.guestOf(index).account;
    });
    const opened = await server.runtime.lobby.arrange(
      { ...server.host, address: '' },
      { terms: askedGame(mode, terms, seated.length), players, seed },
    );
    const match = new Match(server.runtime, mode.arena, opened, programs);
    this.#matches.set(opened.id, match);
    if (terms.keepGoing) for (const program of programs) this.#forfeit(match, program);
    await match.follow();
    this.#matches.delete(opened.id);
    const game = await server.runtime.arranged.peek(opened.id);
    if (!game) throw new Error('A game that has just ended is not stored.');
    const events = await server.store.events(opened.id, 0, game.version);
    const recording = terms.exports ? await server.store.recording(opened.id) : null;
    return reportOf(mode, terms, fixture, { game, events, recording, scorecard: match.scorecard });
  }
}
