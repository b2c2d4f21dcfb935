// From what a host asks for to a new tournament's row.
import type { TournamentRow } from '../../db/tournament-store.ts';
import { levelsOffered } from '../engine/bot.ts';
import type { AskedGame, GameTypes } from '../engine/game-type.ts';
import { inert, orThrow, Refusal, withinRange } from '../engine/refusal.ts';
import type { BotLevel } from '../engine/table/facts.ts';
import { anyOf } from '../engine/words.ts';
import type { Retriable } from '../runtime/game-call.ts';
import type { Format } from './rules/tournament.ts';

export interface AskedTournament extends AskedGame, Retriable {
  readonly name: string;
  readonly format: Format;
  readonly gamesPerPairing?: number | null;
  readonly rounds?: number | null;
  readonly houseBots?: readonly BotLevel[] | null;
  readonly isPrivate?: boolean | null;
  readonly startsAt?: number | null;
  readonly endsAt?: number | null;
}

const LONGEST_NAME = 80;
const MOST_GAMES_A_PAIRING = 100;
const MOST_ROUNDS = 50;
const YEAR_MS = 366 * 24 * 60 * 60_000;

/** A time that has only just passed is taken for now, since clocks differ. */
const SLACK_MS = 60_000;

const bad = (message: string) => new Refusal('BAD_INPUT', message);

function nameFrom(typed: string): string {
  const name = typed.normalize('NFC').trim().replace(/\s+/g, ' ');
  const isVisible = /[\p{L}\p{N}\p{P}\p{S}]/u.test(name.replace(/\p{DI}/gu, ''));
  if (isVisible && Array.from(name).length <= LONGEST_NAME && inert(name) === name) return name;
  throw bad(
    `A tournament's name has 1 to ${LONGEST_NAME} visible characters, and no control characters.`,
  );
}

function timesFrom({ format, startsAt = null, endsAt = null }: AskedTournament, now: number) {
  if (endsAt !== null && format !== 'LADDER')
    throw bad('Only a ladder ends at a time; leave `endsAt` out.');
  for (const [name, time] of Object.entries({ startsAt, endsAt })) {
    if (time === null || (time > now - SLACK_MS && time < now + YEAR_MS)) continue;
    throw bad(`${name} must lie within the coming year; it is now ${new Date(now).toISOString()}.`);
  }
  if (endsAt !== null && endsAt <= Math.max(now, startsAt ?? now))
    throw bad('endsAt must come after the start.');
  return { startsAt, endsAt };
}

function settingsFrom(types: GameTypes, asked: AskedTournament): unknown {
  const { rules, plugin } = types.get(asked.mode);
  // Every entrant gets the same, whatever they or the host have unlocked.
  const record = { wins: 0, isProgram: true };
  const settings = orThrow(types.settingsFor(asked, record));
  const { quorum, capacity } = rules.seating(settings);
  if (quorum > 2 || capacity < 2)
    throw bad(`Tournaments are played at tables of two, and ${rules.title} is not.`);
  if (plugin) return orThrow(types.settingsFor({ ...asked, seats: 2 }, record));
  return rules.forTwo?.(settings) ?? settings;
}

export function houseBotsFrom(
  types: GameTypes,
  { mode, houseBots }: AskedTournament,
): readonly BotLevel[] {
  const [{ bot, rules }, levels] = [types.get(mode), houseBots ?? []];
  if (new Set(levels).size < levels.length)
    throw bad('A house bot enters once; name each level once.');
  const lacking = levels.find((level) => !levelsOffered(bot).includes(level));
  if (!lacking) return levels;
  throw bad(`${rules.title} has no ${lacking} house bot; choose ${anyOf(levelsOffered(bot))}.`);
}

export function termsFrom(types: GameTypes, asked: AskedTournament, now: number) {
  const { mode, format, rounds = null } = asked;
  if (rounds !== null && format !== 'SWISS')
    throw bad('Only a Swiss takes `rounds`; leave it out.');
  return {
    name: nameFrom(asked.name),
    mode,
    format,
    settings: settingsFrom(types, asked),
    gamesPerPairing: orThrow(
      withinRange('gamesPerPairing', asked.gamesPerPairing ?? 2, 1, MOST_GAMES_A_PAIRING),
    ),
    rounds: rounds === null ? null : orThrow(withinRange('rounds', rounds, 1, MOST_ROUNDS)),
    isPrivate: asked.isPrivate ?? false,
    ...timesFrom(asked, now),
  } satisfies Partial<TournamentRow>;
}
