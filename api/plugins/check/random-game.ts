// One random game through the rules that the server runs, checked at every position.
import { hash } from 'node:crypto';
import { type Chance, pick } from '../../engine/chance.ts';
import { begin } from '../../engine/plugin/decide.ts';
import type { PluginGame } from '../../engine/plugin/game.ts';
import type { Position } from '../../engine/plugin/position.ts';
import { drawSeed, quickRng } from '../../engine/plugin/random.ts';
import { pluginRules } from '../../engine/plugin/rules.ts';
import { Refusal } from '../../engine/refusal.ts';
import { BOT_LEVELS } from '../../engine/table/facts.ts';
import { chanceFrom } from '../../runtime/chance.ts';
import { Finding } from './finding.ts';
import type { Monitor } from './monitor.ts';
import type { PlayedMove } from './problem.ts';
import type { Table } from './tables.ts';
import { askBot, checkBoard, checkGuess, playOutGuess } from './views.ts';

export interface Subject {
  readonly game: PluginGame;
  /** The same game, loaded a second time where there is a file, as after a restart. */
  readonly reloaded: PluginGame;
  readonly monitor: Monitor;
  readonly maxMoves: number;
  readonly callSeconds: number;
}

export const chanceFor = (seed: number) => chanceFrom(hash('sha256', String(seed)));

/** At each position this many legal moves are tried, besides the one that is played. */
const OTHER_MOVES = 4;

/** The author's bots may think for long, so they are asked at only some positions of a game. */
const BOT_POSITIONS = 2;

/** A bot gets ten times as long as any other call, which by default is what the server allows. */
const BOT_TIME = 10;

function accepted<Facts>(facts: Facts | Refusal, key: string, input?: object): Facts {
  if (!(facts instanceof Refusal)) return facts;
  if (facts.code === 'TOO_LARGE') {
    throw new Finding('TOO_LARGE', key, `${key} made too large a state. ${facts.message}`);
  }
  const refused = `${JSON.stringify(input)}, which legal lists, was refused: ${facts.message}`;
  throw new Finding('LEGAL_MOVE_REFUSED', key, refused);
}

/** The calls that the runtime makes of the rules, in a game with this chance. */
function stepsOf(game: PluginGame, { seats, settings: own }: Table, chance: Chance) {
  const rules = pluginRules(game);
  const context = { chance, now: 0, houseSeats: [], world: null };
  const after = (position: Position, facts: Parameters<typeof rules.evolve>[1][]) =>
    facts.reduce((before, fact) => rules.evolve(before, fact), position);
  return {
    start() {
      const open = rules.setUp({ turnSeconds: game.turnSeconds, seats: game.players.max, own });
      const seated = { ...open, seats };
      return after(seated, accepted(begin(game, seated, chance), 'setup'));
    },
    play(position: Position, { seat, move, input }: PlayedMove) {
      const facts = rules.decide(position, seat, { type: game.mode, move, input }, context);
      return after(position, accepted(facts, `moves.${move}.play`, input));
    },
    view: (position: Position, seat: number | null) => rules.view(position, seat),
    /** All that anyone is shown, by the author's function that makes it. */
    shown(position: Position) {
      const views = [...seats, null].map((seat) => rules.view(position, seat));
      return {
        view: JSON.stringify(game.view && views.map((seen) => seen.json())),
        moves: JSON.stringify(views.map((seen) => seen.legalMoves())),
        text: JSON.stringify(game.text && views.map((seen) => seen.text())),
      };
    },
  };
}

const notRepeatable = (key: string) =>
  new Finding(
    'NOT_REPEATABLE',
    key,
    `${key} gave another result when it was run again from the same state and seed. ` +
      'Keep all that changes in the state and none in other variables, and take all chance from random.',
  );

export class RandomGame {
  readonly #played: PlayedMove[] = [];
  readonly #positions: Position[] = [];
  /** How many of the played moves lead to the position that is being checked. */
  #at = 0;
  #tried: PlayedMove | undefined;
  readonly #steps;
  readonly #rng;

  constructor(
    private readonly subject: Subject,
    private readonly table: Table,
    private readonly seed: number,
  ) {
    this.#steps = stepsOf(subject.game, table, chanceFor(seed));
    this.#rng = quickRng(drawSeed(chanceFor(seed)('players')));
  }

  /** Those that led to the finding; without one, the whole game. */
  get moves(): PlayedMove[] {
    return [...this.#played.slice(0, this.#at), ...(this.#tried ? [this.#tried] : [])];
  }

  /** Throws a Finding at the first fault. */
  check(): void {
    const shown = this.#playOut();
    this.#replay(shown);
    this.#askBots();
    this.#at = this.#played.length;
  }

  #timed<Result>(call: () => Result, times = 1): Result {
    return this.subject.monitor.within(this.subject.callSeconds * times, call);
  }

  #playOut(): Record<string, string>[] {
    const [shown, cellMoves] = [[] as Record<string, string>[], new Set<string>()];
    let next: Position | undefined = this.#timed(() => this.#steps.start());
    while (next) {
      const position: Position = next;
      this.#positions.push(position);
      next = this.#timed(() => {
        shown.push(this.#steps.shown(position));
        for (const seat of [...position.seats, null]) {
          checkBoard(this.subject.game, this.#steps.view(position, seat), cellMoves);
        }
        return position.toAct.length > 0 ? this.#move(position) : undefined;
      });
    }
    return shown;
  }

  #legalMoves(position: Position, seat: number): PlayedMove[] {
    const seen = this.#steps.view(position, seat);
    const moves = seen.legalMoves().map((move) => ({ seat, ...move }));
    if (moves.length === 0) {
      const advice =
        'give it one, such as a pass, leave it out of toAct, or end the game in result';
      const problem = `Seat ${seat} is to act and has no legal move; ${advice}.`;
      throw new Finding('NO_LEGAL_MOVE', 'moves', problem);
    }
    checkGuess(this.subject.game, seen, this.#rng);
    return moves;
  }

  #move(position: Position): Position {
    if (this.#at >= this.subject.maxMoves) throw this.#endless();
    const left = position.toAct.flatMap((seat) => this.#legalMoves(position, seat));
    const draw = () => left.splice(this.#rng.below(left.length), 1)[0];
    const chosen = pick(this.#rng, left);
    for (let count = 0; count < OTHER_MOVES && left.length > 1; count++) {
      this.#tried = draw();
      if (this.#tried) this.#steps.play(position, this.#tried);
    }
    this.#tried = chosen;
    const next = this.#steps.play(position, chosen);
    [this.#at, this.#tried] = [this.#played.push(chosen), undefined];
    return next;
  }

  #endless(): Finding {
    const isStill = this.#positions.every(({ state }) => state === this.#positions[0]?.state);
    const advice = isStill
      ? 'No move changed the state: play must change the state that it is given, not return a new one.'
      : 'See that result ends it, also between players who move at random.';
    const problem = `The game did not end within ${this.#at} moves. ${advice}`;
    return new Finding('ENDLESS_GAME', isStill ? 'moves' : 'result', problem);
  }

  /**
   * Runs every step again: after another game's setup, and from the last to the first. Whatever the
   * author keeps outside the state is then not what it was.
   */
  #replay(shown: readonly Record<string, string>[]): void {
    const { reloaded } = this.subject;
    const steps = stepsOf(reloaded, this.table, chanceFor(this.seed));
    const expectSame = (key: string, position: Position, at: number) => {
      if (JSON.stringify(position) !== JSON.stringify(this.#positions[at]))
        throw notRepeatable(key);
    };
    this.#at = 0;
    this.#timed(() => {
      expectSame('setup', steps.start(), 0);
      try {
        stepsOf(reloaded, this.table, chanceFor(-this.seed)).start();
      } catch {
        // That fault would not be this seed's.
      }
    });
    for (const [at, position] of [...this.#positions.entries()].reverse()) {
      const move = this.#played[at];
      [this.#at, this.#tried] = [at, undefined];
      try {
        this.#timed(() => {
          for (const [key, text] of Object.entries(steps.shown(position))) {
            if (text !== shown[at]?.[key]) throw notRepeatable(key);
          }
          this.#tried = move;
          if (move) expectSame(`moves.${move.move}.play`, steps.play(position, move), at + 1);
        });
      } catch (error) {
        // Whatever fails now passed the first time.
        throw notRepeatable((error as Finding).key);
      }
    }
    this.#tried = undefined;
  }

  #askBots(): void {
    const { game } = this.subject;
    for (let count = 0; count < BOT_POSITIONS && this.#played.length > 0; count++) {
      this.#at = this.#rng.below(this.#played.length);
      const position = this.#positions[this.#at] as Position;
      const seen = this.#steps.view(position, pick(this.#rng, position.toAct));
      for (const level of BOT_LEVELS.filter((each) => game.bots[each])) {
        this.#timed(() => askBot(game, seen, level, this.#rng), BOT_TIME);
      }
      try {
        this.#timed(() => playOutGuess(game, seen, this.#rng), BOT_TIME);
      } catch (error) {
        (error as Finding).message += ' (in a game played on from a state that guess made here)';
        throw error;
      }
    }
  }
}
