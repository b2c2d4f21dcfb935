export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** To three digits, but 99.96% must not read as 100%. */
export const rounded = (value) =>
  value.toLocaleString('en', { maximumSignificantDigits: value >= 99.9 && value < 100 ? 4 : 3 });

/** As `median (lowest–highest)`. */
export function spread(values) {
  if (values.length === 1) return rounded(values[0]);
  const [low, median, high] = [0, 0.5, 1].map((share) => rounded(quantile(values, share)));
  return `${median} (${low}–${high})`;
}

/** The figures that a target or the chart looks up. A measure names its others itself. */
export const FIGURES = {
  moves: 'Moves a second',
  cpu: 'Server CPU a move, µs',
  p50: 'Move to the others’ update, p50, ms',
  p99: 'Move to the others’ update, p99, ms',
  fanOut: 'Shot to the last spectator, p50, ms',
  rssEach: 'Resident memory a socket, kB',
  heapEach: 'Heap a socket, kB',
  lobby: 'Lobby, ms',
  history: 'A player’s history, ms',
  everyonesHistory: 'Everyone’s history, ms',
  leaderboard: 'Leaderboard, ms',
  start: 'Start-up, ms',
  heapEarly: 'Heap after 1,000 games, MB',
  heapLate: 'Heap at the end, MB',
  refusal: 'A refusal, p99, ms',
  peak: 'Peak resident memory, MB',
  tick: 'A tick, p99, ms',
  onTime: 'Ticks on time, %',
  cores: 'Cores that the server may use',
  signIn: 'A sign-in, ms',
  lastRegistration: 'The last registration, ms',
  allBack: 'Until all are back, ms',
};

export const valuesOf = (runs, figure) => runs.map((run) => run[figure]);

export const medianOf = (runs, figure) => quantile(valuesOf(runs, figure), 0.5);

/** Takes the columns in turn, run after run, so that a slow spell of the machine hits them all. */
export async function alternate(labels, { runs }, measure) {
  const columns = Object.fromEntries(labels.map((label) => [label, []]));
  for (let run = 1; run <= runs; run++) {
    for (const label of labels) {
      const figures = await measure(label, run);
      columns[label].push(figures);
      const [figure, value] = Object.entries(figures)[0];
      console.error(`  ${run}/${runs} ${label}: ${figure} ${rounded(value)}`);
    }
  }
  return columns;
}
