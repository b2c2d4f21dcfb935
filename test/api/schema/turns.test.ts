import { describe, expect, it } from 'vitest';
import { play } from '../../rig/any-game.ts';
import { socketClient } from '../../rig/clients.ts';
import { FLEET } from '../../rig/fleets.ts';
import { firingGame, guest, startedGame } from '../../rig/operations.ts';
import { gamesWith, SEALED_BIDS } from '../../rig/plugin-games.ts';
import { StillTime } from '../../rig/runtime.ts';
import { serve } from '../../rig/server.ts';
import { ARSENAL_FLEET } from '../../rig/variants.ts';

const outcomeOf = (call) =>
  call.then(
    () => 'done',
    ({ code }) => code,
  );

async function arsenalGame(url) {
  const { ann, bob, gameId } = await startedGame(url, socketClient, { mode: 'ARSENAL' });
  await ann.placeShips({ gameId, ships: ARSENAL_FLEET });
  const { game } = await bob.placeShips({ gameId, ships: ARSENAL_FLEET });
  const [first, second] = game.playerTurn.seat === 1 ? [ann, bob] : [bob, ann];
  return { first, second, gameId, turn: game.turn };
}

describe('expectedTurn', () => {
  it("drops a shot that was meant for a second chance, when it is the player's turn again", async () => {
    const time = new StillTime();
    const { url, services } = await serve({}, { time });
    time.settle = () => services.runtime.idle();
    const { first, second, gameId } = await arsenalGame(url);
    const { turn } = (await first.fire({ gameId, target: 'J1' })).game;
    await time.pass(5000);
    const { game } = await second.fire({ gameId, target: 'E1' });
    expect((await first.game(gameId)).state.legalTargets).toContain('J2');

    const late = first.fire({ gameId, target: 'J2', expectedTurn: turn });
    await expect(late).rejects.toMatchObject({ code: 'STALE_VERSION', version: game.version });
    expect((await first.game(gameId)).version).toBe(game.version);
  });

  it('outlasts flags and offers of level 2', async () => {
    const { first, second, gameId, turn } = await arsenalGame((await serve()).url);
    await second.setFlag({ gameId, ship: 1, color: 'red' });
    await second.resetGame({ gameId });
    await second.cancelReset({ gameId });
    expect(await outcomeOf(first.fire({ gameId, target: 'J1', expectedTurn: turn }))).toBe('done');
  });

  it("outlasts the other's fleet", async () => {
    const { ann, bob, gameId } = await startedGame((await serve()).url);
    const { turn: expectedTurn } = await ann.game(gameId);
    await bob.placeShips({ gameId, ships: FLEET, expectedTurn });
    const { game } = await ann.placeShips({ gameId, ships: FLEET, expectedTurn });
    expect([game.state.phase, game.turn]).toEqual(['FIRING', game.version]);
  });

  it('outlasts the moves of others in a simultaneous turn, and ends with the last', async () => {
    const { url } = await serve({ games: gamesWith([SEALED_BIDS]) });
    const terms = { mode: 'SEALED_BIDS', seats: 2 };
    const { ann, bob, gameId } = await startedGame(url, socketClient, terms);
    const { turn: expectedTurn } = await ann.game(gameId);
    const outcomes = [];
    for (const each of [ann, bob, ann]) {
      outcomes.push(await outcomeOf(play(each, gameId, { move: 'fold' }, { expectedTurn })));
    }
    expect(outcomes).toEqual(['done', 'done', 'STALE_VERSION']);
  });

  it('does not turn a retry into a refusal', async () => {
    const { first, gameId } = await firingGame((await serve()).url);
    const { turn: expectedTurn } = await first.game(gameId);
    const shoot = () => first.fire({ gameId, target: 'A1', expectedTurn, requestId: 'r' });
    expect((await shoot()).shot).toEqual((await shoot()).shot);
  });
});

it('gives no turn before the start or after the end', async () => {
  const { url } = await serve();
  const [ann, bob] = [await guest(url, 'Ann'), await guest(url, 'Bob')];
  const { id: gameId, turn } = (await ann.createGame({ mode: 'BATTLESHIP' })).game;
  const started = (await bob.joinGame({ gameId })).game;
  const ended = (await bob.leaveGame({ gameId })).game;
  expect([turn, started.turn, ended.turn]).toEqual([null, started.version, null]);
});
