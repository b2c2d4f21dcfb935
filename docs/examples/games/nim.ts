import { defineGame, z } from 'wardroom-server/game';

export default defineGame({
  name: 'nim',
  title: 'Nim',
  description: 'Take the last match',
  rules: 'Take as many matches as you like from **one** row. Whoever takes the last match wins.',
  players: 2,
  screen: './nim-screen.js',

  setup: () => ({ rows: [3, 5, 7], last: 0 }),

  moves: {
    take: {
      input: z.object({ row: z.int().min(1), count: z.int().min(1) }),
      legal: ({ rows }) =>
        rows.flatMap((length, index) =>
          Array.from({ length }, (_, less) => ({ row: index + 1, count: length - less })),
        ),
      play(state, { row, count }, { seat }) {
        state.rows = state.rows.map((length, index) => (index + 1 === row ? length - count : length));
        state.last = seat;
      },
    },
  },

  result: ({ rows, last }) => (rows.every((length) => length === 0) ? { winner: last } : null),
});
