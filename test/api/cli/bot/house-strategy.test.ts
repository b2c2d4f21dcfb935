import { describe, expect, it } from 'vitest';
import { RemoteArena } from '../../../../api/games/territory/remote-arena.ts';
import { frameOf } from '../../../../api/games/territory/rules/frame.ts';
import { realTime } from '../../../../api/games/territory/rules/world.ts';
import { actionOf } from '../../../../api/schema/moves.ts';
import { bot, says } from '../../../rig/commands.ts';
import { diceOf } from '../../../rig/fleets.ts';
import { bots, types } from '../../../rig/games.ts';
import { botAccount, guest } from '../../../rig/operations.ts';
import { botRound } from '../../../rig/rounds.ts';
import { schema } from '../../../rig/schema.ts';
import { serve } from '../../../rig/server.ts';

const gameOf = ({ output }) => /games\/(\w+)/.exec(output.stdout)[1];

describe('decides from the public API as the house does from its own view', () => {
  it.each(['BATTLESHIP', 'ZEESLAG', 'ARSENAL', 'LUDO'])('in %s', async (mode) => {
    const { url, services } = await serve();
    const player = await botAccount(url, 'Kraken');
    const ludo = mode === 'LUDO' ? { seats: 2 } : null;
    const { id } = (await player.createGame({ mode, ludo, houseBots: ['EASY'] })).game;
    const turns = await services.runtime.turns.watch(player.id);
    const act = (view, version) => bots[mode].act(view, 'HARD', diceOf(version));
    for (let moves = 0; moves < 12; moves++) {
      let { game } = (await turns.next()).value;
      for (let action; !action || action.type === 'setFlag';) {
        const turn = await player.ask(`{ game(id: "${id}") { view } }`);
        const choice = types.get(mode).remote.choose(turn, 'HARD', diceOf(game.version));
        action = act(game.state, game.version);
        expect(action).toMatchObject({ type: choice.move, ...choice.input });
        const read = actionOf(schema, types.get(mode), choice.move, choice.input);
        ({ game } = await services.runtime.play.move(player.id, { gameId: id }, read));
      }
      if (game.result) return;
    }
  });

  it('in Territory', () => {
    const mirror = new RemoteArena(40);
    const known = ({ arena: { tick, land, trails }, me }) => [
      [tick, land.join(''), trails.join('')],
      [me.x, me.y, me.direction, me.area, me.trail.toSorted(), Math.max(tick, me.boostUntil)],
    ];
    const terms = { size: 40, roundSeconds: 40, powerUps: true };
    for (const { before, world } of botRound(1, ['MEDIUM', 'EASY', 'HARD'], terms)) {
      const frame = frameOf(world.arena, world.arena.tick % 50 === 1 ? null : before.arena);
      const [seen, truth] = [mirror.add(frame, 1), realTime.view(world, 1)];
      expect(seen && known(seen)).toEqual(truth && known(truth));
    }
  });
});

it('leaves the table where it waits when it is interrupted', async () => {
  const { url } = await serve();
  const running = bot(url, '--mode zeeslag --level easy');
  await says(running, 'Waiting for players');
  expect((await running.stop('SIGINT')).code).toBe(130);
  expect((await (await guest(url, 'Ann')).game(gameOf(running))).status).toBe('ABORTED');
});
