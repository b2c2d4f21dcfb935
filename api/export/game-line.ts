// One line of games.jsonl and of `wardroom arena --out`. docs/export.md promises this format: a key
// may be added, but none may be removed or change its meaning.
import type { GameRecord } from '../../db/export-store.ts';
import type { Mode } from '../engine/game-type.ts';
import type { Recording } from '../engine/recording.ts';
import type { BotLevel, EndReason, GameEvent } from '../engine/table/facts.ts';
import { type Game, rulesOf } from '../engine/table/game.ts';
import { isRated } from '../engine/table/rating.ts';
import type { Seat } from '../engine/vocabulary.ts';

export interface LinePlayer {
  readonly seat: Seat;
  readonly id: string;
  readonly name: string;
  /** Set for house bots alone. */
  readonly botLevel: BotLevel | null;
  /** Null unless the mode ranks its players by a score. */
  readonly score: number | null;
  readonly hasLeft: boolean;
}

export interface LineResult {
  /** `FORFEITED` is a tournament's game that never took place. */
  readonly reason: EndReason | 'FORFEITED';
  readonly winner: Seat | null;
  readonly isDraw: boolean;
}

export interface LineEvent {
  readonly version: number;
  readonly at: string;
  readonly actor: Seat | null;
  readonly type: string;
  readonly data: object;
}

/** What a program wrote to standard error during one turn. */
export type TurnOutput = { readonly seat: Seat; readonly text: string } & (
  | {
      /** That of the game when the program was asked, so before its move. */
      readonly version: number;
    }
  | {
      /** In real time, the number of the frame that the program was shown. */
      readonly tick: number;
    }
);

/** What a line has only if there is any. */
export interface LineExtras {
  /** Of a real-time round. */
  readonly recording?: Recording | null;
  readonly output?: readonly TurnOutput[];
}

/** All of a line that can be had without reading the game's events. Times are ISO 8601, in UTC. */
export interface GameSummary {
  /** Null for a forfeit, and so are `createdAt`, `settings`, `seed` and `commitment`. */
  readonly id: string | null;
  readonly mode: Mode;
  readonly tournamentId: string | null;
  readonly tournamentRound: number | null;
  /** Null if the game's plug-in is missing. */
  readonly isRated: boolean | null;
  readonly createdAt: string | null;
  readonly endedAt: string;
  readonly players: readonly LinePlayer[];
  readonly result: LineResult;
  readonly settings: unknown;
  readonly seed: string | null;
  readonly commitment: string | null;
}

export interface GameLine extends GameSummary, LineExtras {
  readonly events: readonly LineEvent[];
}

export const isoTime = (ms: number) => new Date(ms).toISOString();

const hasRules = (game: GameRecord): game is Game => 'type' in game;

/** Throws for a game that is not over, since a line holds all of its secrets. */
export function gameSummary(game: Game | GameRecord): GameSummary {
  const { config, players, result, lastChange } = game;
  if (!result) throw new RangeError(`The game ${config.id} is not over.`);
  const { reason, winner } = result;
  const scoreOf = (seat: Seat) =>
    hasRules(game) ? rulesOf(game).finalScore?.(game.position, seat) : undefined;
  return {
    id: config.id,
    mode: config.mode,
    tournamentId: config.tournamentId,
    tournamentRound: config.tournamentRound,
    isRated: hasRules(game) ? isRated(game) : null,
    createdAt: isoTime(config.createdAt),
    endedAt: isoTime(lastChange),
    players: players.map(({ seat, accountId, username, botLevel, hasLeft }) => ({
      seat,
      id: accountId,
      name: username,
      botLevel,
      score: scoreOf(seat) ?? null,
      hasLeft,
    })),
    result: { reason, winner, isDraw: reason === 'PLAYED_OUT' && winner === null },
    settings: config.settings,
    seed: config.seed,
    commitment: config.commitment,
  };
}

export function lineEvent({ version, at, actor, fact }: GameEvent): LineEvent {
  const { type, ...data } = fact;
  return { version, at: isoTime(at), actor, type, data };
}

/** `events` are all of the game's, from version 1. `JSON.stringify` makes the line's text of this. */
export const gameLine = (
  game: Game,
  events: readonly GameEvent[],
  { recording, output }: LineExtras = {},
): GameLine => ({
  ...gameSummary(game),
  events: events.map(lineEvent),
  ...(recording != null && { recording }),
  ...(output && output.length > 0 && { output }),
});
