// The rules of docs/examples/games/connect-four.ts, for the driver and for boardgame.io.
const LINES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export const emptyState = () => ({ columns: Array.from({ length: 7 }, () => []), winner: 0 });

export const isFull = (discs) => discs.length === 6;

export const isOver = ({ columns, winner }) => winner !== 0 || columns.every(isFull);

/** False if the column has no room. */
export function drop(state, x, seat) {
  const { columns } = state;
  if (!columns[x] || isFull(columns[x])) return false;
  const y = columns[x].push(seat) - 1;
  const run = (dx, dy) => {
    let length = 0;
    while (columns[x + dx * (length + 1)]?.[y + dy * (length + 1)] === seat) length++;
    return length;
  };
  if (LINES.some(([dx, dy]) => run(dx, dy) + 1 + run(-dx, -dy) >= 4)) state.winner = seat;
  return true;
}
