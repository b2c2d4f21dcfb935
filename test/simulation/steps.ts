import { pick } from '../../api/engine/chance.ts';
import { anyOf } from './calls.ts';

/** Most of a node's timers are its polls. */
const timersAtOnce = ({ isCluster }) => (isCluster ? 300 : 12);
const DOWN_MS = [0, 2000, 3_600_000];

const SHIFTS_MS = [3000, 60_000, 3_600_000, -3000, -60_000, -3_600_000];

const callOf =
  (kind) =>
  ({ callers }) =>
    callers.run(kind);

const newTable =
  (kind) =>
  ({ world, callers, mostTables }) =>
    world.oracle.running.length < mostTables && callers.run(kind);

/** Each timer that rings is a step of its own. */
const wait =
  (...spans) =>
  async ({ world, endStep }) => {
    const end = world.time.uptime() + pick(world.dice, spans);
    for (let left = timersAtOnce(world); left > 0 && world.time.advance(end); left--)
      await endStep();
  };

const mostOf = (world, list) => list.filter(() => !world.oneIn(3));

function someWrites(world) {
  const writes = mostOf(world, world.gate.writes);
  // So that the node that comes second can win a race.
  return world.oneIn(2) ? writes.reverse() : writes;
}

const restart =
  (how) =>
  async ({ world, viewers }) => {
    const node = world.anyNode();
    await world.write(someWrites(world));
    world.log(`${node.name}: ${how} with ${world.gate.writes.length} commits under way`);
    await world[how](node);
    viewers.cutOff(node);
    if (world.nodes.length > 0) return;
    world.time.interrupt(pick(world.dice, DOWN_MS));
    await world.start();
  };

const interrupt = ({ world }) => world.interrupt(pick(world.dice, SHIFTS_MS));

const addNode = ({ world }) => world.nodes.length < world.installation.nodeCount && world.start();

/** Each kind of step, with its weight in the draw. */
const USUAL = [
  [70, callOf('move')],
  [8, callOf('mistake')],
  [8, newTable('create')],
  [1, newTable('quickPlay')],
  [2, newTable('rematch')],
  [8, callOf('join')],
  [2, callOf('addHouseBot')],
  [2, callOf('start')],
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
  [2, callOf('leave')],
  [3, wait(6000, 40_000, 100_000, 700_000)],
];

const TOURNAMENTS = [
  [24, ({ tournaments }) => tournaments.prepare()],
  [1, ({ tournaments, world }) => (world.oneIn(4) ? tournaments.end() : tournaments.withdraw())],
];

/** In a period without faults, commits and messages go through at once. In one with, only by these. */
const FAULTS = [
  [50, ({ world }) => world.commit(someWrites(world))],
  [15, ({ world }) => world.write(someWrites(world))],
  [10, failOne(false)],
  [10, failOne(true)],
  [2, restart('crash')],
  [1, restart('stop')],
  [4, interrupt],
  [2, breakOne],
];

const CLUSTER_FAULTS = [
  [25, ({ world }) => world.deliver(mostOf(world, world.messages))],
  [8, ({ world }) => world.lose(mostOf(world, world.messages))],
  [3, restart('crash')],
  [3, addNode],
];

async function breakOne({ world }) {
  const game = anyOf(world.dice, world.oracle.running);
  // No row is in the way of a move that goes to the journal.
  if (game && !world.installation.usesJournal) await world.breakGame(game);
}

function failOne(storesFirst) {
  return async ({ world }) => {
    const write = anyOf(world.dice, world.gate.writes);
    if (!write) return;
    if (storesFirst) await world.write([write]);
    world.fail(write, world.oneIn(3));
  };
}

export function anyStep({ world, hasFaults, isImpatient, hasTournaments }) {
  const steps = [
    ...USUAL,
    ...(isImpatient ? IMPATIENT : []),
    ...(hasTournaments ? TOURNAMENTS : []),
    ...(hasFaults ? FAULTS : []),
    ...(hasFaults && world.isCluster ? CLUSTER_FAULTS : []),
  ];
  let draw = world.dice.below(steps.reduce((sum, [weight]) => sum + weight, 0));
  return steps.find(([weight]) => (draw -= weight) < 0)[1];
}

/**
 * The clients find out what became of their calls, and the runtime gets time to try again. One last
 * fault is followed by silence, in which no later fault hides a clock that it should have renewed.
 */
export const LAST_STEPS = [
  ({ callers }) => callers.inDoubt.forEach((call) => callers.send(call)),
  wait(5000),
  // A running one has a timer each second, which would use up those of the last wait.
  ({ tournaments, world }) => tournaments.end(world.oracle.unfinishedTournaments),
  (run) => (run.world.isCluster ? restart('crash') : interrupt)(run),
  wait(700_000),
  ({ viewers }) => viewers.catchUp(),
];
