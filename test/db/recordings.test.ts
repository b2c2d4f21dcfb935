import { expect } from 'vitest';
import { CommitConflict } from '../../db/errors.ts';
import { ending, onBothDatabases, opening } from '../rig/stores.ts';

const round = () => opening(['ann'], { terms: { mode: 'TERRITORY', territory: { bots: 0 } } });

const partOf = (part, ticks, inputs) => ({ part, rules: 1, ticks, inputs });

onBothDatabases((it) => {
  it('gives a whole recording back, and none for a game without one', async ({ rig }) => {
    const { id } = (await rig.put(round())).config;
    expect([await rig.games.recording(id), await rig.games.recordingHead(id)]).toEqual([
      null,
      null,
    ]);

    const recording = { rules: 3, ticks: 9000, inputs: `1p.${'1U.1L.'.repeat(4500)}` };
    await rig.games.saveRecording(id, recording);
    expect(await rig.games.recording(id)).toEqual(recording);
    expect(await rig.games.recordingHead(id)).toEqual({ rules: 3, ticks: 9000 });
  });

  it('joins the parts, of which the last come with the end and outlast a late write', async ({
    rig,
  }) => {
    const game = await rig.put(round());
    const { id } = game.config;
    await rig.games.saveRecording(id, partOf(0, 0, '1p.'));
    await rig.games.saveRecording(id, partOf(0, 1, '1p.1U.'));
    expect(await rig.games.recording(id)).toEqual({ rules: 1, ticks: 1, inputs: '1p.1U.' });

    await rig.put({
      ...ending(game, 1),
      recording: [partOf(0, 3, '1p.1U...'), partOf(1, 4, '1L.')],
    });
    await rig.games.saveRecording(id, partOf(0, 2, '1p.1U..'));
    expect(await rig.games.recording(id)).toEqual({ rules: 1, ticks: 4, inputs: '1p.1U...1L.' });
  });

  it('stores no part of a commit that fails', async ({ rig }) => {
    const game = await rig.put(round());
    await rig.put(ending(game, null));
    const late = { ...ending(game, 1), recording: [partOf(0, 0, '1p.')] };
    await expect(rig.games.commit(late)).rejects.toThrow(CommitConflict);
    expect(await rig.games.recording(game.config.id)).toBeNull();
  });
});
