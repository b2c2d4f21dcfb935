import type { Call } from '../../../server/graphql/operations.ts';
import type { ProgramFault } from '../../subprocess.ts';
import type { Run } from '../restarter.ts';
import type { Conduct } from '../scorecard.ts';

/** One run of a program that plays on the arena's server. */
export interface HostedProgram extends Run {
  /** Resolves once it can be seated, or has failed. */
  readonly ready: Promise<void>;
  called?(call: Call): void;
  moved?(): void;
  timedOut?(): void;
  /** One of its games is over. It adds what only it knows to its conduct there. */
  gameEnded(gameId: string, conduct: Conduct): void;
  /** Once the games are played: how it hangs, if it does. */
  hangAtEnd?(): ProgramFault | null;
}
