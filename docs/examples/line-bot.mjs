// Reads a turn as a line of JSON, and prints the index of its move. It needs no library.
//
//     wardroom arena --mode battleship --games 1000 "stdio:node line-bot.mjs" medium
//     wardroom bot --url URL --mode battleship --run "node line-bot.mjs"
//
// Each strategy gives every legal move a score, and the best is played. Use console.error to see
// what it was thinking: `wardroom replay` shows that beside the move.
import { createInterface } from 'node:readline';

const range = (length) => [...Array(length).keys()];

/** Counts the ways in which the ships afloat could cover each cell. */
function battleship({ phase, size, shipClasses, enemyBoard }, moves) {
  if (phase === 'PLACING') return [0]; // The one legal move is a random layout.
  const marks = enemyBoard.rows.join('');
  const isAfloat = ({ name }) => !enemyBoard.ships.some((ship) => ship.sunk && ship.name === name);
  const ways = Array(marks.length).fill(0);
  function count(cells) {
    if (cells.some((cell) => 'o#'.includes(marks[cell]))) return;
    // A ship that explains hits is far likelier.
    const weight = 50 ** cells.filter((cell) => marks[cell] === 'X').length;
    for (const cell of cells) ways[cell] += weight;
  }
  for (const { shape } of shipClasses.filter(isAfloat)) {
    for (const line of range(size)) {
      for (const offset of range(size - shape.length + 1)) {
        count(shape.map((_, n) => line * size + offset + n));
        count(shape.map((_, n) => (offset + n) * size + line));
      }
    }
  }
  return moves.map(({ input: { target } }) => ways[(target.charCodeAt(0) - 65) * size + Number(target.slice(1)) - 1]);
}

/** Captures if it can, then brings a piece out, and else moves the one that is furthest along the ring. */
function ludo({ dice, moves }) {
  if (dice === null) return [0]; // The one legal move is to roll.
  return moves.map(({ captures, fromStep, toStep }) => {
    if (captures) return 200;
    if (fromStep === 0) return 100;
    return fromStep < 36 ? toStep : 0; // From step 36 on, a piece is safe.
  });
}

const STEPS = { UP: [0, -1], DOWN: [0, 1], LEFT: [-1, 0], RIGHT: [1, 0] };
const SIDE = 8; // Of the squares that it draws.

/** Leaves its land, turns left around a square, and runs home early if anyone comes near. */
function territory({ me, size, runners, ...view }, moves) {
  const cellAt = (x, y) => y * size + x;
  const own = (runs) =>
    runs
      .filter(({ seat }) => seat === me.seat)
      .flatMap(({ x, y, length }) => range(length).map((n) => cellAt(x + n, y)));
  const [land, trail] = [new Set(own(view.land)), own(view.trails)];

  /** The steps to the nearest such cell, around the walls and the trail; null without a way. */
  function distance(start, isGoal) {
    const [queue, seen] = [[[...start, 0]], new Set([cellAt(me.x, me.y), ...trail])];
    for (const [x, y, steps] of queue) {
      if (Math.min(x, y) < 0 || Math.max(x, y) >= size || seen.has(cellAt(x, y))) continue;
      if (isGoal(cellAt(x, y))) return steps;
      seen.add(cellAt(x, y));
      for (const [dx, dy] of Object.values(STEPS)) queue.push([x + dx, y + dy, steps + 1]);
    }
    return null;
  }

  const toTrail = ({ x, y }) =>
    trail.map((cell) => Math.abs((cell % size) - x) + Math.abs(Math.floor(cell / size) - y));
  const threat = Math.min(size, ...runners.filter(({ seat }) => seat !== me.seat).flatMap(toTrail));
  const planned = trail.length % SIDE === 0 ? 1 : 0; // The moves are straight on, left and right.

  return moves.map(({ input: { direction } }, index) => {
    const next = [me.x + STEPS[direction][0], me.y + STEPS[direction][1]];
    const home = distance(next, (cell) => land.has(cell));
    if (home === null) return -2 * size * size;
    if (trail.length === 0) return -(distance(next, (cell) => !land.has(cell)) ?? 0);
    return index === planned && trail.length < 3 * SIDE && threat > home + 3 ? 1 : -home;
  });
}

const STRATEGIES = { BATTLESHIP: battleship, LUDO: ludo, TERRITORY: territory };

for await (const line of createInterface({ input: process.stdin })) {
  const { mode, view, legalMoves } = JSON.parse(line);
  // In any other game it makes the first legal move.
  const scores = STRATEGIES[mode]?.(view, legalMoves) ?? [0];
  console.log(scores.indexOf(Math.max(...scores)));
}
