// Plays the series that a command line asks for, and reports it.
import { open } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { Presets, SingleBar } from 'cli-progress';
import { inert } from '../../engine/refusal.ts';
import type { GameModule } from '../../games/game-module.ts';
import type { LoadedGames } from '../../plugins/games.ts';
import { Failure } from '../failure.ts';
import { interruption } from '../interruption.ts';
import { measuresOf } from './game-report.ts';
import type { Flags, Plan } from './plan.ts';
import { reportOn, warningsOn } from './report.ts';
import { resultsOf, sprtOf } from './results.ts';
import type { Runner } from './runner.ts';
import type { Terms } from './terms.ts';
import { fixturesOf, type Schedule, tablesOf } from './schedule.ts';
import { playSeries } from './series.ts';
import { Tally } from './tally.ts';

/** Rounds in real time take minutes each, and would not be repeatable one at a time either. */
const ROUNDS_AT_ONCE = 10;

async function openRunner(mode: GameModule, loaded: LoadedGames, terms: Terms, flags: Flags) {
  const { entrants } = terms;
  const { database, parallel } = flags;
  const openServer = async () =>
    (await import('./arena-server.ts')).openArenaServer(loaded.games, entrants, database);
  if (entrants.some(({ kind }) => kind === 'socket')) {
    const { ServerRunner } = await import('./hosted/server-runner.ts');
    const atOnce = parallel ?? (mode.rules.realTime ? ROUNDS_AT_ONCE : 1);
    return new ServerRunner(mode, terms, atOnce, await openServer());
  }
  const { ThreadRunner } = await import('./local/thread-runner.ts');
  const cores = availableParallelism();
  // A program may wait for something else than a core, but a house bot never does.
  const most = entrants.some(({ kind }) => kind === 'stdio') ? Infinity : cores;
  const plugin = loaded.plugins.find(({ game }) => game.mode === mode.mode);
  const server = database === undefined ? null : await openServer();
  return new ThreadRunner(mode, plugin, terms, Math.min(parallel ?? cores, most), server);
}

function progressBar(schedule: Schedule): SingleBar | null {
  if (!process.stderr.isTTY) return null;
  const format = '{bar} {value}/{total} games, {eta_formatted} left';
  const look = { format, clearOnComplete: true, linewrap: null, etaBuffer: 100 };
  const bar = new SingleBar(look, Presets.shades_classic);
  bar.start(schedule.games * tablesOf(schedule).length, 0);
  return bar;
}

async function openOut(file: string) {
  const explain = (error: unknown): never => {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new Failure(`Cannot write to ${inert(file)} (${code}); give --out another file.`);
  };
  const handle = await open(file, 'w').catch(explain);
  return {
    write: (line: string) => handle.appendFile(`${line}\n`).catch(explain),
    close: () => handle.close(),
  };
}

/** Gives the exit code, or why it could not go on. No process outlasts it. */
async function play(
  runner: Runner,
  tally: Tally,
  schedule: Schedule,
  flags: Flags,
  signal: Promise<number>,
) {
  let out: Awaited<ReturnType<typeof openOut>> | undefined;
  let bar: SingleBar | null = null;
  let keeping: Promise<unknown> = Promise.resolve();
  const ending = new AbortController();
  async function playAll(): Promise<number> {
    for await (const report of playSeries(runner, fixturesOf(schedule))) {
      if (ending.signal.aborted) break;
      tally.add(report);
      const { line, fixture } = report;
      await (keeping = Promise.all([
        runner.keep?.(report),
        line !== undefined && out?.write(line),
      ]));
      bar?.increment();
      if (flags.sprt && fixture.endsPair && sprtOf(tally, flags.sprt).verdict) break;
    }
    return 0;
  }
  try {
    out = flags.out === undefined ? undefined : await openOut(flags.out);
    bar = progressBar(schedule);
    return await Promise.race([playAll(), signal, ...(runner.failed ? [runner.failed] : [])]);
  } catch (error) {
    if (error instanceof Failure) return error.message;
    throw error;
  } finally {
    ending.abort();
    bar?.stop();
    // A game that is counted must be in the files, whole.
    await keeping.catch(() => undefined);
    await Promise.all([runner.close(), out?.close()]);
  }
}

/** It throws a Failure, once it has reported the games before that. */
export async function runArena(mode: GameModule, loaded: LoadedGames, plan: Plan, flags: Flags) {
  const { schedule, terms } = plan;
  const signal = interruption();
  const measures = measuresOf(mode);
  const tally = new Tally(terms.entrants, measures.length);
  const runner = await openRunner(mode, loaded, terms, flags);
  const ending = await play(runner, tally, schedule, flags, signal);
  const report = () => reportOn(tally, { ...flags, mode, format: schedule.format });
  if (typeof ending === 'string') {
    if (tally.games > 0) console.error(`${report()}\n`);
    throw new Failure(ending);
  }
  process.exitCode = ending;
  if (tally.games === 0) return;
  console.log(flags.json ? JSON.stringify(resultsOf(tally, measures, flags)) : report());
  for (const warning of warningsOn(tally)) console.error(`\nwarning: ${warning}`);
}
