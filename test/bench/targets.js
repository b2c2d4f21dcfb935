// The target of each figure, judged on the medians of one run of the benchmark.
import { FIGURES, medianOf, rounded } from './figures.js';
import { BOARDGAME, BROADCAST, BUILD_IN, COLYSEUS, HASHING, RELAY, WARDROOM } from './names.js';

const atLeast = (bound) => ({ words: `at least ${bound}`, holds: (value) => value >= bound });
const atMost = (bound) => ({ words: `at most ${bound}`, holds: (value) => value <= bound });
const below = (bound) => ({ words: `below ${bound}`, holds: (value) => value < bound });

function judged(measure, value, unit, { words, holds }, figures = '') {
  return {
    measure,
    found: rounded(value) + unit + figures,
    target: words + unit,
    isMet: holds(value),
  };
}

function ratio(measure, ours, theirs, target) {
  return judged(measure, ours / theirs, '×', target, ` (${rounded(ours)} to ${rounded(theirs)})`);
}

/** There is nothing to judge if either server was left out. */
function against(columns, other, figure, measure, target) {
  if (!columns[WARDROOM] || !columns[other]) return [];
  const [ours, theirs] = [WARDROOM, other].map((name) => medianOf(columns[name], figure));
  return ratio(measure, ours, theirs, target);
}

function lastToFirst(columns, figure, target) {
  const [[few, first], [more, last]] = Object.entries(columns);
  return ratio(
    `${figure}: ${more} to ${few}`,
    medianOf(last, figure),
    medianOf(first, figure),
    target,
  );
}

/** Each later column to the first. */
function eachToFirst(columns, figure, target) {
  const [first, ...others] = Object.entries(columns);
  return others.map((other) => lastToFirst(Object.fromEntries([first, other]), figure, target));
}

const { moves, cpu, p50, p99, fanOut, lobby, history, everyonesHistory, leaderboard, start } =
  FIGURES;

/** For each row of the benchmark, its rows in the table of targets. */
export const TARGETS = {
  moves: ({ columns }) => [
    against(columns, BOARDGAME, moves, `${moves}, to boardgame.io’s`, atLeast(2.2)),
    against(columns, COLYSEUS, moves, `${moves}, to Colyseus’s`, atLeast(0.6)),
    against(columns, RELAY, cpu, `${cpu}, to the bare relay’s`, atMost(2.5)),
    ...Object.keys(columns)
      .filter((name) => name.startsWith(BUILD_IN))
      .map((name) => against(columns, name, cpu, `${cpu}, to that of ${name}`, atMost(0.6))),
  ],
  latency: ({ columns }) => [
    against(columns, BOARDGAME, p99, 'Shot to the opponent, p99, ms, to boardgame.io’s', below(1)),
    against(columns, BOARDGAME, p50, 'The same, p50', atMost(1.5)),
  ],
  plugin: ({ columns }) => [
    against(columns, BOARDGAME, moves, `${moves} in Connect Four, to boardgame.io’s`, atLeast(2)),
  ],
  home: ({ columns }) =>
    [p99, FIGURES.signIn].flatMap((figure) => eachToFirst(columns, figure, atMost(1.5))),
  classroom: ({ columns }) => [
    against(
      columns,
      HASHING,
      FIGURES.lastRegistration,
      'The last of 40 registrations, ms, to the hashing alone',
      atMost(1.3),
    ),
  ],
  restart: ({ columns }) => eachToFirst(columns, FIGURES.allBack, atMost(3)),
  spectators: ({ columns }) => [
    against(
      columns,
      BROADCAST,
      fanOut,
      'A shot to 1,000 spectators, ms, to a bare broadcast',
      atMost(2),
    ),
    against(columns, BROADCAST, cpu, 'The same in server CPU, µs', atMost(2)),
  ],
  idle: ({ title, columns }) => [
    judged(
      `${title}, memory each`,
      medianOf(columns[WARDROOM], FIGURES.rssEach),
      ' kB',
      atMost(30),
    ),
  ],
  crowd: ({ columns }) => [lastToFirst(columns, moves, atLeast(0.8))],
  stored: ({ columns }) => [
    lastToFirst(columns, moves, { ...atLeast(1 / 1.2), words: 'at least 1/1.2' }),
    ...[lobby, history, everyonesHistory, leaderboard, start].map((figure) =>
      lastToFirst(columns, figure, atMost(1.2)),
    ),
  ],
  territory({ title, columns: { [WARDROOM]: runs } }) {
    const cores = medianOf(runs, FIGURES.cores);
    const measure = `${title} on ${cores === 1 ? 'one core' : `${cores} cores`}, ticks on time`;
    const row = judged(measure, medianOf(runs, FIGURES.onTime), '%', atLeast(99));
    return [{ ...row, isMet: row.isMet && cores === 1 }];
  },
  heap({ title, columns: { [WARDROOM]: runs } }) {
    const [late, early] = [FIGURES.heapLate, FIGURES.heapEarly].map((each) => medianOf(runs, each));
    return [ratio(`Heap, MB: after ${title} to after 1,000`, late, early, atMost(1.1))];
  },
  limits({ columns }) {
    const worst = (figure) =>
      Math.max(...Object.values(columns).map((runs) => medianOf(runs, figure)));
    return [
      judged('A refusal past a limit, p99', worst(FIGURES.refusal), ' ms', atMost(100)),
      judged(
        'Resident memory past the limits, at its peak',
        worst(FIGURES.peak),
        ' MB',
        below(400),
      ),
    ];
  },
  tournament: ({ columns }) => [lastToFirst(columns, moves, atLeast(0.7))],
  tick: ({ columns }) => [
    judged(
      'The largest Territory tick, p99',
      medianOf(columns[WARDROOM], FIGURES.tick),
      ' ms',
      below(6.4),
    ),
  ],
};
