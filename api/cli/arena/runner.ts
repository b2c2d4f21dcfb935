// What a series asks of whatever plays its games.
import type { GameReport } from './game-report.ts';
import type { Fixture } from './schedule.ts';

export interface Batch {
  readonly reports: readonly GameReport[];
  /** Why the series cannot go on after these. */
  readonly failure?: string;
  /** How long they took to play. */
  readonly ms: number;
}

export interface Runner {
  /** How many games it plays at once. It queues any more. */
  readonly parallel: number;
  readonly mostInBatch: number;
  /** Resolves if a program fails between its games, or in one that is not the next to be reported. */
  readonly failed?: Promise<string>;
  play(fixtures: readonly Fixture[]): Promise<Batch>;
  /** For a game that counts. Some are played ahead, and do not if the series stops before them. */
  keep?(report: GameReport): Promise<void>;
  /** Once the games are played: a failure that only the whole series shows. */
  failureAtEnd?(): string | undefined;
  /** No program outlasts it. */
  close(): Promise<void>;
}
