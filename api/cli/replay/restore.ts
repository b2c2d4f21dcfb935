// From a line back to the game that it was made of.
import type { GameType } from '../../engine/game-type.ts';
import { type Recording, readRecording } from '../../engine/recording.ts';
import { Refusal } from '../../engine/refusal.ts';
import { evolve } from '../../engine/table/evolve.ts';
import { type GameEvent, isTableFact } from '../../engine/table/facts.ts';
import { type Game, moveContext, openTable, rulesOf } from '../../engine/table/game.ts';
import type { Seat, Tagged } from '../../engine/vocabulary.ts';
import { chanceFrom, commitmentTo } from '../../runtime/chance.ts';
import { houseBot } from '../../runtime/house-bots.ts';
import { Failure } from '../failure.ts';
import type { WholeLine } from './line-shape.ts';

export interface Step {
  readonly before: Game;
  readonly event: GameEvent<Tagged & { readonly seat?: Seat }>;
}

export interface RestoredGame {
  /** As it ended. */
  readonly game: Game;
  readonly steps: readonly Step[];
  readonly recording: Recording | null;
  readonly output: WholeLine['output'];
}

/** The arena's games have no ids of their own. The web client reads the line back from this one. */
const idOf = (line: number) => String(line).padStart(16, '0');

const hostId = houseBot.EASY.accountId;

function tableFor(type: GameType, line: number, { settings, seed, createdAt }: WholeLine): Game {
  return openTable(type, {
    ...{ id: idOf(line), mode: type.mode, settings, hostId, isPrivate: false, code: '' },
    ...{ seed, commitment: commitmentTo(seed), createdAt },
    ...{ rematchOf: null, tournamentId: null, tournamentRound: null, keptSeats: [] },
  });
}

const otherRules = () =>
  new Failure('does not play out as it was recorded; give --game the rules that it was played by');

/** A server exports a plug-in's moves without its state, which the seed and the rules give again. */
function playedAgain(before: Game, { fact, at }: Step['event']): readonly Tagged[] | null {
  const [rules, chance] = [rulesOf(before), chanceFrom(before.config.seed)];
  const { move, input } = fact as { move?: string | null; input?: unknown };
  let facts;
  if (fact.type === 'GameStarted' && !('state' in fact)) {
    facts = rules.begin?.(before.position, chance);
  } else if (fact.type === 'MovePlayed' && !('patch' in fact)) {
    if (move === null)
      throw new Failure("has another player's secret moves, which an export leaves out");
    const action = { type: before.config.mode, move, input };
    facts = rules.decide(before.position, fact.seat ?? 0, action, moveContext(before, at, chance));
  }
  if (facts instanceof Refusal) throw otherRules();
  return facts ?? null;
}

/** The arena calls its players otherwise than their accounts are called. */
function named(fact: Tagged, { players }: WholeLine): Tagged & { username?: string } {
  if (!isTableFact(fact) || fact.type !== 'PlayerJoined') return fact;
  const player = players.find(({ seat, id }) => seat === fact.seat && id === fact.accountId);
  return { ...fact, username: player?.name ?? fact.username };
}

function recordingOf(game: Game, { recording }: WholeLine): Recording | null {
  const { realTime } = rulesOf(game);
  if (!realTime || recording == null) return null;
  const read = readRecording(
    realTime,
    game.players.map(({ seat }) => seat),
    recording,
  );
  if (read instanceof Refusal) throw new Failure(`cannot be played. ${read.message.slice(0, -1)}`);
  return read;
}

/** Throws a Failure whose message is the end of a sentence about the line. */
export function restore(type: GameType, line: number, whole: WholeLine): RestoredGame {
  let game = tableFor(type, line, whole);
  const steps: Step[] = [];
  for (const { data, type: factType, ...place } of whole.events) {
    if (place.version !== game.version + 1) throw new Failure(`lacks event ${game.version + 1}`);
    const recorded = { ...place, fact: named({ ...data, type: factType }, whole) };
    const again = type.plugin ? playedAgain(game, recorded) : null;
    const event = { ...recorded, fact: again?.[0] ?? recorded.fact };
    if (again) checkEnding(again[1], whole, place.version);
    steps.push({ before: game, event });
    game = evolve(game, event);
  }
  if (!game.result) throw new Failure('lacks its last events');
  return {
    game: { ...game, config: { ...game.config, hostId } },
    steps,
    recording: recordingOf(game, whole),
    output: whole.output,
  };
}

/** Edited rules may take the same moves and end otherwise. */
function checkEnding(ending: Tagged | undefined, { events, result }: WholeLine, version: number) {
  const endsHere = result.reason === 'PLAYED_OUT' && version === events.length - 1;
  const winner = ending && (ending as { winner?: Seat | null }).winner;
  if (winner !== (endsHere ? result.winner : undefined)) throw otherRules();
}
