import { expect } from 'vitest';
import { cellAt, emptyArena } from '../../api/games/territory/rules/arena.ts';
import { tick } from '../../api/games/territory/rules/tick.ts';
import { chanceFrom } from '../../api/runtime/chance.ts';
import { seedOf } from './fleets.ts';

// A cell of a text board is `.` or the letter of its land, then any of: the small letter of a
// trail, a runner as its letter and an arrow, or a power-up. A is seat 1, B seat 2, and so on.
// So `A` is land, `.a` a trail, `Ba` a trail over land, `AA>` a runner at home, and `.a>` one at the
// head of its trail. A board is padded to a square.

const ARROWS = { '^': 'UP', v: 'DOWN', '<': 'LEFT', '>': 'RIGHT' };
const POWER_UPS = { '!': 'BOOST', '+': 'SHIELD', '*': 'SPLASH' };

const seatOf = (letter) => (letter === '.' ? 0 : letter.toUpperCase().charCodeAt(0) - 64);
const letterOf = (seat) => (seat === 0 ? '.' : String.fromCharCode(64 + seat));
const keyOf = (names, name) => Object.keys(names).find((key) => names[key] === name);

const rowsOf = (picture) =>
  picture
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));

/** `traits` go to the runners by letter; any others are the arena's. */
export function arenaOf(picture, traits = {}) {
  const rows = rowsOf(picture);
  const size = Math.max(rows.length, rows[0].length);
  const arena = emptyArena({ size, respawnTicks: 40, mostPowerUps: 0 });
  const [heads, powerUps] = [[], []];
  rows.forEach((row, y) =>
    row.forEach((text, x) => {
      const [, land, mark, arrow] = /^([.A-Z])([a-uA-Z!+*])?([<>^v])?$/.exec(text);
      arena.land[cellAt(size, x, y)] = seatOf(land);
      if (POWER_UPS[mark]) powerUps.push({ x, y, kind: POWER_UPS[mark] });
      if (/^[a-u]$/.test(mark)) arena.trails[cellAt(size, x, y)] = seatOf(mark);
      if (arrow) heads.push({ seat: seatOf(mark), x, y, direction: ARROWS[arrow] });
    }),
  );
  const cellsOf = (grid, seat) => [...grid.keys()].filter((cell) => grid[cell] === seat);
  const runners = heads.map((head) => {
    const { length: area } = cellsOf(arena.land, head.seat);
    const trail = cellsOf(arena.trails, head.seat);
    const fresh = { area, peak: area, trail, gaps: [], boostUntil: 0, shieldUntil: 0 };
    return { ...head, ...fresh, ...traits[letterOf(head.seat)] };
  });
  const own = Object.entries(traits).filter(([name]) => name.length > 1);
  return { ...arena, runners, powerUps, ...Object.fromEntries(own) };
}

function textOf({ size, land, trails, runners, powerUps }, x, y) {
  const cell = cellAt(size, x, y);
  const isHere = (thing) => thing.x === x && thing.y === y;
  const [runner, powerUp] = [runners.find(isHere), powerUps.find(isHere)];
  const trail = trails[cell] ? letterOf(trails[cell]).toLowerCase() : '';
  const head = runner && (trail || letterOf(runner.seat)) + keyOf(ARROWS, runner.direction);
  return letterOf(land[cell]) + (head ?? (powerUp ? keyOf(POWER_UPS, powerUp.kind) : trail));
}

const printed = (rows) => rows.map((row) => row.map((text) => text.padEnd(4)).join(''));

/** Compares as much of the arena's top left as `picture` covers. */
export function expectArena(arena, picture) {
  const expected = rowsOf(picture);
  const actual = expected.map((row, y) => row.map((_, x) => textOf(arena, x, y)));
  expect(printed(actual)).toEqual(printed(expected));
}

/** Plays a tick for each of `turns`, which gives directions by letter. Tells who went out, and how. */
export function played(before, ...turns) {
  let arena = before;
  const out = [];
  for (const turn of turns.length > 0 ? turns : [{}]) {
    const steering = Object.entries(turn).map(([letter, way]) => [seatOf(letter), [way]]);
    const ticked = tick(arena, new Map(steering), chanceFrom(seedOf('arena')));
    arena = ticked.arena;
    for (const { seat, cause, bySeat } of ticked.eliminations) {
      out.push(`${letterOf(seat)} ${cause}${bySeat ? ` by ${letterOf(bySeat)}` : ''}`);
    }
  }
  return { arena, out: out.sort() };
}

/** A board, the board after a tick or after `turns`, and who went out. */
export function expectTick(before, after, out = [], ...turns) {
  const result = played(typeof before === 'string' ? arenaOf(before) : before, ...turns);
  expectArena(result.arena, after);
  expect(result.out).toEqual(out);
  return result.arena;
}

export const people = (seats) => seats.map((seat) => ({ seat, botLevel: null }));

/** What a viewer has after adding up frames. */
export class Picture {
  constructor(size) {
    this.size = size;
    this.land = new Uint8Array(size * size);
    this.trails = new Uint8Array(size * size);
  }

  add(frame) {
    for (const layer of ['land', 'trails']) {
      if (frame.isKeyframe) this[layer].fill(0);
      for (const { x, y, length, seat } of frame[layer]) {
        if (x + length > this.size) throw new RangeError('A strip leaves its row.');
        this[layer].fill(seat ?? 0, y * this.size + x, y * this.size + x + length);
      }
    }
    return this;
  }

  /** Far quicker to compare than the arrays. */
  static text({ land, trails }) {
    return Buffer.concat([land, trails]).toString('hex');
  }
}

/** The plain way to a capture: all that a flood from the edge does not reach, and is not yet owned. */
export function floodedGain({ size, land }, seat, added) {
  const cells = [...land.keys()];
  const dry = new Set(cells.filter((cell) => land[cell] !== seat));
  const fence = new Set(added);
  function flood(x, y) {
    const cell = cellAt(size, x, y);
    if (fence.has(cell) || !dry.delete(cell)) return;
    flood(x + 1, y);
    flood(x - 1, y);
    flood(x, y + 1);
    flood(x, y - 1);
  }
  for (let along = 0; along < size; along++) {
    for (const edge of [0, size - 1]) {
      flood(along, edge);
      flood(edge, along);
    }
  }
  return [...dry];
}
