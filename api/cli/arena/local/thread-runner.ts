import workerpool, { type Pool } from 'workerpool';
import type { Mode } from '../../../engine/game-type.ts';
import { evolve } from '../../../engine/table/evolve.ts';
import type { Participant } from '../../../engine/table/facts.ts';
import { openTable } from '../../../engine/table/game.ts';
import type { GameModule } from '../../../games/game-module.ts';
import { packageFile } from '../../../package-file.ts';
import type { Plugin } from '../../../plugins/load.ts';
import { houseBot } from '../../../runtime/house-bots.ts';
import { newGameId } from '../../../runtime/lobby/codes.ts';
import { participantFor } from '../../../runtime/lobby/participant.ts';
import type { ArenaServer } from '../arena-server.ts';
import type { Entrant } from '../entrant.ts';
import type { Batch, Runner } from '../runner.ts';
import type { Terms } from '../terms.ts';
import type { Fixture } from '../schedule.ts';
import type { CompiledPlugin } from './compiled-plugin.ts';
import type { LocalReport, LocalTerms } from './fixture-player.ts';

export interface ThreadData {
  readonly mode: Mode;
  readonly plugin: CompiledPlugin | undefined;
  readonly terms: LocalTerms;
}

export interface LocalBatch extends Batch {
  readonly reports: readonly LocalReport[];
}

/** Long enough for a program to get the end of its input, SIGTERM and SIGKILL. */
const STOPPING_MS = 3500;

function participantOf(entrant: Entrant, index: number, server: ArenaServer | null): Participant {
  if (entrant.kind === 'house') return houseBot[entrant.level];
  if (server) return participantFor(server.guestOf(index).account);
  return {
    accountId: `player-${index + 1}`,
    username: entrant.name,
    botLevel: null,
    ownerId: null,
  };
}

const compiledOf = ({ file, sources, compiled, version, screen }: Plugin): CompiledPlugin => ({
  file,
  sources,
  compiled,
  version,
  screen,
});

/** Plays on the rules alone, one game at a time on each thread. A server only stores the games. */
export class ThreadRunner implements Runner {
  readonly mostInBatch = 64;
  readonly #pool: Pool;

  constructor(
    private readonly mode: GameModule,
    plugin: Plugin | undefined,
    terms: Terms,
    readonly parallel: number,
    private readonly server: ArenaServer | null,
  ) {
    const workerData: ThreadData = {
      mode: mode.mode,
      plugin: plugin && compiledOf(plugin),
      terms: {
        ...terms,
        participants: terms.entrants.map((each, index) => participantOf(each, index, server)),
        hostId: server?.host.id ?? 'arena',
        stores: server !== null,
      },
    };
    const hasPrograms = terms.entrants.some(({ kind }) => kind !== 'house');
    this.#pool = workerpool.pool(packageFile('dist', 'arena-thread.js'), {
      workerType: 'thread',
      maxWorkers: parallel,
      workerThreadOpts: { workerData },
      workerTerminateTimeout: hasPrograms ? STOPPING_MS : 1,
    });
  }

  async play(fixtures: readonly Fixture[]): Promise<LocalBatch> {
    const withIds = fixtures.map((fixture) => ({ ...fixture, id: newGameId(Date.now()) }));
    return (await this.#pool.exec('play', [withIds])) as LocalBatch;
  }

  async keep({ stored }: LocalReport): Promise<void> {
    if (!stored || !this.server) return;
    const { config, events, recording } = stored;
    const game = events.reduce(evolve, openTable(this.mode, config));
    await this.server.store.commit({ before: null, game, events, request: null });
    if (recording) await this.server.store.saveRecording(config.id, recording);
  }

  async close(): Promise<void> {
    await this.#pool.terminate(true);
    await this.server?.close();
  }
}
