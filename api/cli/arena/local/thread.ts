// What each thread of the ThreadRunner runs.
import { workerData } from 'node:worker_threads';
import workerpool from 'workerpool';
import type { GameModule } from '../../../games/game-module.ts';
import { builtInGames } from '../../../games/index.ts';
import { PluginFault } from '../../../plugins/places.ts';
import { Failure } from '../../failure.ts';
import { itemAt } from '../entrant.ts';
import { type LocalFixture, FixturePlayer, type LocalReport } from './fixture-player.ts';
import type { LocalBatch, ThreadData } from './thread-runner.ts';

const { mode: modeName, plugin, terms } = workerData as ThreadData;

async function loadMode(): Promise<GameModule> {
  if (!plugin)
    return itemAt(
      builtInGames,
      builtInGames.findIndex(({ mode }) => mode === modeName),
    );
  const { moduleFromCompiled } = await import('./compiled-plugin.ts');
  return moduleFromCompiled(plugin);
}

const mode = await loadMode();
const hasPrograms = terms.entrants.some(({ kind }) => kind !== 'house');
const schema = hasPrograms ? (await import('../../../schema/schema.ts')).buildSchema([mode]) : null;
const player = new FixturePlayer(mode, terms, schema);

function explained(error: unknown, { number }: LocalFixture): string {
  if (error instanceof Failure) return error.message;
  if (error instanceof PluginFault) return `In game ${number}, at ${error.place}: ${error.message}`;
  throw error;
}

let failure: string | undefined;

async function play(fixtures: readonly LocalFixture[]): Promise<LocalBatch> {
  const began = performance.now();
  const reports: LocalReport[] = [];
  for (const fixture of fixtures) {
    if (failure !== undefined) break;
    try {
      reports.push(await player.play(fixture));
    } catch (error) {
      failure = explained(error, fixture);
    }
  }
  return { reports, failure, ms: performance.now() - began };
}

workerpool.worker({ play }, { onTerminate: () => player.stop() });
