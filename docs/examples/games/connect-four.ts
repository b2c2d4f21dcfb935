import { defineGame, refuse, z } from 'wardroom-server/game';

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const ROWS = [5, 4, 3, 2, 1, 0]; // From the top down, as they are drawn.

// Across, up, and the two diagonals.
const LINES = [
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 1 },
  { dx: 1, dy: -1 },
];

const isFull = (discs: number[]) => discs.length === ROWS.length;

/** Whether the disc at x, y is one of four in a row. */
function makesFour(columns: number[][], x: number, y: number, seat: number) {
  const run = (dx: number, dy: number) => {
    let length = 0;
    while (columns[x + dx * (length + 1)]?.[y + dy * (length + 1)] === seat) length++;
    return length;
  };
  return LINES.some(({ dx, dy }) => run(dx, dy) + 1 + run(-dx, -dy) >= 4);
}

export default defineGame({
  name: 'connect-four',
  title: 'Connect Four',
  description: 'Drop discs, and get four in a row',
  rules: `Take turns to drop a disc into a column. It falls to the lowest free place.

The first with **four in a row** wins: across, down or diagonally. A full board is a draw.`,
  players: 2,

  // A column lists the seats of its discs, from the bottom up.
  setup: () => ({ columns: COLUMNS.map((): number[] => []), winner: 0 }),

  moves: {
    drop: {
      input: z.object({ column: z.int().min(0).max(6) }),
      legal: ({ columns }) => columns.flatMap((discs, column) => (isFull(discs) ? [] : [{ column }])),
      play(state, { column }, { seat }) {
        const discs = state.columns[column];
        if (!discs || isFull(discs)) return refuse('That column is full.');
        discs.push(seat);
        if (makesFour(state.columns, column, discs.length - 1, seat)) state.winner = seat;
      },
    },
  },

  result({ columns, winner }) {
    if (winner) return { winner };
    return columns.every(isFull) ? { draw: true } : null;
  },

  board: ({ columns }) =>
    ROWS.map((row) =>
      columns.map((discs, column) => ({ seat: discs[row], move: { move: 'drop', input: { column } } })),
    ),
});
