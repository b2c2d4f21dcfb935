// What the queries cost that nodes repeat each second, with many games running and no move made.
import { catchUpOn } from '../../../db/postgres/cluster/catch-up.ts';
import { overdueOn } from '../../../db/postgres/cluster/overdue.ts';
import { openPostgres } from '../../../db/postgres/store.ts';
import { types } from '../../rig/games.ts';
import { ask, startPostgres } from '../../rig/servers.ts';
import { rounded } from '../figures.js';
import { cpuMicrosOf, sum } from './installation.js';

const GAMES = 50_000;
const FOLLOWED = 5000;
const REPEATS = 5;
const DEADLINE = 1e13;

/** Each has two guests, and waits for a move. */
const FILL = `
  insert into accounts select 'a' || n, '', 'GUEST', null, null, 0
    from generate_series(2, ${2 * GAMES + 1}) n;
  insert into game_status (id, mode, settings, host, is_private, code, seed, commitment, created_at,
    kept_seats, status, version, player_turn, details, deadline, last_change)
  select 'g' || n, 'BATTLESHIP', '{}', 'a' || 2 * n, false, n, repeat('0', 64), repeat('0', 64), 0,
    '[]', 'STARTED', 9, 1, '{}', ${DEADLINE}, 0 from generate_series(1, ${GAMES}) n;
  insert into players select 'g' || n / 2, 1 + n % 2, 'a' || n, '', null, '', 0, false, '{}'
    from generate_series(2, ${2 * GAMES + 1}) n;
  analyze`;

export async function polls({ runs }) {
  const server = await startPostgres();
  const store = await openPostgres(server.url, types);
  await ask(server.url, FILL);
  const [catchUp, overdue] = [catchUpOn, overdueOn].map((make) => make(store.postgres, types));
  const some = Array.from({ length: FOLLOWED }, (_, index) => 1 + (index * GAMES) / FOLLOWED);
  const marks = some.map((n) => ({ id: `g${n}`, version: 9, deadline: DEADLINE }));
  const accountIds = some.map((n) => `a${2 * n}`);
  const queries = {
    'Overdue clocks': () => overdue.clocks(Date.now(), DEADLINE),
    'Overdue house bots': () => overdue.houseBots(Date.now()),
    [`Changes to ${rounded(FOLLOWED)} games`]: () => Promise.all(marks.map(catchUp.changesSince)),
    [`\`myTurns\` of ${rounded(FOLLOWED)} accounts`]: () => catchUp.runningGamesOf(accountIds),
  };

  const used = async () => sum((await server.pids()).map(cpuMicrosOf));
  async function costOf(query) {
    const before = await used();
    for (let repeat = 0; repeat < REPEATS; repeat++) await query();
    return ((await used()) - before) / REPEATS / 1000;
  }
  const figures = Array.from({ length: runs }, () => ({}));
  for (const [name, query] of Object.entries(queries)) {
    await query();
    for (const run of figures) run[name] = await costOf(query);
  }
  await store.close();
  await server.remove();
  return { title: `${rounded(GAMES)} running games`, columns: { 'PostgreSQL’s CPU, ms': figures } };
}
