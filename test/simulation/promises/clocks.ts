import assert from 'node:assert/strict';
import { authorOf, isTurnBased } from '../ledger.ts';
import { patience } from './patience.ts';
import { same } from './same.ts';

export function serverKeepsClocks(world) {
  const { ledger } = world;
  const { hooks, isOverdue } = patience(world);
  /** Every deadline that each version of each game has been stored with. */
  const deadlines = new Set();
  /** The clocks during which a commit of their own game failed. */
  const excused = new Set();
  let lastFailure = -Infinity;

  const clockOf = ({ charter, clock }) => `${charter.id} ${clock?.deadline}`;
  const keep = ({ charter, version, clock }) =>
    deadlines.add(`${charter.id} ${version} ${clock?.deadline ?? null}`);

  return {
    ...hooks,

    failed({ gameId, isStored }) {
      lastFailure = world.time.now();
      const game = ledger.entries.get(gameId)?.game;
      if (game && !isStored) excused.add(clockOf(game));
    },

    down: () => excused.clear(),

    reopened(change) {
      const { game } = change;
      hooks.reopened(change);
      keep(game);
      if (!game.clock) return;
      const complaint = `${ledger.nameOf(game.charter.id)} got no fresh clock at the restart.`;
      same(game.clock.deadline - world.time.now(), game.clock.ms, complaint);
    },

    stored(change) {
      const { before, game, events, at } = change;
      const { clock, charter } = game;
      const name = ledger.nameOf(charter.id);
      keep(game);
      if (!before || !isTurnBased(game)) return;
      const isHalls = authorOf(change) === 'hall';
      if (isHalls) assert(at >= before.clock.deadline, `The clock of ${name} rang early.`);
      if (isHalls && events.length > 0) {
        assert(!excused.has(clockOf(before)), `An outage cost a turn in ${name}.`);
      } else if (isHalls) {
        const started = before.clock.deadline - before.clock.ms;
        assert(lastFailure >= started, `The clock of ${name} was renewed with no outage.`);
      }
      if (!clock) return;
      const isNew = isHalls || clock.since > before.version;
      same(
        clock.deadline,
        isNew ? at + clock.ms : before.clock.deadline,
        `${name} has a wrong deadline.`,
      );
    },

    told({ viewerId, game: { id, version, deadline } }) {
      const entry = ledger.entries.get(id);
      const past = entry?.history[version];
      if (!past) return;
      const isKept =
        deadlines.has(`${id} ${version} ${deadline}`) || deadline === past.clock?.deadline;
      assert(isKept, `${viewerId} was told a deadline that ${entry.name} never had.`);
    },

    stepped() {
      for (const game of ledger.running) {
        const complaint = `The clock of ${ledger.nameOf(game.charter.id)} ran out, and nothing happened.`;
        assert(!isOverdue(game, game.clock.deadline), complaint);
      }
    },
  };
}
