import { expect, it } from 'vitest';
import {
  matchGreedily,
  maximizeMatching,
  NONE,
} from '../../../../api/tournaments/rules/matching.ts';
import { inOneGo } from '../../../../api/tournaments/rules/sliced.ts';
import { seededRandom, shuffled, SIZES } from './play.ts';

const vertices = (size) => [...Array(size).keys()];

function matched(size, edges) {
  const isEdge = (a, b) => edges[a][b];
  const mates = new Int32Array(size).fill(NONE);
  matchGreedily(mates, isEdge);
  inOneGo(maximizeMatching(mates, isEdge));
  return vertices(size).filter((a) => mates[mates[a]] === a && isEdge(a, mates[a])).length;
}

function randomGraph(size, density, random) {
  const edges = vertices(size).map(() => Array(size).fill(false));
  for (const a of vertices(size)) {
    for (const b of vertices(a)) edges[a][b] = edges[b][a] = random() < density;
  }
  return edges;
}

function mostMatched([a, ...rest], edges) {
  if (rest.length === 0) return 0;
  const taking = (b) =>
    2 +
    mostMatched(
      rest.filter((other) => other !== b),
      edges,
    );
  return Math.max(mostMatched(rest, edges), ...rest.filter((b) => edges[a][b]).map(taking));
}

it('matches as many vertices as brute force', () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 1500; trial++) {
    const size = 2 + (trial % 11);
    const edges = randomGraph(size, 0.1 + 0.3 * random(), random);
    expect(matched(size, edges)).toBe(mostMatched(vertices(size), edges));
  }
});

it('finds a perfect matching that is hidden in a sparse graph', () => {
  const random = seededRandom(2);
  for (const size of SIZES.flatMap((each) => Array(5).fill(2 * each))) {
    const edges = randomGraph(size, (1 + 2 * random()) / size, random);
    const order = shuffled(vertices(size), random);
    order.forEach((vertex, index) => (edges[vertex][order[index ^ 1]] = true));
    expect(matched(size, edges)).toBe(size);
  }
});
