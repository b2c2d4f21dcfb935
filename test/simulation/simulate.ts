import { AssertionError } from 'node:assert';
import { pick } from '../../api/engine/chance.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import { Callers } from './callers.ts';
import { PROMISES } from './promises/all.ts';
import { anyStep, LAST_STEPS } from './steps.ts';
import { Viewers } from './viewers.ts';
import { World } from './world.ts';

/** How many seeds, counted from 1, `npm test` runs. */
export const USUAL_SEEDS = 3;

const DRAWN_STEPS = 600;
const STEPS_TO_A_SPELL = 40;
const SHOWN_LINES = 30;

/** A run that went wrong. `promise` names the one whose checker objected, if any did. */
export class Failure extends Error {
  constructor(seed, trace, { promise, error }) {
    const isBreach = promise !== undefined && error instanceof AssertionError;
    const headline = isBreach ? `breaks "${promise}"` : 'could not go on';
    const replay = `WARDROOM_SIMULATION_SEED=${seed} npm test -- simulation/seeds`;
    const lines = [`Seed ${seed} ${headline}: ${error.message}`, `Replay it with ${replay}`];
    super([...lines, ...trace.slice(-SHOWN_LINES)].join('\n'), { cause: error });
    this.promise = isBreach ? promise : null;
  }
}

/** Gives the trace and the final games of one run, or throws a Failure at the first bad step. */
export async function simulate(seed, { plant = {}, checkers = PROMISES } = {}) {
  const trace = [];
  let steps = 0;
  let objection;

  // A checker may be called from within the runtime's promises, which must not see it throw.
  function note(kind, details) {
    for (const [promise, hooks] of watching) {
      try {
        hooks[kind]?.(details);
      } catch (error) {
        objection ??= { promise, error };
      }
    }
  }

  const log = (line) =>
    objection ?? trace.push(`step ${steps}, ${world.time.uptime() - origin} ms: ${line}`);
  const world = new World({ seed, file: scratchDatabase(), plant, note, log });
  const origin = world.time.now();
  const watching = Object.entries(checkers).map(([promise, checker]) => [promise, checker(world)]);

  async function endStep() {
    for (;;) {
      await world.settle();
      note('stepped', {});
      if (objection) throw objection.error;
      steps++;
      if (run.isFoul || world.gate.writes.length === 0) return;
      await world.commit([...world.gate.writes]);
    }
  }

  const run = {
    world,
    endStep,
    callers: new Callers(world),
    viewers: new Viewers(world),
    mostTables: pick(world.dice, [1, 3, 6]),
    isImpatient: !world.oneIn(3),
    isFoul: false,
  };

  try {
    await world.begin();
    for (let drawn = 0; drawn < DRAWN_STEPS; drawn++) {
      if (drawn % STEPS_TO_A_SPELL === 0) run.isFoul = world.oneIn(2);
      await anyStep(run)(run);
      await endStep();
    }
    run.isFoul = false;
    for (const step of LAST_STEPS) {
      await step(run);
      await endStep();
    }
    return { trace, steps, games: world.ledger.games };
  } catch (error) {
    throw new Failure(seed, trace, objection ?? { error });
  } finally {
    await world.close();
  }
}
