import { AssertionError } from 'node:assert';
import { pick } from '../../api/engine/chance.ts';
import { Callers } from './callers.ts';
import { PROMISES } from './promises/all.ts';
import { anyStep, LAST_STEPS } from './steps.ts';
import { TournamentCallers } from './tournament-callers.ts';
import { Viewers } from './viewers.ts';
import { World } from './world.ts';

/** How many seeds, counted from 1, `npm test` runs. */
export const USUAL_SEEDS = 3;

const DRAWN_STEPS = 600;
const STEPS_A_PERIOD = 40;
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
export async function simulate(form, seed, { bug = {}, checkers = PROMISES } = {}) {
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
  const world = new World({ seed, bug, note, log });
  const origin = world.time.now();
  const watching = Object.entries(checkers).map(([promise, checker]) => [promise, checker(world)]);

  async function endStep() {
    for (;;) {
      await world.gate.serve();
      note('stepped', {});
      if (objection) throw objection.error;
      steps++;
      if (!run.hasBus) world.lose(world.messages);
      if (run.hasFaults || world.gate.writes.length + world.messages.length === 0) return;
      world.deliver(world.messages);
      await world.commit([...world.gate.writes]);
    }
  }

  const run = {
    world,
    endStep,
    callers: new Callers(world),
    viewers: new Viewers(world),
    tournaments: new TournamentCallers(world),
    /** Not drawn, so that the usual seeds have runs of both kinds. */
    hasTournaments: seed % 2 === 1,
    mostTables: pick(world.dice, [1, 3, 6]),
    isImpatient: !world.oneIn(3),
    /** Without one, nodes learn of each other's commits only from the database. */
    hasBus: !world.oneIn(3),
    hasFaults: false,
  };

  try {
    await world.begin(form);
    for (let drawn = 0; drawn < DRAWN_STEPS; drawn++) {
      if (drawn % STEPS_A_PERIOD === 0) run.hasFaults = world.oneIn(2);
      await anyStep(run)(run);
      await endStep();
    }
    run.hasFaults = false;
    for (const step of LAST_STEPS) {
      await step(run);
      await endStep();
    }
    return { trace, steps, games: world.oracle.games };
  } catch (error) {
    throw new Failure(seed, trace, objection ?? { error });
  } finally {
    await world.close();
  }
}
