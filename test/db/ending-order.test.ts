import { expect } from 'vitest';
import { ending, NOW, onBothDatabases, opening } from '../rig/stores.ts';

/** Opens a game and ends it `at` this many milliseconds. */
async function finished({ put }, at, seated, config = {}, winner = 1) {
  const game = await put(opening(seated, { tournamentId: null, ...config }));
  return (await put(ending({ ...game, lastChange: NOW + at - 1 }, winner))).config.id;
}

async function inPagesOfTwo({ games }, listing) {
  const ids = [];
  for (let before = null; ;) {
    const page = await games.list({ ...listing, byEnding: { before }, limit: 2 });
    if (page.length === 0) return ids;
    ids.push(...page.map(({ config }) => config.id));
    before = { endedAt: page.at(-1).lastChange, id: ids.at(-1) };
  }
}

onBothDatabases((it) => {
  it('lists finished games by their ending, each once, also at equal times', async ({ rig }) => {
    const long = await finished(rig, 90, ['ann', 'bob'], { tournamentId: 'cup' });
    const level = [];
    for (let n = 0; n < 3; n++) level.unshift(await finished(rig, 50, ['bob', 'ann']));
    const hidden = await finished(rig, 70, ['ann', 'cy'], { isPrivate: true, tournamentId: 'cup' });
    const hosted = await finished(rig, 20, ['bob', 'cy'], { hostId: 'ann' });
    const ludo = await finished(rig, 60, ['bob', 'cy'], { terms: { mode: 'LUDO' } });
    await finished(rig, 80, ['ann', 'bob'], {}, null);
    await rig.put(opening(['ann', 'bob']));

    const listed = (listing) => inPagesOfTwo(rig, listing);
    const ofAnn = (viewerId) => listed({ of: { accountId: 'ann', viewerId } });
    expect(await listed({})).toEqual([long, ludo, ...level, hosted]);
    expect(await listed({ mode: 'LUDO' })).toEqual([ludo]);
    expect(await listed({ status: 'STARTED' })).toEqual([]);
    expect(await listed({ status: 'ABORTED' })).toEqual([]);
    expect(await listed({ tournamentId: 'cup' })).toEqual([long, hidden]);
    expect(await ofAnn(null)).toEqual([long, ...level, hosted]);
    expect(await ofAnn('cy')).toEqual([long, hidden, ...level, hosted]);
  });
});
