import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkPart, Crowd, PLUGIN_TABLES } from '../rig/crowd.ts';
import { diceOf } from '../rig/fleets.ts';
import { League } from '../rig/league.ts';
import { SEALED_BIDS } from '../rig/plugin-games.ts';
import { scratchDatabase } from '../rig/scratch.ts';
import { wardroom } from '../rig/server.ts';

const ROUNDS = Number(process.env.WARDROOM_TEST_CRASHES ?? 4);
const { seed } = fc.readConfigureGlobal();

/** It only reads, so the log is left for the next server to recover. */
function unfoldedMovesIn(database) {
  const sqlite = new Database(database, { readonly: true });
  const query = `select count(*) from journal, json_each(entries) entry
    join game_status on game_status.id = entry.value ->> 'gameId'
    where version <= entry.value ->> 'afterVersion'`;
  const count = sqlite.prepare(query).pluck().get();
  sqlite.close();
  return count;
}

/** Each start takes a new port, since another process may have taken the last one meanwhile. */
function restartableServer(database) {
  const flags = ['--port', '0', '--database', database, '--bot-delay', '0', '--no-rate-limits'];
  const start = () => wardroom(['serve', '--game', SEALED_BIDS, ...flags]);
  let running = start();
  let address = running.url();
  let startUpMs = 0;
  let unfolded = 0;

  async function killAndStart() {
    const { code, stderr } = await running.stop('SIGKILL');
    expect(code, stderr).toBeNull();
    unfolded += unfoldedMovesIn(database);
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
    /** The moves that kills have caught between the journal and its fold. */
    unfolded: () => unfolded,
    /** Given a share of the time that starting takes, it kills the next process there too. */
    crash: (shareOfStartUp) => (address = comeBack(shareOfStartUp)),
  };
}

function checkFile(database, games, league) {
  const sqlite = new Database(database, { readonly: true });
  const value = (sql) => sqlite.prepare(sql).pluck().get();
  const found = {
    integrity: value('pragma integrity_check'),
    games: value('select count(*) from game_status'),
    tournaments: value('select count(*) from tournaments'),
    ratedSeats: value(
      `select sum(games) from ratings join accounts on id = account where kind = 'BOT'`,
    ),
  };
  sqlite.close();
  expect(found).toEqual({
    integrity: 'ok',
    games: games.length + league.games.length,
    tournaments: league.tournaments,
    ratedSeats: games.flatMap(({ parts }) => parts).length + league.ratedSeats,
  });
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
  `after ${ROUNDS} rounds of kills at random moments, every acknowledged action is there once, and every game and tournament ends`,
  { timeout: (ROUNDS + 4) * 60_000 },
  async () => {
    const database = scratchDatabase();
    const server = restartableServer(database);
    const crowd = new Crowd(server.locate, seed, PLUGIN_TABLES);
    const dice = diceOf(seed);
    const league = new League(server.locate);
    // The first kill then aborts a round, which its tournament must play again.
    await league.isPlaying('TERRITORY');
    await crowd.answered(30);
    for (let round = 0; round < ROUNDS; round++) {
      await crowd.answered(dice.below(200));
      await setTimeout(dice.below(10));
      // The database is opened and recovered at the end of a start.
      await server.crash(round % 4 === 3 ? 0.8 + dice.below(20) / 100 : null);
    }
    const [held] = await Promise.all([league.finish(), crowd.finish()]);

    for (const { parts } of crowd.games) await Promise.all(parts.map(checkPart));
    checkFile(database, crowd.games, held);
    const counts = {
      ...countsOf(crowd.games),
      tournaments: held.tournaments,
      tournamentGames: held.games.length,
      playedAgain: held.playedAgain,
      unfolded: server.unfolded(),
    };
    expect(Object.keys(counts.games)).toHaveLength(5);
    for (const met of ['cutOff', 'repeated', 'playedAgain', 'unfolded'])
      expect(counts[met], met).toBeGreaterThan(0);
    if (process.env.WARDROOM_TEST_CRASHES) console.log({ rounds: ROUNDS, seed, ...counts });
  },
);
