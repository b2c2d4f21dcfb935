import { evolve } from '../../api/engine/table/evolve.ts';
import { isOver, openTable, rulesOf } from '../../api/engine/table/game.ts';
import { isUnfinished, TournamentState } from '../../api/tournaments/state.ts';

export const keyOf = ({ accountId, requestId }) => `${accountId} ${requestId}`;

export const isTurnBased = (game) => !rulesOf(game).realTime;

export const playerAt = (game, seat) => game.players.find((player) => player.seat === seat);

/** Those whom a turn-based game waits for. */
export const awaitedIn = (game) =>
  game.status === 'STARTED' && isTurnBased(game)
    ? game.players.filter(({ seat }) => rulesOf(game).expects(game.position, seat))
    : [];

/** Whether the runtime stopped a game because a stray row kept it from going on. */
export const isStopOfBroken = ({ broken }, { game }) =>
  broken.has(game.config.id) && game.result?.reason === 'ABANDONED';

/** A tournament opens its games, aborts them when it ends, and resigns for those who withdraw. */
const mayBeTournaments = (before, game) =>
  game.config.tournamentId !== null &&
  (!before || (isTurnBased(game) && ['ABANDONED', 'RESIGNED'].includes(game.result?.reason)));

/** Who or what a stored change is from, going by what it holds. */
export function authorOf({ before, game, events: [first], request }) {
  if (request) return 'caller';
  if (mayBeTournaments(before, game)) return 'tournament';
  if (!before || first?.actor == null) return 'runtime';
  return playerAt(before, first.actor)?.botLevel ? 'house bot' : 'nobody';
}

/** What the database holds, read back from it past the runtime. The checkers take it as the truth. */
export class Oracle {
  /** By id: the game as it loads, its events, and its `history`, which has it at each version. */
  entries = new Map();
  /** By id, each as a `TournamentState`. */
  tournaments = new Map();

  get games() {
    return [...this.entries.values()].map(({ game }) => game);
  }

  get running() {
    return this.games.filter((game) => !isOver(game));
  }

  get unfinishedTournaments() {
    return [...this.tournaments.values()].filter(({ row }) => isUnfinished(row));
  }

  /** Ids differ from run to run, so a trace numbers the games and the tournaments. */
  nameOf(id) {
    const number = [...this.tournaments.keys()].indexOf(id) + 1;
    return number > 0 ? `tournament ${number}` : (this.entries.get(id)?.name ?? 'an unstored one');
  }

  async readTournament(store, id) {
    const before = this.tournaments.get(id);
    const state = TournamentState.of(await store.changesSince(id, 0));
    this.tournaments.set(id, state);
    return { before, state };
  }

  /** Gives what has changed since the game was last read. */
  async read(store, gameId) {
    const game = await store.load(gameId);
    const entry = this.entries.get(gameId) ?? {
      name: `game ${this.entries.size + 1}`,
      game: null,
      events: [],
      history: [openTable(game.type, game.config)],
    };
    const before = entry.game;
    const events = await store.events(
      gameId,
      entry.events.length,
      game.version - entry.events.length,
    );
    for (const event of events) entry.history.push(evolve(entry.history.at(-1), event));
    entry.events.push(...events);
    entry.game = game;
    this.entries.set(gameId, entry);
    return { before, game, events };
  }
}
