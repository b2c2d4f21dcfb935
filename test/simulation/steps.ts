import { pick } from '../../api/engine/chance.ts';
import { anyOf } from './calls.ts';

const TIMERS_AT_ONCE = 12;
const DOWN_MS = [0, 2000, 3_600_000];

const SHIFTS_MS = [3000, 60_000, 3_600_000, -3000, -60_000, -3_600_000];

const errand =
  (kind) =>
  ({ callers }) =>
    callers.run(kind);

const newTable =
  (kind) =>
  ({ world, callers, mostTables }) =>
    world.ledger.running.length < mostTables && callers.run(kind);

/** Each timer that rings is a step of its own. */
const wait =
  (...spans) =>
  async ({ world, endStep }) => {
    const end = world.time.uptime() + pick(world.dice, spans);
    for (let rung = 0; rung < TIMERS_AT_ONCE && world.time.advance(end); rung++) await endStep();
  };

const someWrites = (world) => world.gate.writes.filter(() => !world.oneIn(3));

const restart =
  (how) =>
  async ({ world, viewers }) => {
    const downMs = pick(world.dice, DOWN_MS);
    await world.write(someWrites(world));
    world.log(`${how} with ${world.gate.writes.length} commits under way, down for ${downMs} ms`);
    await world[how](downMs);
    viewers.cutOff();
    await world.start();
  };

/** Each kind of step, with its weight in the draw. */
const USUAL = [
  [70, errand('move')],
  [8, errand('mistake')],
  [8, newTable('create')],
  [1, newTable('quickPlay')],
  [2, newTable('rematch')],
  [8, errand('join')],
  [2, errand('addHouseBot')],
  [2, errand('start')],
  [10, ({ callers }) => callers.retry()],
  [2, ({ callers }) => callers.reuse()],
  [8, ({ viewers }) => viewers.subscribe()],
  [3, ({ viewers }) => viewers.drop()],
  [5, ({ viewers }) => viewers.resume()],
  [2, ({ viewers }) => viewers.catchUp()],
  [4, ({ viewers }) => viewers.look()],
  [3, ({ viewers }) => viewers.list()],
  [20, wait(0, 100, 700, 1500)],
];

/** These cut games short. Some runs go without, so that games are played out too. */
const IMPATIENT = [
  [2, errand('leave')],
  [3, wait(6000, 40_000, 100_000, 700_000)],
];

/** In fair weather every commit is stored and answered at once. In foul, only by these. */
const FOUL = [
  [50, ({ world }) => world.commit(someWrites(world))],
  [15, ({ world }) => world.write(someWrites(world))],
  [10, failOne(false)],
  [10, failOne(true)],
  [2, restart('crash')],
  [1, restart('stop')],
  [4, ({ world }) => world.interrupt(pick(world.dice, SHIFTS_MS))],
  [2, breakOne],
];

function breakOne({ world }) {
  const game = anyOf(world.dice, world.ledger.running);
  if (game) world.breakGame(game);
}

function failOne(storesFirst) {
  return async ({ world }) => {
    const write = anyOf(world.dice, world.gate.writes);
    if (!write) return;
    if (storesFirst) await world.write([write]);
    world.fail(write);
    if (!world.oneIn(3)) return;
    world.log('the read that follows fails too');
    world.gate.blind(write);
  };
}

export function anyStep({ world, isFoul, isImpatient }) {
  const steps = [...USUAL, ...(isFoul ? FOUL : []), ...(isImpatient ? IMPATIENT : [])];
  let draw = world.dice.below(steps.reduce((sum, [weight]) => sum + weight, 0));
  return steps.find(([weight]) => (draw -= weight) < 0)[1];
}

/** The clients find out what became of their calls, and the runtime gets time to try again. */
export const LAST_STEPS = [
  ({ callers }) => callers.inDoubt.forEach((call) => callers.send(call)),
  wait(5000),
  ({ viewers }) => viewers.catchUp(),
];
