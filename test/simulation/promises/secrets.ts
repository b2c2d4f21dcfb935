import assert from 'node:assert/strict';
import * as decide from '../../../api/engine/table/decide.ts';
import { moveContext, playerOf, rulesOf } from '../../../api/engine/table/game.ts';
import { viewEvent, viewGame } from '../../../api/engine/table/view.ts';
import { chanceFrom } from '../../../api/runtime/chance.ts';
import { isInDoubt } from '../gate.ts';
import { same } from './same.ts';
import { twinEvent, twinOf } from './twin.ts';

/** The refusals of a move that the runtime gives before it asks the rules. */
const RUNTIMES_OWN = ['NOT_FOUND', 'STALE_VERSION', 'REQUEST_ID_REUSED'];

const hasPart = ({ config, players }, id) =>
  config.hostId === id ||
  [...players, ...config.keptSeats].some(({ accountId }) => accountId === id);

const hasPartInTournament = (state, id) => state?.row.hostId === id || state?.entries.has(id);

const twinState = (game, seat) => rulesOf(game).view(twinOf(game, seat).position, seat);

export function secretsStaySecret(world) {
  const { oracle, time } = world;
  const isStranger = ({ game: { config }, history }, id) =>
    config.isPrivate &&
    !history.some((past) => hasPart(past, id)) &&
    !hasPartInTournament(oracle.tournaments.get(config.tournamentId), id);
  return {
    told({ viewerId, game: seen, events, replay }) {
      const entry = oracle.entries.get(seen.id);
      const game = entry?.history[seen.version];
      if (!game) return;
      const viewer = viewerId ?? 'A visitor';
      assert(!isStranger(entry, viewerId), `${viewer} saw the private ${entry.name}.`);
      assert(!seen.code || hasPart(game, viewerId), `${viewer} saw the code of ${entry.name}.`);
      const seat = playerOf(game, viewerId)?.seat ?? null;
      const tellsApart = (what) => `${viewer} can tell ${entry.name} from its twin by its ${what}.`;
      const twin = twinOf(game, seat);
      same(seen, { ...viewGame(twin, viewerId), deadline: seen.deadline }, tellsApart('state'));
      const twins = events.map(({ version }) => twinEvent(entry.events[version - 1], seat));
      same(
        events,
        twins.map((event) => viewEvent(twin, event, seat)),
        tellsApart('events'),
      );
      if (replay)
        same(replay.state, twinState(entry.history[replay.version], seat), tellsApart('replay'));
    },

    /** That a house bot's move follows from this view alone is the chance checker's to see. */
    stored({ game }) {
      for (const { seat } of game.players.filter(({ botLevel }) => botLevel)) {
        const complaint = `A house bot can tell ${oracle.nameOf(game.config.id)} from its twin.`;
        same(rulesOf(game).view(game.position, seat), twinState(game, seat), complaint);
      }
    },

    answered({ call, error }) {
      const { key, account, action, input } = call;
      const entry = oracle.entries.get(input.gameId);
      if (!error || isInDoubt(error) || !entry || call.isReuse) return;
      if (world.isStrayRow(error)) return;
      if (isStranger(entry, account.id)) {
        assert(error.code === 'NOT_FOUND', `${key} showed that the private ${entry.name} exists.`);
      }
      if (!action || RUNTIMES_OWN.includes(error.code)) return;
      const seat = playerOf(entry.game, account.id)?.seat ?? null;
      const twin = twinOf(entry.game, seat);
      const moment = moveContext(twin, time.now(), chanceFrom(twin.config.seed));
      const { message = null } = decide.play(twin, seat, action, moment);
      same(error.message, message, `The refusal of ${key} tells ${entry.name} from its twin.`);
    },
  };
}
