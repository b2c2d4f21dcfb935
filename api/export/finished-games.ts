import type { EndedGame, Forfeit, GameRecord, Stretch } from '../../db/export-store.ts';
import { houseLevelOf } from '../runtime/lobby/participant.ts';
import { firstPoints, secondPoints } from '../tournaments/rules/tournament.ts';
import { accountsById, type ExportContext } from './context.ts';
import { type GameSummary, gameSummary, isoTime } from './game-line.ts';
import type { Selection } from './parameters.ts';

export interface FinishedGame {
  readonly summary: GameSummary;
  /** Null for a forfeit. */
  readonly record: GameRecord | null;
}

const CANDIDATES_A_STEP = 250;
const POINTS_A_CANDIDATE = 20;

const GAMES_A_PAGE = 20;
const POINTS_A_GAME = 500;

type Ended = EndedGame | Forfeit;

const isForfeit = (ended: Ended) => 'outcome' in ended;

/** Those that match and that the viewer may see, from the first after `start`. */
async function* walk<Key, Found extends Ended & Key>(
  { store, viewerId, startedAt, pace }: ExportContext,
  selection: Selection,
  start: Key,
  read: (stretch: Stretch<Key>) => Promise<Found[]>,
): AsyncGenerator<Found, void> {
  const common = { ...selection, viewerId, until: startedAt, limit: CANDIDATES_A_STEP };
  for (let after: Key | undefined = start; after !== undefined;) {
    await pace(CANDIDATES_A_STEP * POINTS_A_CANDIDATE);
    const candidates: Found[] = await read({ ...common, after });
    const parts = new Map<string, boolean>();
    for (const candidate of candidates.filter(({ isMatch }) => isMatch)) {
      const { isVisible, tournamentId } = candidate;
      if (isVisible) yield candidate;
      else if (tournamentId !== null && viewerId !== null) {
        const hasPart =
          parts.get(tournamentId) ?? (await store.tournaments.hasPart(tournamentId, viewerId));
        parts.set(tournamentId, hasPart);
        if (hasPart) yield candidate;
      }
    }
    after = candidates[CANDIDATES_A_STEP - 1];
  }
}

/** A forfeit follows a game that ended in the same millisecond, which may be what led to it. */
async function* byEnding(context: ExportContext, selection: Selection): AsyncGenerator<Ended> {
  const [{ exports }, endedAt] = [context.store, selection.since];
  const games = walk(context, selection, { endedAt, id: '' }, exports.endedGames);
  const beforeAll = { endedAt, tournamentId: '', round: 0, position: 0, number: 0 };
  const forfeits = walk(context, selection, beforeAll, exports.forfeits);
  let forfeit = await forfeits.next();
  for await (const game of games) {
    for (; !forfeit.done && forfeit.value.endedAt < game.endedAt; forfeit = await forfeits.next()) {
      yield forfeit.value;
    }
    yield game;
  }
  if (!forfeit.done) yield forfeit.value;
  yield* forfeits;
}

function forfeitSummary(forfeit: Forfeit): GameSummary {
  const { mode, tournamentId, round, endedAt, first, second } = forfeit;
  return {
    id: null,
    mode,
    tournamentId,
    tournamentRound: round,
    isRated: false,
    createdAt: null,
    endedAt: isoTime(endedAt),
    players: [first, second].map((id, index) => ({
      seat: index + 1,
      id,
      name: '',
      botLevel: houseLevelOf(id),
      score: null,
      hasLeft: false,
    })),
    result: {
      reason: 'FORFEITED',
      winner: firstPoints(forfeit) ? 1 : secondPoints(forfeit) ? 2 : null,
      isDraw: false,
    },
    settings: null,
    seed: null,
    commitment: null,
  };
}

async function loaded(context: ExportContext, page: readonly Ended[]): Promise<FinishedGame[]> {
  await context.pace(page.length * POINTS_A_GAME);
  const records = await context.store.exports.load(
    page.flatMap((ended) => (isForfeit(ended) ? [] : ended.id)),
  );
  const games = page.flatMap((ended): FinishedGame | [] => {
    if (isForfeit(ended)) return { summary: forfeitSummary(ended), record: null };
    const record = records.find(({ config }) => config.id === ended.id);
    return record ? { summary: gameSummary(record), record } : [];
  });
  const ids = games.flatMap(({ summary }) => summary.players.map(({ id }) => id));
  const accounts = await accountsById(context, ids);
  return games.map(({ summary, record }) => {
    const players = summary.players.map((player) => ({
      ...player,
      name: accounts.get(player.id)?.username ?? player.name,
    }));
    return { summary: { ...summary, players }, record };
  });
}

/** The games and forfeits that the viewer may see, a few at a time, in the order of their ending. */
export async function* finishedGames(context: ExportContext, selection: Selection) {
  const page: Ended[] = [];
  for await (const ended of byEnding(context, selection)) {
    if (page.push(ended) === GAMES_A_PAGE) yield await loaded(context, page.splice(0));
  }
  if (page.length > 0) yield await loaded(context, page);
}
