import type { Sliced } from './sliced.ts';

/** Each takes a time that is at most linear in the size of the graph. */
const VERTICES_A_SLICE = 64;

/** Marks a vertex that has no partner, or no parent in the search. */
export const NONE = -1;

/**
 * Grows a matching until no larger one exists, by Edmonds' blossom algorithm. `mates` holds each
 * vertex's partner, and is changed in place. A matched vertex stays matched, though perhaps to
 * another. Vertices with near numbers are tried first, so the changes tend to be local.
 */
export function* maximizeMatching(
  mates: Int32Array,
  isEdge: (a: number, b: number) => boolean,
): Sliced<void> {
  const size = mates.length;
  const parents = new Int32Array(size);
  /** A union-find forest, whose roots are the bases of the blossoms. */
  const bases = new Int32Array(size);
  /** Reached from the root by an alternating path of even length. */
  const isOuter = new Uint8Array(size);
  /** Reached by a search that failed. No later augmenting path can pass through such a vertex. */
  const isSpent = new Uint8Array(size);
  const visits = new Int32Array(size);
  let [visit, scans] = [0, 0];
  let queue: number[] = [];

  const mateOf = (vertex: number) => mates[vertex] ?? NONE;
  const parentOf = (vertex: number) => parents[vertex] ?? NONE;

  function baseOf(vertex: number): number {
    const next = bases[vertex] ?? vertex;
    return next === vertex ? vertex : (bases[vertex] = baseOf(next));
  }

  function enqueue(vertex: number) {
    if (isOuter[vertex]) return;
    isOuter[vertex] = 1;
    queue.push(vertex);
  }

  function commonBase(a: number, b: number): number {
    const above = (base: number) => (mateOf(base) === NONE ? NONE : baseOf(parentOf(mateOf(base))));
    visit++;
    for (let base = baseOf(a); base !== NONE; base = above(base)) visits[base] = visit;
    let base = baseOf(b);
    while (visits[base] !== visit) base = above(base);
    return base;
  }

  /** Shrinks the odd cycle that an edge between two outer vertices closes. */
  function contract(a: number, b: number) {
    const base = commonBase(a, b);
    const members: number[] = [];
    const walk = (from: number, across: number) => {
      while (baseOf(from) !== base) {
        parents[from] = across;
        across = mateOf(from);
        members.push(from, across);
        enqueue(across);
        from = parentOf(across);
      }
    };
    walk(a, b);
    walk(b, a);
    for (const member of members) bases[baseOf(member)] = base;
  }

  function augment(end: number) {
    while (end !== NONE) {
      const parent = parentOf(end);
      const next = mateOf(parent);
      mates[end] = parent;
      mates[parent] = end;
      end = next;
    }
  }

  /** Follows the edges of an outer vertex. True if one ended an augmenting path. */
  function scan(from: number): boolean {
    const steps = 2 * Math.max(from, size - 1 - from);
    for (let step = 1; step <= steps; step++) {
      const to = step % 2 === 1 ? from + ((step + 1) >> 1) : from - (step >> 1);
      if (to < 0 || to >= size || isSpent[to] || !isEdge(from, to)) continue;
      if (isOuter[to]) {
        if (baseOf(from) !== baseOf(to)) contract(from, to);
      } else if (parentOf(to) === NONE) {
        parents[to] = from;
        if (mateOf(to) === NONE) {
          augment(to);
          return true;
        }
        enqueue(mateOf(to));
      }
    }
    return false;
  }

  function* search(root: number): Sliced<void> {
    parents.fill(NONE);
    isOuter.fill(0);
    for (let vertex = 0; vertex < size; vertex++) bases[vertex] = vertex;
    queue = [];
    enqueue(root);
    for (const vertex of queue) {
      if (++scans % VERTICES_A_SLICE === 0) yield;
      if (scan(vertex)) return;
    }
    for (const vertex of queue) {
      isSpent[vertex] = 1;
      if (vertex !== root) isSpent[mateOf(vertex)] = 1;
    }
  }

  for (let root = 0; root < size; root++) if (mateOf(root) === NONE) yield* search(root);
}

/** Matches each single vertex, in order, with the next single one that it has an edge to. */
export function matchGreedily(mates: Int32Array, isEdge: (a: number, b: number) => boolean) {
  for (let a = 0; a < mates.length; a++) {
    for (let b = a + 1; b < mates.length && mates[a] === NONE; b++) {
      if (mates[b] !== NONE || !isEdge(a, b)) continue;
      mates[a] = b;
      mates[b] = a;
    }
  }
}

const EXCHANGE_PASSES = 3;
const EXCHANGE_REACH = 64;

/**
 * Lowers the cost of a perfect matching by letting two pairs exchange partners. The passes, and
 * how far apart the pairs may be, are bounded so that the time is linear in the vertices.
 */
export function* exchangePartners(
  mates: Int32Array,
  cost: (a: number, b: number) => number,
): Sliced<void> {
  function improve(a: number) {
    const b = mates[a] ?? NONE;
    const present = cost(a, b);
    if (present === 0) return;
    let best = NONE;
    let bestGain = 0;
    const end = Math.min(mates.length, a + EXCHANGE_REACH + 1);
    for (let c = Math.max(0, a - EXCHANGE_REACH); c < end; c++) {
      if (c === a || c === b) continue;
      const d = mates[c] ?? NONE;
      const gain = present + cost(c, d) - cost(a, c) - cost(b, d);
      if (gain <= bestGain) continue;
      best = c;
      bestGain = gain;
    }
    if (best === NONE) return;
    const other = mates[best] ?? NONE;
    mates[a] = best;
    mates[best] = a;
    mates[b] = other;
    mates[other] = b;
  }

  for (let pass = 0; pass < EXCHANGE_PASSES; pass++) {
    for (let a = 0; a < mates.length; a++) {
      if ((a + 1) % VERTICES_A_SLICE === 0) yield;
      improve(a);
    }
  }
}
