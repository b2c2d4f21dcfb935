import assert from 'node:assert/strict';
import { INTERRUPTION_MS } from '../../../api/concurrency/time.ts';
import { authorOf, isStopOfBroken, isTurnBased } from '../oracle.ts';
import { patience } from './grace.ts';
import { same } from './same.ts';

/** All lengths here are in uptime, which no freeze and no step of the system clock moves. */
export function serverKeepsClocks(world) {
  const { ledger } = world;
  const { hooks, isOverdue } = patience(world);
  /** Every deadline that each version of each game has been stored with. */
  const deadlines = new Set();
  /** By game, when its clock began, and whether it must be renewed before it can run out. */
  const clocks = new Map();
  /** When a commit last failed, or the server was last interrupted. */
  let lastTrouble = -Infinity;

  const keep = ({ config, version, clock }) =>
    deadlines.add(`${config.id} ${version} ${clock?.deadline ?? null}`);

  function judgeTurn(change, name) {
    const { before, game, events, at, uptime } = change;
    const { began, isExcused } = clocks.get(game.config.id);
    const isRuntimes = authorOf(change) === 'runtime';
    if (isRuntimes && events.length > 0) {
      assert(uptime >= began + before.clock.ms, `The clock of ${name} rang early.`);
      assert(!isExcused, `The server's trouble cost a turn in ${name}.`);
    } else if (isRuntimes) {
      assert(lastTrouble >= began, `The clock of ${name} was renewed with no outage.`);
    }
    const { clock } = game;
    if (!clock) return;
    const isNew = isRuntimes || clock.since > before.version;
    const expected = isNew ? at + clock.ms : before.clock.deadline;
    same(clock.deadline, expected, `${name} has a wrong deadline.`);
  }

  function excuse(gameId) {
    const clock = clocks.get(gameId);
    if (clock) clock.isExcused = true;
  }

  return {
    ...hooks,

    failed({ gameId, isStored }) {
      lastTrouble = world.time.uptime();
      if (!isStored) excuse(gameId);
    },

    interrupted() {
      lastTrouble = world.time.uptime();
      // A time-out that was decided before it stands.
      for (const { config } of ledger.running) if (!world.gate.holds(config.id)) excuse(config.id);
    },

    reopened(change) {
      const { game } = change;
      hooks.reopened(change);
      keep(game);
      if (!game.clock) return;
      clocks.set(game.config.id, { began: world.time.uptime() });
      const complaint = `${ledger.nameOf(game.config.id)} got no fresh clock at the restart.`;
      same(game.clock.deadline - world.time.now(), game.clock.ms, complaint);
    },

    stored(change) {
      const { before, game, uptime } = change;
      const { id } = game.config;
      const name = ledger.nameOf(id);
      keep(game);
      if (isStopOfBroken(world, change)) return;
      if (before && isTurnBased(game)) judgeTurn(change, name);
      if (!isTurnBased(game) && game.result?.reason === 'PLAYED_OUT' && !before.result) {
        assert(uptime >= clocks.get(id).began + before.clock.ms, `${name} was cut short.`);
      }
      const isNew = isTurnBased(game)
        ? game.clock?.deadline !== before?.clock?.deadline ||
          game.clock?.since !== before?.clock?.since
        : !before;
      if (isNew) clocks.set(id, { began: uptime });
    },

    released({ gameId, commit, uptime }) {
      hooks.released({ gameId });
      // A round begins when the runtime hears that it is stored.
      const clock = clocks.get(gameId);
      if (clock && !commit.before) clock.lateMs = world.time.uptime() - uptime + INTERRUPTION_MS;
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
        const { config, clock } = game;
        const { began, lateMs = 0 } = clocks.get(config.id);
        const due = began + clock.ms + (isTurnBased(game) ? 0 : lateMs);
        const complaint = `The clock of ${ledger.nameOf(config.id)} ran out, and nothing happened.`;
        assert(!isOverdue(game, due), complaint);
      }
    },
  };
}
