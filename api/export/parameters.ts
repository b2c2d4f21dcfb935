// Reads an export's query string. A parameter that it passed over would give other games than were meant.
import type { GameFilter } from '../../db/export-store.ts';
import type { TournamentRow } from '../../db/tournament-store.ts';
import type { Mode } from '../engine/game-type.ts';
import { inert, quoted, Refusal } from '../engine/refusal.ts';
import { anyOf } from '../engine/words.ts';
import { isGameId } from '../runtime/lobby/codes.ts';
import { instantFrom } from '../schema/date-time.ts';
import type { ExportContext } from './context.ts';

export interface Selection extends GameFilter {
  /** The earliest ending that is wanted. */
  readonly since: number;
}

function valuesOf<Name extends string>(query: URLSearchParams, names: readonly Name[]) {
  const values: Partial<Record<Name, string>> = {};
  for (const [given, typed] of query) {
    const [name, value] = [names.find((each) => each === given), typed.trim()];
    if (name === undefined) {
      throw new Refusal('BAD_INPUT', `This export takes ${anyOf(names)}, and no ${quoted(given)}.`);
    }
    if (name in values) throw new Refusal('BAD_INPUT', `Give \`${name}\` only once.`);
    if (value === '') throw new Refusal('BAD_INPUT', `\`${name}\` is empty; give it a value.`);
    values[name] = value;
  }
  return values;
}

/** Unlike the API, it also finds one whose plug-in is missing. */
async function tournamentOf({ tournaments, viewerId }: ExportContext, id: string) {
  const row = isGameId(id) ? await tournaments.ofGame(id, { viewerId }) : null;
  if (row) return row;
  const advice = 'give its id, and for a private one send `Authorization: Bearer TOKEN`';
  throw new Refusal('NOT_FOUND', `There is no tournament ${quoted(id)}; ${advice}.`);
}

async function modeOf({ types, store }: ExportContext, typed: string): Promise<Mode> {
  const mode = inert(typed).toUpperCase();
  if (types.has(mode) || (await store.exports.hasFinishedGames(mode))) return mode;
  throw new Refusal('BAD_INPUT', `There is no mode ${quoted(typed)}; give ${anyOf(types.modes)}.`);
}

async function playerIdOf({ store, accounts }: ExportContext, typed: string): Promise<string> {
  const account = (await store.accounts.byId(typed)) ?? (await accounts.byName(typed));
  if (account) return account.id;
  const advice = 'check it, and for a guest give the id';
  throw new Refusal('NOT_FOUND', `No account has the name or id ${quoted(typed)}; ${advice}.`);
}

function instantOf(typed: string): number {
  // The + of an offset arrives as a space, unless it was escaped.
  const withOffset = typed.replace(/(?<=:\d\d|\.\d{1,9}) (?=\d\d:\d\d$)/, '+');
  const instant = instantFrom(withOffset) ?? instantFrom(`${typed}T00:00Z`);
  if (instant !== null) return instant;
  const forms = 'a day, as 2030-05-17, or a time with its offset, as 2030-05-17T14:00:00Z';
  throw new Refusal('BAD_INPUT', `\`since\` cannot be ${quoted(typed)}; give ${forms}.`);
}

export async function selectionIn(
  context: ExportContext,
  query: URLSearchParams,
): Promise<Selection> {
  const { tournament, mode, player, since } = valuesOf(query, [
    'tournament',
    'mode',
    'player',
    'since',
  ]);
  return {
    since: since ? instantOf(since) : 0,
    tournamentId: tournament ? (await tournamentOf(context, tournament)).id : null,
    mode: mode ? await modeOf(context, mode) : null,
    playerId: player ? await playerIdOf(context, player) : null,
  };
}

export async function tournamentIn(
  context: ExportContext,
  query: URLSearchParams,
): Promise<TournamentRow> {
  const { tournament } = valuesOf(query, ['tournament']);
  if (tournament) return tournamentOf(context, tournament);
  throw new Refusal('BAD_INPUT', 'Standings are those of a tournament; add `?tournament=ID`.');
}
