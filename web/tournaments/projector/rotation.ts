// Which games are on a projector's boards.

export const BOARDS = 4;

/** Far more than can be on offer at one time. */
const REMEMBERED_GAMES = 2000;

export interface Board {
  readonly gameId: string;
  /** `slow`: its game goes on, and has had its share of the time. `done`: it has shown the end. */
  readonly status: 'playing' | 'slow' | 'done';
}

export interface Rotation {
  readonly boards: readonly Board[];
  /** The boards that were taken down, the earliest first. */
  readonly past: readonly Board[];
}

export const NO_BOARDS: Rotation = { boards: [], past: [] };

/**
 * Gives each free board the best of the games on offer. A slow game makes way for another, and gets
 * its turn again after those that have had none. It gives `rotation` itself if nothing changes.
 */
export function rotate(rotation: Rotation, offered: readonly string[]): Rotation {
  const { boards, past } = rotation;
  const known = new Set([...boards, ...past].map(({ gameId }) => gameId));
  const unfinished = past.filter(
    ({ gameId, status }) => status === 'slow' && offered.includes(gameId),
  );
  const queue = [
    ...new Set(offered.filter((gameId) => !known.has(gameId))),
    ...unfinished.map(({ gameId }) => gameId),
  ].map((gameId): Board => ({ gameId, status: 'playing' }));

  const replacing = (status: Board['status']) => (board: Board) =>
    (board.status === status ? queue.shift() : undefined) ?? board;
  const renewed = boards.map(replacing('done'));
  const filled = [...renewed, ...queue.splice(0, BOARDS - boards.length)].map(replacing('slow'));
  // A game that is over stays only while there is nothing else to look at.
  const active = filled.filter(({ status }) => status !== 'done');
  const next = active.length > 0 ? active : filled;
  if (next.length === boards.length && next.every((board, index) => board === boards[index])) {
    return rotation;
  }
  const isDown = ({ gameId }: Board) => !next.some((board) => board.gameId === gameId);
  return { boards: next, past: [...past, ...boards].filter(isDown).slice(-REMEMBERED_GAMES) };
}

export const withStatus = ({ boards, past }: Rotation, changed: Board): Rotation => ({
  boards: boards.map((board) => (board.gameId === changed.gameId ? changed : board)),
  past,
});
