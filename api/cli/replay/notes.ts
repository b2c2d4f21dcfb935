// What is shown beside a move: what its program wrote, and what HARD would have done.
import { isDeepStrictEqual } from 'node:util';
import { levelsOffered } from '../../engine/bot.ts';
import type { Rng } from '../../engine/chance.ts';
import type { GameType } from '../../engine/game-type.ts';
import type { PluginAction } from '../../engine/plugin/rules.ts';
import { playBack } from '../../engine/recording.ts';
import { Refusal } from '../../engine/refusal.ts';
import { isLobbyFact, isTableFact } from '../../engine/table/facts.ts';
import { moveContext } from '../../engine/table/game.ts';
import type { Seat, Tagged } from '../../engine/vocabulary.ts';
import { chanceFrom } from '../../runtime/chance.ts';
import type { RestoredGame, Step } from './restore.ts';

interface Advice {
  readonly move: string;
  /** Whether the player made the same move. In real time that is not told. */
  readonly isSame: boolean | null;
}

export interface Note {
  readonly seat: Seat;
  readonly name: string;
  readonly output: string;
  /** In real time, the frame at which the output was written. */
  readonly outputTick?: number;
  /** Null if there was nothing to choose, or the game has no such bot. */
  readonly hard: Advice | null;
  /** What the player saw, as a terminal draws it. */
  readonly view: string | null;
}

const shown = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

/** As `fire (target: E5)`. A bot's action can also hold its plans, which are no part of the move. */
function describe({ plugin, rules }: GameType, action: Tagged): string {
  const taken = Object.entries(action).filter(([key]) => rules.actions[action.type]?.includes(key));
  const { move, input } = plugin
    ? (action as PluginAction)
    : { move: action.type, input: Object.fromEntries(taken) };
  const fields = Object.entries(input ?? {}).flatMap(([key, value]) =>
    value == null ? [] : `${key}: ${shown(value)}`,
  );
  return fields.length > 0 ? `${move} (${fields.join(', ')})` : move;
}

const nameIn = ({ game }: RestoredGame, seat: Seat) =>
  game.players.find((player) => player.seat === seat)?.username ?? `Seat ${seat}`;

async function hardAction({ bot }: GameType, view: Tagged, rng: Rng): Promise<Tagged | null> {
  if (!levelsOffered(bot).includes('HARD')) return null;
  return bot.think ? bot.think(view, 'HARD', rng) : bot.act(view, 'HARD', rng);
}

/** A fact that has been through a file has lost its undefined fields. */
const asJson = (fact: Tagged | undefined): unknown => JSON.parse(JSON.stringify(fact ?? null));

async function adviceAt({ before, event }: Step, seat: Seat): Promise<Advice | null> {
  const { type, config, clock, version } = before;
  const { rules, notation } = type;
  const chance = chanceFrom(config.seed);
  // The draws that a house bot in this seat has, so that HARD agrees with its own moves.
  const draws = () => chance(`bot:${seat}:${clock?.since ?? version}`);
  if (notation.legalMoves(rules.view(before.position, seat), draws()).length < 2) return null;
  // HARD may first do what leaves the turn as it is, such as setting a flag.
  for (let { position } = before; ;) {
    const action = await hardAction(type, rules.view(position, seat), draws());
    if (!action) return null;
    const facts = rules.decide(position, seat, action, moveContext(before, event.at, chance));
    if (facts instanceof Refusal) return null;
    const isSame = isDeepStrictEqual(asJson(facts[0]), asJson(event.fact));
    if (isSame || !rules.isSideAction?.(action)) return { move: describe(type, action), isSame };
    position = facts.reduce((earlier, fact) => rules.evolve(earlier, fact), position);
  }
}

const moverIn = ({ event: { actor, fact } }: Step) =>
  isTableFact(fact) || isLobbyFact(fact) ? null : actor;

/** The step that ends a program's turn: its move or, if it was late or crashed, what came instead. */
const stepAfter = ({ steps }: RestoredGame, seat: Seat, version: number) =>
  steps.find(
    ({ event }) => event.version > version && [event.actor, event.fact.seat].includes(seat),
  ) ?? steps.at(-1);

/** For the events from just past `after` to `upTo`. */
export async function turnNotes(
  restored: RestoredGame,
  after: number,
  upTo: number,
): Promise<Note[]> {
  const { rules, notation } = restored.game.type;
  const written = restored.output.map(({ seat, text, version = 0 }) => ({
    ...{ seat, text },
    step: stepAfter(restored, seat, version),
  }));
  const notes: Note[] = [];
  for (const step of restored.steps.slice(after, upTo)) {
    const here = written.filter((each) => each.step === step);
    for (const seat of new Set([moverIn(step) ?? [], here.map((each) => each.seat)].flat())) {
      const { position, status } = step.before;
      const isAwaited = status === 'STARTED' && rules.expects(position, seat) !== null;
      const view = isAwaited ? rules.view(position, seat) : null;
      const hard = view && (await adviceAt(step, seat));
      const output = here.flatMap((each) => (each.seat === seat ? each.text : [])).join('');
      if (!hard && output === '') continue;
      notes.push({
        seat,
        name: nameIn(restored, seat),
        output,
        hard,
        view: view && notation.text(view),
      });
    }
  }
  return notes;
}

/** For each player of a round who is no house bot, or for all if there is none. */
export async function tickNotes(restored: RestoredGame, tick: number): Promise<Note[]> {
  const {
    game: { type, config, players },
    recording,
    output,
  } = restored;
  const [{ realTime }, chance] = [type.rules, chanceFrom(config.seed)];
  if (!realTime || !recording) return [];
  let world: unknown;
  for (const played of playBack({ realTime, settings: config.settings, chance, recording })) {
    world = played.world;
    if (played.number >= tick) break;
  }
  const programs = players.filter(({ botLevel }) => !botLevel);
  const notes = (programs.length > 0 ? programs : players).map(async ({ seat, username }) => {
    const view = realTime.view(world, seat);
    const action = view && (await hardAction(type, view, chance(`bots:${tick + 1}`)));
    const last = output.findLast((each) => each.seat === seat && (each.tick ?? 0) <= tick);
    const hard = action && { move: describe(type, action), isSame: null };
    return {
      seat,
      name: username,
      output: last?.text ?? '',
      outputTick: last?.tick,
      hard,
      view: null,
    };
  });
  return Promise.all(notes);
}
