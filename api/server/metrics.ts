import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Commit } from '../../db/store.ts';
import type { Mode } from '../engine/game-type.ts';
import { type ErrorCode, errorCodes } from '../engine/refusal.ts';

const SECONDS = [0.001, 0.002, 0.004, 0.008, 0.016, 0.032, 0.064, 0.128, 0.256, 1, 4];

interface Sources {
  readonly unfinished: (mode: Mode) => number;
  readonly sockets: () => number;
}

/** What Prometheus reads. docs/operating.md lists the names, which dashboards depend on. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #actions = this.#counter(
    'actions',
    'Stored actions of players, bots and clocks.',
    'mode',
  );
  readonly #refusals = this.#counter('refusals', 'Errors that clients were given.', 'code');
  readonly #commits = this.#histogram('commit', 'The time that a transaction took.');
  readonly #lateness = this.#histogram('tick_lateness', 'How long after its slot a tick began.');
  readonly #logSize = new Gauge({
    name: 'wardroom_wal_bytes',
    help: "The size of SQLite's write-ahead log; 0 on PostgreSQL.",
    registers: [this.#registry],
  });

  constructor(private readonly modes: readonly Mode[]) {
    collectDefaultMetrics({ register: this.#registry });
    // So that a rate can be taken from the very first.
    for (const mode of modes) this.#actions.inc({ mode }, 0);
    for (const code of Object.keys(errorCodes)) this.#refusals.inc({ code }, 0);
  }

  readonly onCommit = ({ game }: Commit) => {
    this.#actions.inc({ mode: game.config.mode });
  };

  readonly onTransaction = (ms: number) => {
    this.#commits.observe(ms / 1000);
  };

  readonly onTick = (lateMs: number) => {
    this.#lateness.observe(lateMs / 1000);
  };

  readonly onLogSize = (bytes: number) => {
    this.#logSize.set(bytes);
  };

  readonly onRefusal = (code: ErrorCode) => {
    this.#refusals.inc({ code });
  };

  registerGauges({ unfinished, sockets }: Sources): void {
    const [registers, modes] = [[this.#registry], this.modes];
    new Gauge({
      name: 'wardroom_games',
      help: 'Games that wait or run.',
      labelNames: ['mode'],
      registers,
      collect() {
        for (const mode of modes) this.set({ mode }, unfinished(mode));
      },
    });
    new Gauge({
      name: 'wardroom_sockets',
      help: 'Open WebSockets and event streams.',
      registers,
      collect() {
        this.set(sockets());
      },
    });
  }

  readonly contentType = this.#registry.contentType;
  readonly text = () => this.#registry.metrics();

  #counter(name: string, help: string, label: string) {
    const registers = [this.#registry];
    return new Counter({ name: `wardroom_${name}_total`, help, labelNames: [label], registers });
  }

  #histogram(name: string, help: string) {
    const registers = [this.#registry];
    return new Histogram({ name: `wardroom_${name}_seconds`, help, buckets: SECONDS, registers });
  }
}
