import { defineGame, z } from 'wardroom-server/game';

/** A grid with labels, and a move that no cell has. */
export default defineGame({
  name: 'corners',
  title: 'Corners',
  players: 2,
  setup: () => ({ owners: Array(9).fill(0), passes: 0 }),
  moves: {
    claim: {
      input: z.object({ row: z.int(), column: z.int() }),
      legal: ({ owners }) =>
        [0, 2, 6, 8]
          .filter((at) => !owners[at])
          .map((at) => ({ row: Math.floor(at / 3), column: at % 3 })),
      play: (state, { row, column }, { seat }) => void (state.owners[row * 3 + column] = seat),
    },
    passTurn: { legal: () => [{}], play: (state) => void state.passes++ },
  },
  result: ({ passes }) => (passes === 2 ? { draw: true } : null),
  board: ({ owners }) =>
    [0, 1, 2].map((row) =>
      [0, 1, 2].map((column) => ({
        seat: owners[row * 3 + column],
        label: row === 1 && column === 1 ? 'Well' : row === 0 ? 'K' : null,
        move: { move: 'claim', input: { column, row } },
      })),
    ),
});
