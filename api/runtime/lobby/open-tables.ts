// Which tables a newcomer is offered.
import type { Mode } from '../../engine/game-type.ts';
import { orThrow } from '../../engine/refusal.ts';
import { isAttended } from '../../engine/table/absences.ts';
import { hasTimeLeft } from '../../engine/table/drop-in.ts';
import {
  type Game,
  isDropIn,
  isOpen,
  isSandbox,
  playerOf,
  rulesOf,
} from '../../engine/table/game.ts';
import { openSeats } from '../../engine/table/seats.ts';
import type { Core } from '../core.ts';
import { nullIfFault } from '../errors.ts';

const TABLES_TRIED = 200;

/** The default rules, and the default clock too. */
export function hasUsualRules(game: Game): boolean {
  const rules = rulesOf(game);
  const usual = rules.setUp(orThrow(rules.settings({}, { wins: 0, isProgram: true })));
  return (
    rules.isStandard(game.config.settings) &&
    rules.turnSeconds?.(game.position) === rules.turnSeconds?.(usual)
  );
}

/** Whether quick play would take this table at all. A table with invitations is for friends. */
export const suitsStrangers = (game: Game, now: number) =>
  isOpen(game) &&
  !isSandbox(game) &&
  (isDropIn(game) ? hasTimeLeft(game, now) : game.config.keptSeats.length === 0);

export const isSeatedAt = (game: Game, accountId: string | null) =>
  playerOf(game, accountId)?.hasLeft === false;

/** It has a seat for this account, and its players are there. A round runs whoever is there. */
export async function isJoinable({ presence }: Core, game: Game, accountId: string | null) {
  if (openSeats(game, accountId).length === 0) return false;
  return isDropIn(game) || isAttended(game, await presence.attendingAt(game));
}

/**
 * The public tables of a mode that quick play looks at, the longest-waiting first. However many are
 * deserted, two who come one after the other must meet, so the newest are among them too.
 */
export async function tablesToTry({ store, types, executor }: Core, mode: Mode): Promise<Game[]> {
  const isRunning = types.realTimeModes.includes(mode);
  const limit = TABLES_TRIED;
  const oldest = await store.idsOfOpenTables({ mode, isRunning, limit });
  const status = isRunning ? 'STARTED' : 'INITIALIZED';
  const newest = oldest.length < limit ? [] : await store.list({ mode, status, limit });
  const ids = new Set([...oldest, ...newest.map(({ config }) => config.id).reverse()]);
  const games = await Promise.all([...ids].map((id) => executor.peek(id).catch(nullIfFault)));
  return games.filter((game) => game !== null);
}
