// From the command line to a series that can be played.
import { statSync } from 'node:fs';
import { namesServer } from '../../../db/urls.ts';
import { levelsOffered } from '../../engine/bot.ts';
import { inert, orThrow } from '../../engine/refusal.ts';
import { anyOf } from '../../engine/words.ts';
import type { GameModule } from '../../games/game-module.ts';
import { Failure } from '../failure.ts';
import type { Hypotheses } from '../statistics/sprt.ts';
import { type Entrant, entrantFor } from './entrant.ts';
import type { Terms } from './terms.ts';
import type { Format, Schedule } from './schedule.ts';

export interface Flags {
  readonly mode: string;
  readonly game?: readonly string[];
  readonly games: number;
  readonly seed: string;
  readonly json?: boolean;
  readonly database?: string;
  readonly out?: string;
  readonly turnSeconds: number;
  readonly connectSeconds: number;
  readonly roundSeconds?: number;
  readonly parallel?: number;
  readonly roundRobin?: boolean;
  readonly gauntlet?: boolean;
  readonly names?: readonly string[];
  readonly roster?: string;
  readonly keepGoing?: boolean;
  readonly pairs: boolean;
  readonly sprt?: Hypotheses;
}

export interface Plan {
  readonly schedule: Schedule;
  readonly terms: Terms;
}

function refuseIf(isWrong: unknown, sentence: string): void {
  if (isWrong) throw new Failure(sentence);
}

async function entrantsOf(
  players: readonly string[],
  { names, roster }: Flags,
): Promise<Entrant[]> {
  refuseIf(
    names && names.length !== players.length,
    `--names has ${names?.length ?? 0} for ${players.length} players; give one for each PLAYER, with commas between.`,
  );
  const listed = roster === undefined ? [] : (await import('./roster.ts')).readRoster(roster);
  return [...players.map((player, index) => entrantFor(player, names?.[index])), ...listed];
}

function formatOf({ rules, arena, plugin }: GameModule, players: number, flags: Flags): Format {
  const usual = orThrow(rules.settings({}, { wins: 0, isProgram: true }));
  const [least, most] = [plugin ? rules.seating(usual).quorum : 2, arena.mostPlayers];
  const range = most > least ? `${least} to ${most}` : most;
  const takes = `${rules.title} takes ${range} players`;
  refuseIf(players < least, `${takes}, not ${players}; give each as a PLAYER, or in a --roster.`);
  if (!flags.gauntlet && !flags.roundRobin && players <= most) return 'ONE_TABLE';
  refuseIf(least > 2 || most < 2, `${takes}, so they cannot meet two at a time; give that many.`);
  refuseIf(players < 2, 'A round robin or a gauntlet needs two players or more.');
  return flags.gauntlet ? 'GAUNTLET' : 'ROUND_ROBIN';
}

function checkEntrants({ bot, rules }: GameModule, entrants: readonly Entrant[]): void {
  const levels = levelsOffered(bot);
  for (const entrant of entrants) {
    if (entrant.kind !== 'house') refuseIf(!entrant.command.trim(), 'A PLAYER cannot be empty.');
    else {
      const lack = `${rules.title} has no ${entrant.level.toLowerCase()} house bot`;
      refuseIf(!levels.includes(entrant.level), `${lack}; give ${anyOf(levels).toLowerCase()}.`);
    }
  }
}

function isSameFile(...paths: readonly [string, string]): boolean {
  const [a, b] = paths.map((path) => statSync(path, { throwIfNoEntry: false }));
  return a && b ? a.dev === b.dev && a.ino === b.ino : paths[0] === paths[1];
}

function checkFiles({ out, database, roster, game = [] }: Flags): void {
  refuseIf(database !== undefined && namesServer(database), '--database takes a SQLite file.');
  if (out === undefined) return;
  const isUsed = [database, roster, ...game].some((file) => file && isSameFile(file, out));
  refuseIf(
    isUsed,
    `--out would overwrite ${inert(out)}, which the arena reads; name another file.`,
  );
}

/** `hasTurnSeconds` says whether that flag was given. It throws a Failure. */
export async function planFor(
  mode: GameModule,
  players: readonly string[],
  flags: Flags,
  hasTurnSeconds: boolean,
): Promise<Plan> {
  const {
    games,
    seed,
    pairs,
    turnSeconds,
    connectSeconds,
    roundSeconds,
    keepGoing = false,
  } = flags;
  const { title, realTime } = mode.rules;
  checkFiles(flags);
  const entrants = await entrantsOf(players, flags);
  const format = formatOf(mode, entrants.length, flags);
  checkEntrants(mode, entrants);
  refuseIf(roundSeconds && !realTime, `${title} has no rounds; leave --round-seconds out.`);
  refuseIf(
    realTime && hasTurnSeconds && !entrants.some(({ kind }) => kind === 'stdio'),
    `${title} has no turns; leave --turn-seconds out.`,
  );
  refuseIf(
    flags.sprt && entrants.length !== 2,
    `--sprt tests one player against another; give two, not ${entrants.length}.`,
  );
  const exports = flags.out !== undefined;
  return {
    schedule: { format, players: entrants.length, games, seed, pairs },
    terms: { entrants, turnSeconds, connectSeconds, roundSeconds, keepGoing, exports },
  };
}
