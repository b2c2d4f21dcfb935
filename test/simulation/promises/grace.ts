/** The runtime waits a second before it tries a failed commit again. */
const GRACE_MS = 2000;

/** Tells when the runtime has had every chance to act for a game. Its hooks go into a checker's. */
export function patience(world) {
  const freeSince = new Map();
  const free = (gameId) => freeSince.set(gameId, world.time.uptime());
  return {
    hooks: {
      released: ({ gameId }) => free(gameId),
      reopened: ({ game }) => free(game.config.id),
    },
    /** `due` is an uptime. */
    isOverdue: ({ config: { id } }, due) =>
      !world.gate.holds(id) && world.time.uptime() > Math.max(due, freeSince.get(id) + GRACE_MS),
  };
}
