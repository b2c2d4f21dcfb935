// Battleship's rules for the relay and the peers. They are as cheap as can be, and plain JSON, so
// that what is measured is the server around them.

export const CELLS = [...'ABCDEFGHIJ'].flatMap((row) =>
  Array.from({ length: 10 }, (_, n) => row + (n + 1)),
);

const INDEXES = new Map(CELLS.map((cell, index) => [cell, index]));

export const OPEN_SEA = Array(10).fill('.'.repeat(10));

export function markAt(rows, cell) {
  const index = INDEXES.get(cell);
  return rows[Math.floor(index / 10)][index % 10];
}

function mark(rows, index, sign) {
  const [y, x] = [Math.floor(index / 10), index % 10];
  rows[y] = rows[y].slice(0, x) + sign + rows[y].slice(x + 1);
}

/** `own` is the board as its owner sees it, and `seen` as everyone else does. */
export function watersOf(ships) {
  const own = [...OPEN_SEA];
  const hulls = Array(100).fill('.');
  for (const [number, { cells }] of ships.entries()) {
    for (const cell of cells) {
      hulls[INDEXES.get(cell)] = number;
      mark(own, INDEXES.get(cell), 'S');
    }
  }
  const whole = ships.map(({ cells }) => cells.length);
  return { own, seen: [...OPEN_SEA], hulls: hulls.join(''), whole, afloat: ships.length };
}

/** Changes the waters and returns the outcome, or null for a shot that is not allowed. */
export function strike(waters, target) {
  const { own, seen, hulls } = waters;
  const index = INDEXES.get(target);
  if (index === undefined || markAt(seen, target) !== '.') return null;

  function show(at, sign) {
    mark(own, at, sign);
    mark(seen, at, sign);
  }
  const ship = hulls[index];
  if (ship === '.') {
    show(index, 'o');
    return 'MISS';
  }
  if (--waters.whole[ship] > 0) {
    show(index, 'X');
    return 'HIT';
  }
  for (let at = hulls.indexOf(ship); at >= 0; at = hulls.indexOf(ship, at + 1)) show(at, '#');
  waters.afloat--;
  return 'SUNK';
}
