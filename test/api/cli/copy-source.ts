import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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
  const terms = { mode: 'TERRITORY', territory: { bots: 0 } };
  const round = await rig.put(opening(['ann', 'bob'], { terms }));
  await rig.put(
    after(round, [{ type: 'LandCounted', counts: [{ seat: 1, area: 9, share: 1 / 3 }] }]),
  );
  await rig.close();
  return file;
}
