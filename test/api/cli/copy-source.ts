import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { openSqlite } from '../../../db/sqlite/store.ts';
import { diceOf } from '../../rig/fleets.ts';
import { types } from '../../rig/games.ts';
import { scratchDatabase } from '../../rig/scratch.ts';
import { wardroom } from '../../rig/server.ts';
import { after, anyMove, ending, opening, requestOf, storeRig } from '../../rig/stores.ts';

export const copying = (from, to) => wardroom(['copy', '--from', from, '--to', to]);

export function hashesBeside(file) {
  const hash = (name) => createHash('sha256').update(readFileSync(join(dirname(file), name)));
  return readdirSync(dirname(file)).map((name) => `${name} ${hash(name).digest('hex')}`);
}

/** A file with rows in every table. */
export async function installation() {
  const file = scratchDatabase();
  const rig = await storeRig(openSqlite(file, types));
  await rig.add('a bot', { kind: 'BOT', ownerId: 'eve', username: `Zoë '"\\ 😀` });
  const dice = diceOf('00'.repeat(32));
  for (const mode of ['BATTLESHIP', 'ZEESLAG', 'ARSENAL', 'LUDO']) {
    const terms = { mode, ...(mode === 'LUDO' && { ludo: { seats: 2 } }) };
    let game = await rig.put(opening(['ann', 'a bot'], { terms, isPrivate: mode === 'LUDO' }));
    for (let step = 0; step < 12; step++) {
      game = await rig.put(anyMove(game, dice, requestOf('ann', `${mode}\0\x01${step}`)));
    }
  }
  await rig.put(ending(await rig.put(opening(['ann', 'bob'])), 1));
  const terms = { mode: 'TERRITORY' };
  const round = await rig.put(opening(['ann', 'bob'], { terms }));
  await rig.put(
    after(round, [{ type: 'LandCounted', counts: [{ seat: 1, area: 9, share: 1 / 3 }] }]),
  );
  await rig.games.saveRecording(round.config.id, { rules: 1, ticks: 1, inputs: '1p2p.1U.' });
  await rig.accounts.block('ann', 'bob', 1);
  await rig.close();
  const sqlite = new Database(file);
  sqlite.exec(`insert into reset_codes values ('ann', 'hash', 1);
    insert into invitations values ('eve', '${round.config.id}');
    insert into tournaments values ('cup', 'The Cup', 'LUDO', '{"seats":2}', 'SWISS', 2, 3, 'eve', 1,
      'AAAABBBB', 1, 2, null, 'request', 'print', 'RUNNING', 1, 2, 1, 4);
    insert into entrants values ('cup', 2, 'ann', 1, 1, 'IN', 3, 1), ('cup', 3, 'bob', 2, 1, 'IN', null, 0);
    insert into pairings values ('cup', 4, 1, 0, 'ann', '${round.config.id}', 'bob', 0);
    insert into results values ('cup', 4, 1, 0, 'bob', null, 0, 'ann', 'SECOND_FORFEITED', 5);
    update game_status set tournament = 'cup', tournament_round = 1 where id = '${round.config.id}'`);
  sqlite.close();
  return file;
}
