/** The runtime waits a second before it tries a failed commit again. */
const RETRY_GRACE_MS = 2000;

/** A dead node's round must be found unlocked twice, four seconds after the last outage. */
const FAILOVER_GRACE_MS = 8000;

/** Tells when the runtime has had every chance to act for a game. Its hooks go into a checker's. */
export function gracePeriod(world) {
  const freeSince = new Map();
  const free = (gameId) => freeSince.set(gameId, world.time.uptime());
  let lastTrouble = -Infinity;
  const noteTrouble = () => (lastTrouble = world.time.uptime());

  function endOfGrace(id, due) {
    const own = Math.max(due, freeSince.get(id) + RETRY_GRACE_MS);
    return world.isCluster ? Math.max(own, lastTrouble) + FAILOVER_GRACE_MS : own;
  }

  return {
    hooks: {
      released: ({ gameId }) => free(gameId),
      reopened: ({ game }) => free(game.config.id),
      down: noteTrouble,
      failed: noteTrouble,
      interrupted: noteTrouble,
    },
    /** `due` is an uptime. */
    isOverdue: ({ config: { id } }, due) =>
      !world.gate.holds(id) && world.time.uptime() > endOfGrace(id, due),
  };
}
