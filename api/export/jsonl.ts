import type { GameRecord } from '../../db/export-store.ts';
import type { MovePlayed } from '../engine/plugin/position.ts';
import { viewFact } from '../engine/plugin/view.ts';
import type { GameEvent, PlayerJoined } from '../engine/table/facts.ts';
import type { Tagged } from '../engine/vocabulary.ts';
import { accountsById, type ExportContext } from './context.ts';
import { finishedGames } from './finished-games.ts';
import { lineEvent } from './game-line.ts';
import type { Selection } from './parameters.ts';

const EVENTS_A_PAGE = 256;
const POINTS_A_PAGE = 3000;

const isJoin = (fact: Tagged): fact is PlayerJoined => fact.type === 'PlayerJoined';
const isPluginMove = (fact: Tagged): fact is MovePlayed => fact.type === 'MovePlayed';

/**
 * A plug-in's author is promised that nothing but `view` leaves the server, also after the end. So
 * its state is left out, and so are the secret moves of all but the viewer and the viewer's bots.
 */
function withoutPluginSecrets(
  fact: Tagged,
  { players }: GameRecord,
  viewerId: string | null,
): Tagged {
  if (fact.type === 'GameStarted') return { type: fact.type };
  if (!isPluginMove(fact)) return fact;
  const mover = players.find(({ seat }) => seat === fact.seat);
  const isOwn = viewerId !== null && [mover?.accountId, mover?.ownerId].includes(viewerId);
  return viewFact(fact, isOwn ? fact.seat : null);
}

async function shown(context: ExportContext, game: GameRecord, events: readonly GameEvent[]) {
  const { types, viewerId } = context;
  const { mode } = game.config;
  const isPlugin = !types.has(mode) || types.get(mode).plugin !== undefined;
  const joiners = events.flatMap(({ fact }) => (isJoin(fact) ? fact.accountId : []));
  const accounts = await accountsById(context, joiners);
  function shownFact(fact: Tagged): Tagged | PlayerJoined {
    if (!isJoin(fact)) return isPlugin ? withoutPluginSecrets(fact, game, viewerId) : fact;
    return { ...fact, username: accounts.get(fact.accountId)?.username ?? fact.username };
  }
  return events.map((event) => lineEvent({ ...event, fact: shownFact(event.fact) }));
}

/** The items of a line's `events`, in pieces, since one game can have tens of megabytes of them. */
async function* eventItems(context: ExportContext, game: GameRecord) {
  for (let after = 0; ; after += EVENTS_A_PAGE) {
    await context.pace(POINTS_A_PAGE);
    const events = await context.store.games.events(game.config.id, after, EVENTS_A_PAGE);
    if (events.length === 0) return;
    const items = JSON.stringify(await shown(context, game, events)).slice(1, -1);
    yield after === 0 ? items : `,${items}`;
    if (events.length < EVENTS_A_PAGE) return;
  }
}

export async function* gamesJsonl(context: ExportContext, selection: Selection) {
  for await (const page of finishedGames(context, selection)) {
    for (const { summary, record } of page) {
      yield `${JSON.stringify(summary).slice(0, -1)},"events":[`;
      if (record) yield* eventItems(context, record);
      const isRound = record && context.types.realTimeModes.includes(summary.mode);
      const recording = isRound && (await context.store.games.recording(record.config.id));
      yield recording ? `],"recording":${JSON.stringify(recording)}}\n` : ']}\n';
    }
  }
}
