/** The file that `new-game` writes. `title` is any text. */
export const starterGame = (name: string, title: string) =>
  `import { defineGame, refuse, z } from 'wardroom-server/game';

const SIZE = 3;

const places = Array.from({ length: SIZE }, (_, index) => index);

// Every row, every column and both diagonals, as lists of cells. Cells are numbered row by row.
const rows = places.map((row) => places.map((column) => row * SIZE + column));
const lines = [
  ...rows,
  ...places.map((column) => places.map((row) => row * SIZE + column)),
  places.map((step) => step * SIZE + step),
  places.map((step) => step * SIZE + (SIZE - 1 - step)),
];

export default defineGame({
  name: '${name}',
  title: ${title.includes("'") || title.includes('\\') ? JSON.stringify(title) : `'${title}'`},
  rules: 'Take turns to mark a free cell. The first to fill **a whole line** wins.',
  players: 2,

  // The state is plain JSON. A cell holds the seat that marked it, or 0 while it is free.
  setup: () => ({ cells: rows.flat().map(() => 0) }),

  // Seats take one move each, in order.
  moves: {
    mark: {
      input: z.object({ cell: z.int().min(0) }),
      // What may be played now. The server refuses anything else, and the bots choose from it.
      legal: ({ cells }) => cells.flatMap((seat, cell) => (seat === 0 ? [{ cell }] : [])),
      play(state, { cell }, { seat }) {
        if (state.cells[cell] !== 0) return refuse('Mark a free cell.');
        state.cells[cell] = seat;
      },
    },
  },

  // null while the game goes on.
  result({ cells }) {
    for (const seat of [1, 2]) {
      if (lines.some((line) => line.every((cell) => cells[cell] === seat))) return { winner: seat };
    }
    return cells.includes(0) ? null : { draw: true };
  },

  // What the browser draws. Pressing a cell plays its move.
  board: ({ cells }) =>
    rows.map((row) =>
      row.map((cell) => ({ seat: cells[cell] || null, move: { move: 'mark', input: { cell } } })),
    ),
});
`;
