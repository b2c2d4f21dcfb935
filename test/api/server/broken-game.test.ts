import { expect } from 'vitest';
import { FLEET } from '../../rig/fleets.ts';
import { onBothInstallations } from '../../rig/installations.ts';
import { at, firingAcross, gather, outcomeOf } from '../../rig/nodes.ts';
import { GAME_UPDATED, guest } from '../../rig/operations.ts';

const strayRow = ({ id, version }) =>
  `insert into events (game, version, at, type, data) values ('${id}', ${version + 1}, 0, 'Stray', '{}')`;

const ABANDONED = { reason: 'ABANDONED', winner: null };

onBothInstallations((it) => {
  it("a row in the way of a house bot's move stops that game, and no other's clock", async ({
    install,
  }) => {
    const { nodes, sql } = await install({ botDelay: 500 });
    const eve = await guest(nodes[0].url, 'Eve');
    const terms = { mode: 'LUDO', ludo: { seats: 2 }, seat: 2, houseBots: ['EASY'] };
    const { game } = await eve.createGame(terms);
    await sql(strayRow(game));
    const updates = gather(
      at(nodes[1], eve).watch(GAME_UPDATED, { gameId: game.id, afterVersion: game.version }),
    );
    await updates.ended;
    expect(updates.flatMap(({ events }) => events)).toMatchObject([{ result: ABANDONED }]);
    expect(nodes[0].logged.join()).toContain(game.id);

    const other = await firingAcross(nodes, { turnSeconds: 1 });
    const others = gather(other.second.watch(GAME_UPDATED, { gameId: other.gameId }));
    await others.ended;
    expect(others.at(-1).game.result.reason).toBe('TIMED_OUT');
    expect((await fetch(`${nodes[0].url}/readyz`)).status).toBe(200);
  });

  it("a row in the way of a player's move is INTERNAL, and stops that game", async ({
    install,
  }) => {
    const { nodes, sql } = await install();
    const [ann, bob] = [await guest(nodes[0].url, 'Ann'), await guest(nodes[1].url, 'Bob')];
    const { id: gameId } = (await ann.createGame({ mode: 'BATTLESHIP' })).game;
    await sql(strayRow((await bob.joinGame({ gameId })).game));
    expect(await outcomeOf(ann.placeShips({ gameId, ships: FLEET }))).toBe('INTERNAL');
    await expect.poll(async () => (await bob.game(gameId)).result).toEqual(ABANDONED);
  });
});
