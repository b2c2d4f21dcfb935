import { expect } from 'vitest';
import { FLEET_CELLS, WATER } from '../../rig/fleets.ts';
import { onBothForms } from '../../rig/runtime.ts';

const mode = 'BATTLESHIP';
const gameCount = (rig) => rig.selectValue('select cast(count(*) as int) from game_status');

onBothForms(({ it, runtimeRig }) => {
  it("gives a retry the first call's events with the game as it is now, also after a restart", async () => {
    const rig = await runtimeRig();
    const { gameId, first, second } = await rig.firing();
    const shoot = () => rig.fire(first, gameId, 'A1', { requestId: 'shot', expectedVersion: 5 });
    const { events } = await shoot();
    await rig.fire(second, gameId, 'J1');
    expect(await shoot()).toMatchObject({ events, game: { version: 7 } });
    await rig.restart();
    expect(await shoot()).toMatchObject({ events, game: { version: 7 } });
  });

  it('answers a retry of the winning shot', async () => {
    const rig = await runtimeRig();
    const { gameId, first, second } = await rig.firing();
    for (const [index, cell] of FLEET_CELLS.slice(1).entries()) {
      await rig.fire(first, gameId, cell);
      await rig.fire(second, gameId, WATER[index]);
    }
    const won = await rig.fire(first, gameId, 'A1', { requestId: 'last' });
    expect(won.events.map(({ fact }) => fact.type)).toEqual(['ShotFired', 'GameEnded']);
    expect(await rig.fire(first, gameId, 'A1', { requestId: 'last' })).toEqual(won);
  });

  it('acts once where the rules would allow the action twice', async () => {
    const rig = await runtimeRig();
    const gameId = await rig.started();
    const draft = () => rig.place(rig.ann, gameId, { random: true, ready: false, requestId: 'd' });
    const once = await draft();
    expect(await draft()).toEqual(once);
  });

  it.each([
    ['createGame', (rig) => rig.lobby.create(rig.ann, { mode, requestId: 'r' })],
    [
      'createGame, with no events',
      (rig) => rig.lobby.create(rig.ann, { mode, watchOnly: true, requestId: 'r' }),
    ],
    ['quickPlay', (rig) => rig.lobby.quickPlay(rig.ann, { mode, requestId: 'r' })],
  ])('opens one table for ten calls at once of %s', async (_, call) => {
    const rig = await runtimeRig();
    const answers = await Promise.all(Array.from({ length: 10 }, () => call(rig)));
    expect(answers).toEqual(Array(10).fill(answers[0]));
    expect(await gameCount(rig)).toBe(1);
  });

  it('refuses the id with another target, game or action, and changes nothing', async () => {
    const rig = await runtimeRig();
    const { gameId, first, second } = await rig.firing();
    const other = await rig.started();
    const requestId = 'used';
    await rig.fire(first, gameId, 'A1', { requestId });
    await rig.fire(second, gameId, 'A1');
    for (const call of [
      () => rig.fire(first, gameId, 'A2', { requestId }),
      () => rig.fire(first, other, 'A1', { requestId }),
      () => rig.play.leave(first.id, { gameId, requestId }),
      () => rig.lobby.create(first, { mode, requestId }),
    ]) {
      await expect(call()).rejects.toMatchObject({ code: 'REQUEST_ID_REUSED' });
    }
    expect([(await rig.see(gameId)).version, await gameCount(rig)]).toEqual([7, 2]);
  });

  it('lets one of two games have an id that both get at once', async () => {
    const rig = await runtimeRig();
    const games = [await rig.started(), await rig.started()];
    const calls = games.map((gameId) => rig.play.leave(rig.ann.id, { gameId, requestId: 'r' }));
    const outcomes = (await Promise.allSettled(calls)).map((each) => each.reason?.code ?? 'done');
    expect(outcomes.sort()).toEqual(['REQUEST_ID_REUSED', 'done']);
  });

  it('takes input as the same whatever its order, and whether a null is sent or left out', async () => {
    const rig = await runtimeRig();
    const once = await rig.lobby.create(rig.ann, { mode, requestId: 'r' });
    expect(await rig.lobby.create(rig.ann, { requestId: 'r', seat: null, mode })).toEqual(once);
  });

  it("keeps each account's ids apart", async () => {
    const rig = await runtimeRig();
    const { gameId, first, second } = await rig.firing();
    await rig.fire(first, gameId, 'A1', { requestId: '1' });
    const { events } = await rig.fire(second, gameId, 'A1', { requestId: '1' });
    expect(events).toMatchObject([{ version: 7 }]);
  });

  it('does not use up the id of a refused call', async () => {
    const rig = await runtimeRig();
    const { gameId, first, second } = await rig.firing();
    const shoot = () => rig.fire(second, gameId, 'A1', { requestId: 'early' });
    await expect(shoot()).rejects.toMatchObject({ code: 'NOT_YOUR_TURN' });
    await rig.fire(first, gameId, 'A1');
    expect((await shoot()).game.version).toBe(7);
  });

  it('tells someone who retries leaving a private table nothing of what happened since', async () => {
    const rig = await runtimeRig();
    const { id: gameId, code } = await rig.create(rig.ann, { isPrivate: true, watchOnly: true });
    await rig.lobby.join(rig.eve, { code });
    const leave = () => rig.play.leave(rig.eve.id, { gameId, requestId: 'out' });
    const left = await leave();
    await rig.lobby.join(rig.bob, { code });
    expect(await leave()).toEqual(left);
  });
});
