import { describe, onTestFinished } from 'vitest';
import { orThrow } from '../../api/engine/refusal.ts';
import * as decide from '../../api/engine/table/decide.ts';
import { record } from '../../api/engine/table/evolve.ts';
import { ended } from '../../api/engine/table/facts.ts';
import { moveContext, openTable, rulesOf } from '../../api/engine/table/game.ts';
import { sitDown } from '../../api/engine/table/seats.ts';
import { chanceFrom } from '../../api/runtime/chance.ts';
import { openPostgres } from '../../db/postgres/store.ts';
import { openSqlite } from '../../db/sqlite/store.ts';
import { seedOf } from './fleets.ts';
import { settingsFor, types } from './games.ts';
import { randomAction } from './random-play.ts';
import { scratchDatabase } from './scratch.ts';
import { it } from './with-servers.ts';

export const NOW = Date.UTC(2030, 0, 1);

let count = 0;

export const tokenOf = (accountId, hash = `token ${++count}`, lastUsed = NOW) => ({
  hash,
  accountId,
  createdAt: NOW,
  lastUsed,
});

export const accountOf = (id, fields = {}) => ({
  id,
  username: id,
  kind: 'REGISTERED',
  nameKey: id,
  passwordHash: 'hash',
  ownerId: null,
  createdAt: NOW,
  ...fields,
});

export const requestOf = (accountId, requestId) => ({ accountId, requestId, fingerprint: 'print' });

export const participantOf = (id) => ({ accountId: id, username: id, botLevel: null, ownerId: id });

export const keptFor = (ids) => ids.map((accountId, index) => ({ seat: index + 1, accountId }));

export const after = (before, facts, request = null, actor = null) => ({
  before,
  ...record(before, orThrow(facts), before.lastChange + 1, actor),
  request,
});

/** The commit that opens a table with these accounts seated. The first is its host. */
export function opening(seated, { terms = { mode: 'BATTLESHIP' }, request, ...config } = {}) {
  const number = `${++count}`.padStart(6, '0');
  const table = openTable(types.get(terms.mode), {
    id: `game${number}`,
    mode: terms.mode,
    settings: orThrow(settingsFor(terms, { wins: 0, isProgram: true })),
    hostId: seated[0],
    isPrivate: false,
    code: number,
    seed: seedOf(number),
    commitment: 'commitment',
    createdAt: NOW,
    rematchOf: null,
    tournamentId: null,
    tournamentRound: null,
    keptSeats: [],
    ...config,
  });
  const seats = seated.map((id) => ({ participant: participantOf(id) }));
  return { ...after(table, sitDown(table, seats), request), before: null };
}

export const ending = (game, winner, request) =>
  after(game, [ended(winner ? 'PLAYED_OUT' : 'ABANDONED', winner)], request);

const momentOf = (game) => moveContext(game, game.lastChange + 1, chanceFrom(game.config.seed));

export const leaving = (game, accountId, request) =>
  after(game, decide.leave(game, accountId, momentOf(game)), request);

export function anyMove(game, dice, request) {
  const rules = rulesOf(game);
  const { seat } = game.players.find((each) => rules.expects(game.position, each.seat));
  const action = randomAction(rules.view(game.position, seat), dice);
  return after(game, decide.play(game, seat, action, momentOf(game)), request, seat);
}

export async function closedLater(opened) {
  const store = await opened;
  onTestFinished(() => store.close());
  return store;
}

/** A store with four accounts, and `put`, which commits and gives the game. */
export async function storeRig(opened) {
  const store = await closedLater(opened);
  const add = (id, fields) => store.accounts.add(accountOf(id, fields), tokenOf(id, id), null);
  for (const id of ['ann', 'bob', 'cy', 'eve']) await add(id);
  async function put(commit) {
    if (!(await store.games.commit(commit))) throw new Error('The commit was taken for a retry.');
    return commit.game;
  }
  return { ...store, add, put };
}

/** A locale in which text does not sort by its bytes. */
const ENGLISH = `locale_provider icu icu_locale 'en'`;

/** Runs a suite on each database. It is given an `it` whose tests are given a `rig`. */
export function onBothDatabases(suite) {
  const rigs = {
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from the pattern.
    SQLite: async ({}, use) =>
      use(await storeRig(openSqlite(scratchDatabase(), types, { hasWriterThread: true }))),
    PostgreSQL: async ({ emptyDatabase }, use) =>
      use(await storeRig(openPostgres(await emptyDatabase(ENGLISH), types))),
  };
  for (const [name, rig] of Object.entries(rigs)) describe(name, () => suite(it.extend({ rig })));
}
