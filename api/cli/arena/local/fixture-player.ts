import type { GraphQLSchema } from 'graphql';
import { GameTypes } from '../../../engine/game-type.ts';
import type { LegalMove } from '../../../engine/notation.ts';
import { orThrow } from '../../../engine/refusal.ts';
import type { Participant } from '../../../engine/table/facts.ts';
import type { GameConfig } from '../../../engine/table/game.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import type { GameModule } from '../../../games/game-module.ts';
import { commitmentTo } from '../../../runtime/chance.ts';
import { newJoinCode } from '../../../runtime/lobby/codes.ts';
import { actionOf } from '../../../schema/moves.ts';
import { LineProgram } from '../../line-protocol/line-program.ts';
import { itemAt } from '../entrant.ts';
import { type GameReport, type PlayedGame, reportOf } from '../game-report.ts';
import { Restarter } from '../restarter.ts';
import { askedGame, type Terms } from '../terms.ts';
import type { Fixture } from '../schedule.ts';
import { Scorecard } from '../scorecard.ts';
import { LocalGame } from './local-game.ts';
import { ProgramSeat } from './program-seat.ts';
import { playRound } from './round.ts';
import { playTurns } from './turns.ts';

export interface LocalTerms extends Terms {
  /** By entrant. */
  readonly participants: readonly Participant[];
  readonly hostId: string;
  /** Whether each report must have what a database stores. */
  readonly stores: boolean;
}

/** Ids sort by age, so one thread gives them out. */
export interface LocalFixture extends Fixture {
  readonly id: string;
}

export interface LocalReport extends GameReport {
  readonly stored?: Pick<PlayedGame, 'events' | 'recording'> & { readonly config: GameConfig };
}

/** Beside those in the game. A class's programs would fill the memory, if each thread kept them all. */
const MOST_IDLE_PROGRAMS = 4;

/** Plays one game after another on the rules alone, with a copy of its own of each program. */
export class FixturePlayer {
  /** By entrant. */
  readonly #programs = new Map<number, Restarter<LineProgram>>();
  /** The entrants whose programs run, the one that played last at the end. */
  #recent: readonly number[] = [];
  #isStopped = false;

  /** `schema` reads the programs' moves. */
  constructor(
    private readonly mode: GameModule,
    private readonly terms: LocalTerms,
    private readonly schema: GraphQLSchema | null,
  ) {}

  async play(fixture: LocalFixture): Promise<LocalReport> {
    if (this.#isStopped) throw new Error('The arena has stopped.');
    const { mode, terms } = this;
    const scorecard = new Scorecard(mode.arena, fixture.seated.length);
    const participants = fixture.seated.map((entrant) => itemAt(terms.participants, entrant));
    const config = this.#configFor(fixture);
    const programs = this.#seatPrograms(fixture, scorecard);
    const table = new LocalGame(mode, config, participants, scorecard);
    const { realTime } = mode.rules;
    await (realTime ? playRound(table, realTime, programs) : playTurns(table, programs));
    const report = reportOf(mode, terms, fixture, table);
    const { events, recording } = table;
    return terms.stores ? { ...report, stored: { config, events, recording } } : report;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([...this.#programs.values()].map((program) => program.stop()));
  }

  #configFor({ id, seed, seated }: LocalFixture): GameConfig {
    const { mode, terms } = this;
    const asked = askedGame(mode, terms, seated.length);
    const roundSeconds = terms.roundSeconds ?? mode.arena.realTime?.roundSeconds.usual ?? 0;
    return {
      id,
      mode: mode.mode,
      settings: orThrow(new GameTypes([mode]).settingsFor(asked, { wins: 0, isProgram: true })),
      hostId: terms.hostId,
      isPrivate: false,
      code: newJoinCode(),
      seed,
      commitment: commitmentTo(seed),
      // So that no round that is kept ends in the future.
      createdAt: Date.now() - roundSeconds * 1000,
      rematchOf: null,
      tournamentId: null,
      tournamentRound: null,
      keptSeats: [],
    };
  }

  #seatPrograms({ number, seated }: Fixture, scorecard: Scorecard): Map<Seat, ProgramSeat> {
    const { mode, terms, schema } = this;
    const seats = new Map<Seat, ProgramSeat>();
    if (!schema) return seats;
    const shared = {
      game: String(number),
      mode: mode.mode,
      scorecard,
      terms,
      actionOf: ({ move, input }: LegalMove) => actionOf(schema, mode, move, input),
    };
    seated.forEach((index, place) => {
      const [entrant, seat] = [itemAt(terms.entrants, index), place + 1];
      if (entrant.kind === 'house') return;
      const program = this.#restarterFor(index, entrant.command).next();
      seats.set(seat, new ProgramSeat({ ...shared, seat, name: entrant.name, program }));
    });
    const idle = this.#recent.filter((index) => !seated.includes(index));
    for (const index of idle.slice(0, -MOST_IDLE_PROGRAMS)) void this.#programs.get(index)?.stop();
    this.#recent = [...idle.slice(-MOST_IDLE_PROGRAMS), ...seated];
    return seats;
  }

  #restarterFor(entrant: number, command: string): Restarter<LineProgram> {
    const { connectSeconds, turnSeconds } = this.terms;
    const patience = { startMs: connectSeconds * 1000, graceMs: turnSeconds * 1000 };
    const restarter =
      this.#programs.get(entrant) ?? new Restarter(() => new LineProgram(command, patience));
    this.#programs.set(entrant, restarter);
    return restarter;
  }
}
