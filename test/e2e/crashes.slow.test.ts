import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkPart, Crowd } from '../rig/crowd.ts';
import { diceOf } from '../rig/fleets.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import { wardroom } from '../rig/server.ts';

const ROUNDS = Number(process.env.WARDROOM_TEST_CRASHES ?? 4);
const { seed } = fc.readConfigureGlobal();

/** Each start takes a new port, since another process may have taken the last one meanwhile. */
function restartableServer(database) {
  const flags = ['--port', '0', '--database', database, '--bot-delay', '0', '--no-rate-limits'];
  const start = () => wardroom(['serve', ...flags]);
  let running = start();
  let address = running.url();
  let startUpMs = 0;

  async function killAndStart() {
    const { code, stderr } = await running.stop('SIGKILL');
    expect(code, stderr).toBeNull();
    running = start();
  }

  async function comeBack(shareOfStartUp) {
    await killAndStart();
    if (shareOfStartUp !== null) {
      await setTimeout(shareOfStartUp * startUpMs);
      await killAndStart();
    }
    const startedAt = performance.now();
    const url = await running.url();
    startUpMs = performance.now() - startedAt;
    return url;
  }

  return {
    locate: () => address,
    /** Given a share of the time that starting takes, it kills the next process there too. */
    crash: (shareOfStartUp) => (address = comeBack(shareOfStartUp)),
  };
}

function checkFile(database, games) {
  const sqlite = new Database(database, { readonly: true });
  const value = (sql) => sqlite.prepare(sql).pluck().get();
  const found = {
    integrity: value('pragma integrity_check'),
    games: value('select count(*) from game_status'),
    ratedSeats: value(
      `select sum(games) from ratings join accounts on id = account where kind = 'BOT'`,
    ),
  };
  sqlite.close();
  const ratedSeats = games.flatMap(({ parts }) => parts).length;
  expect(found).toEqual({ integrity: 'ok', games: games.length, ratedSeats });
}

function countsOf(games) {
  const parts = games.flatMap((game) => game.parts);
  const answers = parts.flatMap((part) => part.answers);
  const resent = answers.filter(({ sentAt }) => sentAt.length > 1);
  const wasStored = ({ events, sentAt }) => Date.parse(events[0]?.at) < sentAt.at(-1);
  const byMode = {};
  for (const { mode } of games) byMode[mode] = (byMode[mode] ?? 0) + 1;
  return {
    games: byMode,
    acknowledged: answers.length,
    cutOff: resent.length,
    cutOffButStored: resent.filter(wasStored).length,
    repeated: parts.flatMap((part) => part.repeats).length,
  };
}

it(
  `after ${ROUNDS} rounds of kills at random moments, every acknowledged action is there once, and every game ends`,
  { timeout: (ROUNDS + 4) * 60_000 },
  async () => {
    const database = scratchDatabase();
    const server = restartableServer(database);
    const crowd = new Crowd(server.locate, seed);
    const dice = diceOf(seed);
    await crowd.answered(30);
    for (let round = 0; round < ROUNDS; round++) {
      await crowd.answered(dice.below(200));
      await setTimeout(dice.below(10));
      // The database is opened and recovered at the end of a start.
      await server.crash(round % 4 === 3 ? 0.8 + dice.below(20) / 100 : null);
    }
    await crowd.finish();

    for (const { parts } of crowd.games) await Promise.all(parts.map(checkPart));
    checkFile(database, crowd.games);
    const counts = countsOf(crowd.games);
    expect(Object.keys(counts.games)).toHaveLength(4);
    expect(Math.min(counts.cutOff, counts.repeated)).toBeGreaterThan(0);
    if (process.env.WARDROOM_TEST_CRASHES) console.log({ rounds: ROUNDS, seed, ...counts });
  },
);
