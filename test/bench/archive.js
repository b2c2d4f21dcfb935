// Databases with many finished games. Playing them all would take an hour, so ten accounts play a
// sample through the API, and its rows are copied under new ids.
import { copyFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { connect, many } from './client.js';
import { playDuel } from './duel.js';
import { WARDROOM } from './names.js';
import { launch } from './servers.js';
import { tableOf } from './table.js';

const ACCOUNTS = 10;
const SAMPLE_GAMES = 100;

const REGISTER = 'mutation ($input: CredentialsInput!) { register(input: $input) { token } }';

/** Each account plays 20 rated games, of the shortest kind. Returns one account's token. */
export async function playSample(database) {
  const server = await launch(WARDROOM, { database });
  const anonymous = await connect(server.url);
  const tokens = await many(ACCOUNTS, async (index) => {
    const input = { username: `Member ${index}`, password: 'only for the benchmark' };
    return (await anonymous.ask(REGISTER, { input })).register.token;
  });
  const clients = await many(ACCOUNTS, (index) => connect(server.url, tokens[index]));
  await many(SAMPLE_GAMES, (game) => {
    const players = [game, game + 1].map((index) => clients[index % ACCOUNTS]);
    return playDuel(tableOf(players), { misses: 0 });
  });
  for (const client of [anonymous, ...clients]) client.close();
  await server.stop();
  return tokens[0];
}

/** What a copy has for an id. Games are older than any new one, and accounts are spread evenly. */
const NEW_IDS = {
  'select id from sample.game_status': (column) =>
    `printf('00%05d', :copy) || substr(${column}, 8)`,
  "select id from sample.accounts where kind = 'REGISTERED'": (column) =>
    `printf('%08x', :copy * 0xffffffff / :copies) || substr(${column}, 9)`,
};

const NEW_VALUES = {
  name_key: "name_key || ' ' || :copy",
  token: 'lower(hex(randomblob(32)))',
  code: 'hex(randomblob(3))',
};

/** Ids are found by their values, so that a new table or column is copied too. */
function copierOf(db, table) {
  let ofSample;
  const values = db.pragma(`sample.table_info(${table})`).map(({ name }) => {
    const column = `"${name}"`;
    for (const [ids, newId] of Object.entries(NEW_IDS)) {
      const holdsId = `${column} in (${ids})`;
      if (!db.prepare(`select 1 from sample.${table} where ${holdsId}`).get()) continue;
      ofSample ??= holdsId;
      return newId(column);
    }
    return NEW_VALUES[name] ?? column;
  });
  if (!ofSample) return [];
  return db.prepare(
    `insert into main.${table} select ${values} from sample.${table} where ${ofSample}`,
  );
}

export function fillArchive(database, sample, games) {
  copyFileSync(sample, database);
  const db = new Database(database);
  db.pragma('journal_mode = delete');
  db.pragma('foreign_keys = off');
  db.prepare('attach ? as sample').run(sample);
  const tables = db.prepare("select name from sample.sqlite_schema where type = 'table'").pluck();
  const copiers = tables.all().flatMap((table) => copierOf(db, table));
  const copies = games / SAMPLE_GAMES;
  db.transaction(() => {
    for (const copier of copiers) {
      for (let copy = 1; copy < copies; copy++) {
        copier.run({ copy: BigInt(copy), copies: BigInt(copies) });
      }
    }
  })();
  const ended = db.prepare("select count(*) from main.game_status where status = 'ENDED'");
  const count = ended.pluck().get();
  db.pragma('main.journal_mode = wal');
  db.close();
  if (count !== games) throw new Error(`The database has ${count} finished games, not ${games}.`);
}
