import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { pick } from '../../../api/engine/chance.ts';
import { LIGHT_POINTS } from '../../../api/server/limits/low-priority-queue.ts';
import { look, PLAY, play, POSITION } from '../../rig/any-game.ts';
import { socketClient } from '../../rig/clients.ts';
import { anySeed, diceOf, WATER } from '../../rig/fleets.ts';
import { types } from '../../rig/games.ts';
import { onBothInstallations } from '../../rig/installations.ts';
import { at, outcomeOf } from '../../rig/nodes.ts';
import { firingGame, guest, startedGame } from '../../rig/operations.ts';
import { anyTerms } from '../../rig/random-play.ts';
import { serve } from '../../rig/server.ts';

const TURNS = `subscription { myTurns { game { ${POSITION} } } }`;

const fire = (input) => ({ move: 'fire', input });
const steer = (direction) => ({ move: 'steer', input: { direction } });
const refusalOf = (call) => call.catch(({ code, message }) => `${code}: ${message}`);

it.each(Object.keys(anyTerms))('a bot that knows no game plays %s to its end', async (mode) => {
  const { url } = await serve();
  const ann = await guest(url, 'Ann');
  const ended = `subscription ($gameId: ID!) { gameUpdated(gameId: $gameId) { game { result { reason } } } }`;
  await fc.assert(
    fc.asyncProperty(anySeed, anyTerms[mode], async (seed, { seats, ...terms }) => {
      const dice = diceOf(seed);
      const ludo = terms.ludo && { ...terms.ludo, seats: 2 };
      const { game } = await ann.createGame({
        ...terms,
        ludo,
        seat: seats[0],
        houseBots: ['HARD'],
      });
      const turns = ann.watch(TURNS);
      const answer = async () => {
        for await (const { data } of turns) {
          await play(ann, game.id, pick(dice, data.myTurns.game.legalMoves));
        }
      };
      const awaitEnd = async () => {
        let result;
        for await (const { data } of ann.watch(ended, { gameId: game.id })) {
          ({ result } = data.gameUpdated.game);
        }
        await turns.return();
        return result.reason;
      };
      const [, reason] = await Promise.all([answer(), awaitEnd()]);
      expect(reason).toMatch(/^(PLAYED_OUT|OUT_OF_)/);
      expect((await look(ann, game.id)).legalMoves).toEqual([]);
    }),
    { numRuns: mode === 'ARSENAL' ? 5 : 2, endOnFailure: true },
  );
});

onBothInstallations((it) => {
  it('offers each seat its own layout, the same on any node, until it has placed', async ({
    install,
  }) => {
    const { nodes } = await install();
    const [ann, bob, eve] = await Promise.all(
      ['Ann', 'Bob', 'Eve'].map((name) => guest(nodes[0].url, name)),
    );
    const { id: gameId } = (await ann.createGame({ mode: 'ZEESLAG' })).game;
    const offered = async (client) => (await look(client, gameId)).legalMoves;
    expect(await offered(ann)).toEqual([]);
    await bob.joinGame({ gameId });
    const [[anns], [bobs]] = [await offered(ann), await offered(bob)];
    expect(await offered(at(nodes[1], ann))).toEqual([anns]);
    expect(anns.input.ships).not.toEqual(bobs.input.ships);
    expect(await offered(eve)).toEqual([]);

    const { game } = await play(at(nodes[1], ann), gameId, anns);
    expect(game.view.myBoard).toMatchObject(anns.input);
    expect([game.legalMoves, await offered(ann)]).toEqual([[], []]);
    const drawn = await play(bob, gameId, { move: 'placeShips', input: { random: true } });
    expect(drawn.game.view.myBoard.ships).not.toMatchObject(bobs.input.ships);
  });

  it('shows a round of Territory and steers in it, on any node', async ({ install }) => {
    const { nodes } = await install();
    const host = await guest(nodes[0].url, 'Ann');
    const territory = { bots: 0, speed: 1, size: 200 };
    const { id: gameId } = (await host.createGame({ mode: 'TERRITORY', territory })).game;
    const [ann, eve] = [at(nodes[1], host), await guest(nodes[1].url, 'Eve')];
    const { view, text, legalMoves, version } = (await ann.watch(TURNS).next()).value.data.myTurns
      .game;
    expect(view).toMatchObject({ size: 200, me: { seat: 1 }, runners: [view.me] });
    expect(view.land.reduce((sum, { length }) => sum + length, 0)).toBe(view.me.area);
    expect(text).toContain(`Tick ${view.tick},`);
    expect(legalMoves).toHaveLength(3);
    expect(legalMoves[0]).toEqual(steer(view.me.direction));
    expect(await look(eve, gameId)).toMatchObject({ view: { me: null }, legalMoves: [] });

    const [, turn] = legalMoves;
    expect(await outcomeOf(play(ann, gameId, turn, { expectedVersion: 0 }))).toBe('STALE_VERSION');
    expect(await outcomeOf(play(eve, gameId, turn))).toBe('FORBIDDEN');
    expect(await outcomeOf(play(ann, gameId, steer('NORTH')))).toBe('BAD_INPUT');
    const answer = await play(ann, gameId, turn, { expectedVersion: version, requestId: 'a' });
    expect(answer).toMatchObject({ game: { id: gameId, version }, events: [] });
    await expect
      .poll(async () => (await look(ann, gameId)).view.me.direction)
      .toBe(turn.input.direction);
    expect(await outcomeOf(ann.ask(`{ game(id: "${gameId}") { view(atVersion: 1) } }`))).toBe(
      'WRONG_MODE',
    );
    await ann.leaveGame({ gameId });
    expect((await look(ann, gameId)).legalMoves).toEqual([]);
  });
});

it('lists the moves of the version that was seen, though the game has moved on', async () => {
  const { url, services } = await serve();
  const { ann, gameId } = await startedGame(url, socketClient);
  const { queries } = services.runtime;
  const seen = await queries.game(gameId, ann.id);
  const moves = await queries.legalMoves(seen);
  await play(ann, gameId, moves[0]);
  expect(await queries.legalMoves(seen)).toEqual(moves);
});

it('lists nothing for a seat that has left a game that goes on', async () => {
  const { url } = await serve({ botDelay: 10_000 });
  const ann = await guest(url, 'Ann');
  const { id: gameId } = (await ann.createGame({ mode: 'LUDO', houseBots: ['EASY', 'EASY'] })).game;
  await ann.joinGame({ gameId });
  await (await guest(url, 'Bob')).joinGame({ gameId });
  expect((await look(ann, gameId)).legalMoves).toEqual([{ move: 'rollDice', input: {} }]);
  await ann.leaveGame({ gameId });
  expect(await look(ann, gameId)).toMatchObject({ status: 'STARTED', legalMoves: [] });
});

it('gives a past view as the viewer saw it then', async () => {
  const { first, gameId } = await firingGame((await serve()).url, socketClient);
  const { version, view } = await look(first, gameId);
  await play(first, gameId, fire({ target: 'A1' }));
  const past = (at) => first.ask(`{ game(id: "${gameId}") { view(atVersion: ${at}) } }`);
  expect(await past(version)).toEqual({ view });
  expect(await outcomeOf(past(version + 2))).toBe('BAD_INPUT');
});

describe('play', () => {
  it('refuses what does not fit, says what would, and changes nothing', async () => {
    const { url, logged } = await serve();
    const { first, second, gameId } = await firingGame(url, socketClient);
    const before = await look(first, gameId);
    const moves = 'play `placeShips` or `fire`.';
    for (const [move, told] of [
      ...['createGame', 'signOut', 'leaveGame', 'play', 'constructor', '__proto__', ''].map(
        (name) => [{ move: name }, `BAD_INPUT: Battleship has no move "${name}"; ${moves}`],
      ),
      [{ move: 'rollDice' }, `WRONG_MODE: Battleship has no move "rollDice"; ${moves}`],
      [steer('UP'), 'WRONG_MODE: Battleship has no move "steer"'],
      [fire({ target: 'A1', theme: 'DAY' }), 'WRONG_MODE: Battleship has no use for `theme`'],
      [fire(null), 'BAD_INPUT: The input does not fit `fire`: Field "target" of required type'],
      [
        fire({ target: 'nowhere' }),
        'BAD_INPUT: The input does not fit `fire` at `target`: "nowhere" is not a cell',
      ],
      [fire({ target: 'K1' }), 'BAD_INPUT: K1 is off the board'],
      [fire({ target: 'A1', taget: 1 }), 'Did you mean "target"?'],
      [fire({ target: 'A1', '\u001b[2J': 1 }), 'Field "\ufffd[2J" is not defined'],
      [fire({ target: 'A1', gameId }), 'BAD_INPUT: `gameId` goes beside `move`'],
      ...['A1', 7, ['A1'], true].map((input) => [fire(input), 'BAD_INPUT: The input does not fit']),
      [{ move: 'placeShips', input: { random: true } }, 'WRONG_PHASE'],
    ]) {
      expect(await refusalOf(play(first, gameId, move))).toContain(told);
    }
    expect(await outcomeOf(play(second, gameId, fire({ target: 'A1' })))).toBe('NOT_YOUR_TURN');
    expect([await look(first, gameId), logged]).toEqual([before, []]);
  });

  it('reads input as its mutation does, and acts once for a requestId', async () => {
    const { first, gameId } = await firingGame((await serve()).url, socketClient);
    const shoot = (target, more) =>
      play(first, gameId, fire({ target }), { requestId: 'r', ...more });
    expect(await outcomeOf(shoot('b 7', { expectedVersion: 1 }))).toBe('STALE_VERSION');
    const done = await shoot('b 7');
    expect(done.game.view.enemyBoard.rows[1][6]).not.toBe('.');
    expect(await shoot('b 7')).toEqual(done);
    expect(await outcomeOf(shoot('B8'))).toBe('REQUEST_ID_REUSED');
  });

  it('tells a stranger nothing of a private game, not even its mode', async () => {
    const { url } = await serve();
    const [ann, eve] = [await guest(url, 'Ann'), await guest(url, 'Eve')];
    const told = async (gameId) =>
      Promise.all(
        [{ move: 'dance' }, { ...steer('UP'), requestId: '' }].map(async (move) =>
          (await refusalOf(play(eve, gameId, move))).replace(gameId, 'ID'),
        ),
      );
    for (const mode of ['LUDO', 'TERRITORY']) {
      const { game } = await ann.createGame({ mode, isPrivate: true });
      expect(await told(game.id)).toEqual(await told('0'.repeat(16)));
    }
  });

  it('takes variables inside a JSON literal, also once the operation is run often', async () => {
    const warn = vi.spyOn(console, 'error');
    const { first, second, gameId } = await firingGame((await serve()).url, socketClient);
    const query = `mutation ($target: String) {
      play(input: { gameId: "${gameId}", move: "fire", input: { target: $target } }) {
        events { ... on ShotFired { target } }
      }
    }`;
    for (const target of WATER.slice(0, 13)) {
      for (const each of [first, second]) {
        expect(await each.ask(query, { target })).toEqual({ events: [{ target }] });
      }
    }
    expect(warn).not.toHaveBeenCalled();
    warn.mockRestore();
  });

  it('holds JSON to the same limits in a variable and in a literal', async () => {
    const { first, gameId } = await firingGame((await serve()).url, socketClient);
    const deep = Array.from({ length: 25 }).reduce((inner) => ({ inner }), 1);
    const wide = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`key${at}`, 1]));
    for (const input of [deep, wide, Array(300).fill(1), { target: 'A'.repeat(2000) }]) {
      const literal = JSON.stringify(input).replace(/"(\w+)":/g, '$1:');
      const query = `mutation { play(input: { gameId: "${gameId}", move: "fire", input: ${literal} }) { game { id } } }`;
      expect(await outcomeOf(first.ask(query))).toBe('TOO_LARGE');
      expect(await outcomeOf(play(first, gameId, fire(input)))).toBe('TOO_LARGE');
    }
  });

  it('counts drafts and flags toward their quota', async () => {
    const { url } = await serve({ limits: { asides: 2 } });
    const { ann, gameId } = await startedGame(url, socketClient, { mode: 'ARSENAL' });
    const place = (ready) =>
      play(ann, gameId, { move: 'placeShips', input: { random: true, ready } });
    const flag = (color) => play(ann, gameId, { move: 'setFlag', input: { ship: 1, color } });
    await place(false);
    await place(true);
    expect((await flag('F80')).game.view.myBoard.ships[0].flag).toBe('#ff8800');
    expect(await outcomeOf(flag('red'))).toBe('TOO_LARGE');
  });

  it('is spared the rate limit for a move, but not for steering or a skipped move', async () => {
    const { url } = await serve({ limits: { messages: 5 } });
    const { first, second, gameId } = await firingGame(url, socketClient);
    for (const target of WATER.slice(0, 20)) {
      for (const each of [first, second]) await play(each, gameId, fire({ target }));
    }
    const often = async (call) => {
      for (let count = 0; count < 200; count++) await call();
    };
    const { game } = await first.createGame({ mode: 'TERRITORY', territory: { bots: 0 } });
    const skipped = PLAY.replace('(input: $input)', '$& @skip(if: true)');
    const input = { gameId, move: 'fire' };
    expect(await outcomeOf(often(() => play(first, game.id, steer('UP'))))).toBe('RATE_LIMITED');
    expect(await outcomeOf(often(() => second.ask(skipped, { input })))).toBe('RATE_LIMITED');
  });
});

it('a turn with all three fields is light enough to pass the low-priority queue by', async () => {
  const { url } = await serve({ limits: { cost: LIGHT_POINTS } });
  const ann = await guest(url, 'Ann');
  await ann.ask(
    'mutation { createGame(input: { mode: ARSENAL, houseBots: [EASY] }) { game { id } } }',
  );
  expect((await ann.watch(TURNS).next()).value.data.myTurns.game.legalMoves).toHaveLength(1);
});

describe('a notation that throws', () => {
  async function ludoWith(broken) {
    const ludo = types.get('LUDO');
    const server = await serve({ games: [{ ...ludo, notation: { ...ludo.notation, ...broken } }] });
    const ann = await guest(server.url, 'Ann');
    const open =
      'mutation { createGame(input: { mode: LUDO, ludo: { seats: 2 }, houseBots: [EASY] }) { game { id } } }';
    const ids = [(await ann.ask(open)).game.id, (await ann.ask(open)).game.id];
    const read = (fields, id = ids[0]) => ann.ask(`{ game(id: "${id}") { ${fields} } }`);
    async function statuses() {
      await server.services.runtime.idle();
      return Promise.all(ids.map(async (id) => (await read('status', id)).status));
    }
    return { read, statuses, logged: server.logged };
  }
  const fail = () => {
    throw new Error('Bad drawing');
  };

  it.each([
    ['json', 'view'],
    ['text', 'text'],
    ['legalMoves', 'legalMoves { move }'],
  ])('in %s is INTERNAL, and ends that game alone', async (part, fields) => {
    const { read, statuses, logged } = await ludoWith({ [part]: fail });
    expect(await refusalOf(read(fields))).toMatch(/^INTERNAL: Something went wrong/);
    expect(await statuses()).toEqual(['ABORTED', 'STARTED']);
    expect(logged.join()).toContain('Bad drawing');
  });

  it('on a past version ends nothing', async () => {
    const { read, statuses } = await ludoWith({ json: fail });
    expect(await outcomeOf(read('view(atVersion: 0)'))).toBe('INTERNAL');
    expect(await statuses()).toEqual(['STARTED', 'STARTED']);
  });
});
