// What a real-time round needs to be played again: every input that changed its world, in order.
// The house bots' actions are among them, so playing it back calls no bot.
import type { Chance } from './chance.ts';
import type { RealTime, Seated } from './real-time.ts';
import { Refusal } from './refusal.ts';
import type { BotLevel } from './table/facts.ts';
import type { Seat, Tagged } from './vocabulary.ts';

/** Plain JSON. With the round's settings and its seed, it gives every frame. */
export interface Recording {
  /** The `RealTime.version` that the round was played under. */
  readonly rules: number;
  /** The number of its last frame. */
  readonly ticks: number;
  /**
   * A dot for each frame, from frame 0. Before it stand the inputs since the last one, each a seat
   * and a letter: a capital for an action, and a small one for a player who joins or leaves.
   */
  readonly inputs: string;
}

/** A stretch of a recording, so that a running round can be stored a little at a time. */
export interface RecordingPart extends Recording {
  /** From 0. The parts' inputs, in this order, are the recording's. */
  readonly part: number;
}

const PART_TICKS = 512;

const TICK = '.';
const LEAVES = 'x';
const JOINS = { PERSON: 'p', EASY: 'e', MEDIUM: 'm', HARD: 'h' };
const JOINERS = new Map<string, BotLevel | null>([
  [JOINS.PERSON, null],
  [JOINS.EASY, 'EASY'],
  [JOINS.MEDIUM, 'MEDIUM'],
  [JOINS.HARD, 'HARD'],
]);

const INPUT = /(\d+)([a-zA-Z])/g;

/** Each method gives a new recorder, so that a tick which could not be stored leaves no trace. */
export class Recorder {
  private constructor(
    private readonly realTime: RealTime,
    readonly ticks: number,
    private readonly fullParts: readonly string[],
    private readonly lastPart: string,
    /** The inputs since the last tick, which no frame shows yet. */
    private readonly pending: string,
  ) {}

  /** For the world that `RealTime.begin` gives these players. */
  static begin(realTime: RealTime, players: readonly Seated[]): Recorder {
    const blank = new Recorder(realTime, -1, [], '', '');
    return players.reduce((recorder, player) => recorder.join(player), blank).tick();
  }

  join({ seat, botLevel }: Seated): Recorder {
    return this.#with(seat, JOINS[botLevel ?? 'PERSON']);
  }

  leave(seat: Seat): Recorder {
    return this.#with(seat, LEAVES);
  }

  /** Only for an action that `RealTime.act` took. */
  act(seat: Seat, action: Tagged): Recorder {
    return this.#with(seat, this.realTime.letterOf(action));
  }

  tick(): Recorder {
    const { realTime, fullParts, lastPart, pending } = this;
    const ticks = this.ticks + 1;
    return ticks > 0 && ticks % PART_TICKS === 0
      ? new Recorder(realTime, ticks, [...fullParts, lastPart], pending + TICK, '')
      : new Recorder(realTime, ticks, fullParts, lastPart + pending + TICK, '');
  }

  get recording(): Recording {
    const { realTime, ticks, fullParts, lastPart } = this;
    return { rules: realTime.version, ticks, inputs: fullParts.join('') + lastPart };
  }

  /** The parts that have any tick after this one. */
  partsAfter(tick: number): RecordingPart[] {
    const all = [...this.fullParts, this.lastPart].map((inputs, part) => ({
      part,
      rules: this.realTime.version,
      ticks: Math.min(this.ticks, (part + 1) * PART_TICKS - 1),
      inputs,
    }));
    return all.filter(({ ticks }) => ticks > tick);
  }

  #with(seat: Seat, letter: string): Recorder {
    const { realTime, ticks, fullParts, lastPart, pending } = this;
    return new Recorder(realTime, ticks, fullParts, lastPart, `${pending}${seat}${letter}`);
  }
}

/** All that decides a round's frames. */
export interface RecordedRound {
  readonly realTime: RealTime;
  readonly settings: unknown;
  readonly chance: Chance;
  readonly recording: Recording;
}

/** A recorded round at one of its frames. Playing can go on from any that was kept. */
export interface PlayedTick {
  readonly number: number;
  readonly world: unknown;
  readonly facts: readonly Tagged[];
  /** Where the next tick's inputs begin. */
  readonly offset: number;
}

function inputsAt({ inputs }: Recording, offset: number) {
  const end = inputs.indexOf(TICK, offset);
  if (end < 0) throw new RangeError('The recording has no more ticks.');
  const found = [...inputs.slice(offset, end).matchAll(INPUT)];
  return {
    inputs: found.map(([, seat, letter = '']) => ({ seat: Number(seat), letter })),
    offset: end + 1,
  };
}

export function firstTick({ realTime, settings, chance, recording }: RecordedRound): PlayedTick {
  const { inputs, offset } = inputsAt(recording, 0);
  const players = inputs.map(({ seat, letter }) => ({
    seat,
    botLevel: JOINERS.get(letter) ?? null,
  }));
  return { number: 0, world: realTime.begin(settings, players, chance), facts: [], offset };
}

export function nextTick(round: RecordedRound, before: PlayedTick): PlayedTick {
  const { realTime, chance, recording } = round;
  const { inputs, offset } = inputsAt(recording, before.offset);
  let { world } = before;
  for (const { seat, letter } of inputs) {
    const [action, botLevel] = [realTime.actions[letter], JOINERS.get(letter)];
    if (action) world = realTime.act(world, seat, action)?.world ?? world;
    else if (botLevel === undefined) world = realTime.leave(world, seat);
    else world = realTime.join(world, { seat, botLevel });
  }
  return { ...realTime.tick(world, chance), number: before.number + 1, offset };
}

/** Every tick of a round, from 0. */
export function* playBack(round: RecordedRound): Generator<PlayedTick> {
  let played = firstTick(round);
  yield played;
  while (played.number < round.recording.ticks) yield (played = nextTick(round, played));
}

/** Other rules would play the same inputs to another round than the one that took place. */
export function refuseOtherRules({ version }: RealTime, { rules }: Pick<Recording, 'rules'>) {
  if (rules === version) return null;
  const fault = `This round was played under version ${rules} of its rules, and these are version ${version}`;
  return new Refusal('UNAVAILABLE', `${fault}; replay it with the release that recorded it.`);
}

/** Checks a recording that comes from a file, against the seats that its game has. */
export function readRecording(
  realTime: RealTime,
  seats: readonly Seat[],
  value: unknown,
): Recording | Refusal {
  const damaged = (fault: string) =>
    new Refusal('BAD_INPUT', `The recording ${fault}; use it as Wardroom wrote it.`);
  const { rules, ticks, inputs } = (value ?? {}) as Partial<Record<keyof Recording, unknown>>;
  if (typeof rules !== 'number' || typeof ticks !== 'number' || typeof inputs !== 'string') {
    return damaged('needs the numbers `rules` and `ticks`, and the text `inputs`');
  }
  const recording = { rules, ticks, inputs };
  const refusal = refuseOtherRules(realTime, recording);
  if (refusal) return refusal;
  const isKnown = (letter: string) =>
    letter === LEAVES || JOINERS.has(letter) || letter in realTime.actions;
  const rest = inputs.replace(INPUT, (input, seat: string, letter: string) =>
    seats.includes(Number(seat)) && isKnown(letter) ? '' : input,
  );
  const stray = /[^.]{1,8}/.exec(rest)?.[0];
  if (stray) return damaged(`has ${JSON.stringify(stray)}, which is no input of this game`);
  const isWhole = ticks >= 0 && rest.length === ticks + 1;
  return isWhole ? recording : damaged(`should have ${ticks} ticks, and has ${rest.length - 1}`);
}
