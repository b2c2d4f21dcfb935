import assert from 'node:assert/strict';
import { INTERRUPTION_MS } from '../../../api/concurrency/time.ts';
import { authorOf, isStopOfBroken, isTurnBased } from '../oracle.ts';
import { gracePeriod } from './grace.ts';
import { same } from './same.ts';

/** All lengths here are in uptime, which no freeze and no step of the system clock moves. */
export function serverKeepsClocks(world) {
  const { oracle } = world;
  const { hooks, isOverdue } = gracePeriod(world);
  /** Every deadline that each clock of each game has been stored with. */
  const deadlines = new Set();
  /** By game, when its clock began, and whether it must be renewed before it can run out. */
  const clocks = new Map();
  /** When a commit last failed, or a node last went down or was interrupted. */
  let lastTrouble = -Infinity;

  const keep = ({ config, clock }) =>
    deadlines.add(`${config.id} ${clock?.since} ${clock?.deadline ?? null}`);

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

    failed({ write, isStored }) {
      hooks.failed();
      lastTrouble = world.time.uptime();
      const isRaced = world.gate.writes.some(
        (other) => other !== write && other.gameId === write.gameId,
      );
      // A time-out that another node had decided before it stands.
      if (!isStored && !isRaced) excuse(write.gameId);
    },

    down({ node }) {
      hooks.down();
      lastTrouble = world.time.uptime();
      for (const { config } of oracle.running) {
        const clock = clocks.get(config.id);
        if (clock.began < lastTrouble - 1 && !world.gate.holds(config.id)) excuse(config.id);
        if (clock.owner === node) clock.ownerLostAt = lastTrouble;
      }
    },

    interrupted({ ms }) {
      hooks.interrupted();
      lastTrouble = world.time.uptime();
      for (const { config, clock } of oracle.running) {
        const ahead = clock.deadline - clock.ms - (world.time.now() + ms);
        // The runtime keeps a clock whose start is now just ahead, which lengthens it by the step.
        if (ahead > 0 && ahead <= INTERRUPTION_MS) clocks.get(config.id).setBackMs = -ms;
        // A time-out that was decided before it stands.
        else if (!world.gate.holds(config.id)) excuse(config.id);
      }
    },

    reopened(change) {
      const { game } = change;
      hooks.reopened(change);
      keep(game);
      if (!game.clock) return;
      clocks.set(game.config.id, { began: world.time.uptime() });
      const complaint = `${oracle.nameOf(game.config.id)} got no fresh clock at the restart.`;
      same(game.clock.deadline - world.time.now(), game.clock.ms, complaint);
    },

    stored(change) {
      const { before, game, uptime } = change;
      const { id } = game.config;
      const name = oracle.nameOf(id);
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
      if (isNew) clocks.set(id, { began: uptime, owner: isTurnBased(game) ? null : change.node });
    },

    released({ gameId, commit, uptime }) {
      hooks.released({ gameId });
      // A round begins when the runtime hears that it is stored.
      const clock = clocks.get(gameId);
      if (clock && !commit.before) clock.lateMs = world.time.uptime() - uptime + INTERRUPTION_MS;
    },

    told({ viewerId, game: { id, version, deadline } }) {
      const entry = oracle.entries.get(id);
      const past = entry?.history[version];
      if (!past) return;
      const isKept =
        deadlines.has(`${id} ${past.clock?.since} ${deadline}`) ||
        deadline === past.clock?.deadline;
      assert(isKept, `${viewerId} was told a deadline that ${entry.name} never had.`);
    },

    stepped() {
      for (const game of oracle.running) {
        const { config, clock } = game;
        const { began, lateMs = 0, setBackMs = 0, ownerLostAt = Infinity } = clocks.get(config.id);
        const name = oracle.nameOf(config.id);
        assert(!isOverdue(game, ownerLostAt), `The round of ${name} outlived its node.`);
        const due = began + clock.ms + (isTurnBased(game) ? setBackMs : lateMs);
        assert(!isOverdue(game, due), `The clock of ${name} ran out, and nothing happened.`);
      }
    },
  };
}
