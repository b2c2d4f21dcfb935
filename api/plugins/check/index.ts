// The package's `wardroom-server/check`.
import { z } from 'zod';
import { loadGames } from '../games.ts';
import { jsonSchemaOf } from '../input-fields.ts';
import { loadPlugin, type Plugin, pluginOf } from '../load.ts';
import { optionsBy } from '../options.ts';
import { placeInStack, placeOfKeys, placeOutsideWardroom } from '../places.ts';
import { Finding } from './finding.ts';
import { Monitor } from './monitor.ts';
import type { Problem } from './problem.ts';
import { chanceFor, RandomGame } from './random-game.ts';
import { reportOf } from './report.ts';
import { tableFor } from './tables.ts';

export type { PlayedMove, Problem, ProblemKind } from './problem.ts';

export interface CheckOptions {
  /** How many random games to play; 100 unless set. */
  readonly games?: number | undefined;
  /** That of the first game; 1 unless set. Each game after it has the next number. */
  readonly seed?: number | undefined;
  /** A game that is longer counts as endless; 5,000 unless set. */
  readonly maxMoves?: number | undefined;
  /** The checks of one position that take longer count as an endless loop; 3 unless set. */
  readonly callSeconds?: number | undefined;
}

/** What was played, when nothing was wrong. */
export interface CheckSummary {
  readonly title: string;
  readonly games: number;
  /** In all the games together. */
  readonly moves: number;
  /** The moves of the definition that no game came to play. */
  readonly unplayed: readonly string[];
}

/** Its message is the whole report. */
export class CheckFailure extends Error {
  override readonly name = 'CheckFailure';

  constructor(readonly problems: readonly Problem[]) {
    super(reportOf(problems, (seed) => `checkGame(game, { seed: ${seed}, games: 1 })`));
  }
}

const OPTIONS = z.strictObject({
  games: z.int().min(1).default(100),
  seed: z.int().min(1).default(1),
  maxMoves: z.int().min(1).default(5000),
  callSeconds: z.number().positive().max(3600).default(3),
});

function placeOf({ file, sources }: Plugin, { key, cause }: Finding): string | null {
  if (sources.size === 0) return placeOutsideWardroom(cause);
  const thrownAt = placeInStack(cause, file, sources.keys());
  return /:\d+$/.test(thrownAt) ? thrownAt : placeOfKeys(file, sources, key.split('.'));
}

/**
 * Plays seeded random games of a definition, or of the file or package with this name. Throws a
 * CheckFailure with each different problem, and the shortest way to it that was found.
 */
export function checkGame(game: object | string, options: CheckOptions = {}): CheckSummary {
  const { games, seed: first, ...limits } = optionsBy(OPTIONS, options);
  const isNamed = typeof game === 'string' || game instanceof URL;
  const load = () => (isNamed ? loadPlugin(game) : pluginOf(game));
  const [plugin, monitor] = [load(), new Monitor()];
  loadGames([plugin]);
  const [watched, reloaded] = [monitor.watched(plugin.game), monitor.watched(load().game)];
  const subject = { game: watched, reloaded, monitor, ...limits };
  const schema = jsonSchemaOf(plugin.definition.settings);
  const [problems, unplayed] = [new Map<string, Problem>(), new Set(watched.moves.keys())];
  let moves = 0;

  monitor.trapping(() => {
    for (let seed = first; seed < first + games; seed++) {
      const table = tableFor(watched, schema, seed, chanceFor(seed)('table'));
      const played = new RandomGame(subject, table, seed);
      try {
        played.check();
        moves += played.moves.length;
        for (const { move } of played.moves) unplayed.delete(move);
      } catch (error) {
        if (!(error instanceof Finding)) throw error;
        const [{ kind, key, message }, place] = [error, placeOf(plugin, error)];
        const same = `${kind} ${place ?? key}`;
        if (played.moves.length < (problems.get(same)?.moves.length ?? Infinity)) {
          problems.set(same, { kind, message, place, seed, ...table, moves: played.moves });
        }
        // Each further one would take as long.
        if (kind === 'ENDLESS_CALL' || kind === 'ENDLESS_GAME') break;
      }
    }
  });
  if (problems.size > 0) throw new CheckFailure([...problems.values()]);
  return { title: watched.title, games, moves, unplayed: [...unplayed] };
}
