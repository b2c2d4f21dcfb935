import { describe, expect, it } from 'vitest';
import { orThrow, Refusal } from '../../../../api/engine/refusal.ts';
import * as decide from '../../../../api/engine/table/decide.ts';
import { record } from '../../../../api/engine/table/evolve.ts';
import { moveContext, openTable } from '../../../../api/engine/table/game.ts';
import { withOpening } from '../../../../api/engine/table/opening.ts';
import { finishesOf, isRated } from '../../../../api/engine/table/rating.ts';
import { sitDown } from '../../../../api/engine/table/seats.ts';
import { viewGame } from '../../../../api/engine/table/view.ts';
import { refuse, z } from '../../../../api/plugins/game.ts';
import { moduleOf } from '../../../../api/plugins/module.ts';
import { checkedDefinition, gameOf } from '../../../../api/plugins/shape.ts';
import { chanceFrom } from '../../../../api/runtime/chance.ts';
import { seedOf } from '../../../rig/fleets.ts';

/** A started game that logs who moved, with no runtime around it. Each action takes a second. */
function tableOf({ add, ...keys } = {}, seats = [1, 2], seed = 'rules') {
  const definition = checkedDefinition({
    name: 'log',
    title: 'Log',
    players: { min: 1, max: 4 },
    setup: () => ({ log: [] }),
    moves: { add: { legal: () => [{}], play: ({ log }, _, { seat }) => log.push(seat), ...add } },
    result: () => null,
    ...keys,
  });
  const plugin = { definition, game: gameOf(definition), file: 'log.ts', sources: new Map() };
  const [type, chance] = [moduleOf(plugin), chanceFrom(seedOf(seed))];
  const settings = type.rules.settings({});
  let [game, now] = [
    openTable(type, {
      settings,
      hostId: 'host',
      keptSeats: [],
      rematchOf: null,
      tournamentId: null,
    }),
    0,
  ];
  function act(decision, actor = null) {
    const facts = withOpening(game, decision(moveContext(game, now, chance)), chance);
    if (facts instanceof Refusal) return facts;
    game = record(game, facts, now, actor).game;
    now += 1000;
    return facts;
  }
  const seated = (seat) => ({ seat, participant: { accountId: seat, ownerId: seat } });
  orThrow(act(() => sitDown(game, seats.map(seated))));
  if (seats.length < 4) orThrow(act(() => decide.start(game, 'host')));
  return {
    play: (seat, input, move = 'add') =>
      act((context) => decide.play(game, seat, type.actionFor(move, input), context), seat),
    leave: (seat) => act((context) => decide.leave(game, seat, context)),
    timeOut: () => act((context) => decide.timeOut(game, context)),
    seen: () => viewGame(game, null),
    state: () => game.position.state,
    /** Null if the game is not rated. */
    places() {
      const scores = finishesOf(game).map(({ score }) => score);
      const placeOf = (score) => 1 + scores.filter((other) => other > score).length;
      return isRated(game) ? scores.map(placeOf) : null;
    },
  };
}

const afterOneMove = (result) => ({ result: ({ log }) => (log.length > 0 ? result : null) });

describe('an ending', () => {
  it.each([
    [{ winner: 3 }, 3, [2, 2, 1]],
    [{ draw: true }, undefined, [1, 1, 1]],
    [{ scores: { 1: -7, 2: -0.5, 3: -2 } }, 2, [3, 1, 2]],
    [{ scores: { 1: 4, 2: 0, 3: 4 } }, undefined, [1, 3, 1]],
  ])('of %j has the winner %s and the places %j', (result, winner, places) => {
    const table = tableOf(afterOneMove(result), [1, 2, 3]);
    table.play(1);
    const { status, result: seen } = table.seen();
    expect([status, seen.winner?.seat, seen.isDraw]).toEqual(['ENDED', winner, !winner]);
    expect(seen.scores.map(({ score }) => score)).toEqual(Object.values(result.scores ?? {}));
    expect(table.places()).toEqual(places);
  });

  it.each([{ winner: 3 }, { winner: '1' }, { scores: { 1: 0 } }, { draw: false }, false])(
    'of %j is a fault',
    (result) => expect(() => tableOf(afterOneMove(result)).play(1)).toThrow('result returned'),
  );

  it('can come with the setup', () => {
    const seen = tableOf({ result: () => ({ winner: 2 }) }).seen();
    expect(seen).toMatchObject({
      status: 'ENDED',
      deadline: null,
      result: { winner: { seat: 2 } },
    });
  });

  it('of one player is not rated', () => {
    const [played, left] = [1, 2].map(() => tableOf(afterOneMove({ scores: { 1: -3 } }), [1]));
    played.play(1);
    left.leave(1);
    expect([played.seen().result.winner.seat, played.places()]).toEqual([1, null]);
    expect([left.seen().result.winner, left.places()]).toEqual([null, null]);
  });

  it.each([
    ['leave', [1, 2], 2, [2, 1]],
    ['timeOut', [1, 2], 2, [2, 1]],
    ['leave', [1, 2, 4], undefined, [3, 1, 1]],
    ['timeOut', [1, 2, 4], undefined, [3, 1, 1]],
  ])('by %s at seats %j puts that player last', (how, seats, winner, places) => {
    const table = tableOf({}, seats);
    for (const seat of seats) table.play(seat);
    table[how](1);
    const { result } = table.seen();
    expect([result.winner?.seat, result.isDraw, table.places()]).toEqual([winner, false, places]);
  });
});

it('gives the turn to the taken seats in order, each time with a new clock', () => {
  const table = tableOf({}, [4, 2]);
  expect(table.play(4)).toMatchObject({ code: 'NOT_YOUR_TURN' });
  const turns = [2, 4, 2].map((seat) => (table.play(seat), table.seen()));
  expect(turns.map(({ playerTurn }) => playerTurn.seat)).toEqual([4, 2, 4]);
  expect(turns.map(({ deadline }) => deadline)).toEqual([62_000, 63_000, 64_000]);
});

describe('a simultaneous turn', () => {
  const round = (log) => log.slice(log.length - (log.length % 3));
  const toAct = ({ log }) => [3, 2, 1].filter((seat) => !round(log).includes(seat));

  it('has one clock, and takes each seat once in any order', () => {
    const table = tableOf({ toAct }, [1, 2, 3]);
    expect(table.seen()).toMatchObject({ playerTurn: null, state: { toAct: [1, 2, 3] } });
    const deadlines = [3, 1, 2, 2].map((seat) => (table.play(seat), table.seen().deadline));
    expect(deadlines).toEqual([61_000, 61_000, 64_000, 64_000]);
    expect(table.play(2).message).toContain('waits for seat 1 and seat 3');
  });

  it("gets a new clock when a move changes another's choices", () => {
    const input = z.object({ after: z.int() });
    const add = { input, legal: ({ log }) => [{ after: log.length }] };
    const table = tableOf({ toAct, add }, [1, 2, 3]);
    table.play(3, { after: 0 });
    expect(table.seen().deadline).toBe(62_000);
  });

  it.each([
    [[], undefined, null],
    [[2], 2, [2, 1, 2]],
    [[2, 3], undefined, [3, 1, 1]],
  ])('that runs out after the moves of %j puts the others last', (movers, winner, places) => {
    const table = tableOf({ toAct }, [1, 2, 3]);
    for (const seat of [1, 2, 3, ...movers]) table.play(seat);
    table.timeOut();
    expect([table.seen().result.winner?.seat, table.places()]).toEqual([winner, places]);
  });
});

describe('input', () => {
  const input = z.object({ n: z.int().default(1) });
  const playing = (play) => ({ add: { input, legal: () => [{ n: 1 }], play } });
  const GENERAL = 'That move is not legal now; choose one of `legalMoves`.';

  it.each([
    ['explains', ({ log }) => (log.push(0), refuse('Too many.')), 'Too many.'],
    ['takes it', ({ log }) => log.push(0), GENERAL],
    ['throws', ({ log }) => log.none.push(0), GENERAL],
    [
      'never ends',
      (state, { n }) => {
        while (n > 0) state.n = n;
      },
      GENERAL,
    ],
  ])('that is illegal changes nothing when play %s', (_, play, message) => {
    const table = tableOf(playing(play));
    expect(table.play(1, { n: 2 })).toMatchObject({ code: 'ILLEGAL_MOVE', message });
    expect(table.state()).toEqual({ log: [] });
  });

  it('that is illegal neither shows nor uses up the dice to come', () => {
    const keys = playing(({ log }, { n }, { random }) =>
      n === 1 ? log.push(random.int(1e9)) : refuse(`${random.int(1e9)}`),
    );
    const [tried, plain, other] = ['a', 'a', 'b'].map((seed) => tableOf(keys, [1, 2], seed));
    expect(tried.play(1, { n: 2 }).message).toBe(other.play(1, { n: 2 }).message);
    for (const table of [tried, plain, other]) table.play(1, { n: 1 });
    expect(tried.state()).toEqual(plain.state());
    expect(tried.state()).not.toEqual(other.state());
  });

  it.each([[{ n: '1' }], [{ n: 1, more: 1 }], [[]], ['1'], [{}, 'constructor']])(
    '%j is BAD_INPUT',
    (given, move) => expect(tableOf(playing(() => {})).play(1, given, move).code).toBe('BAD_INPUT'),
  );

  it('may leave out what has a default', () => {
    const table = tableOf(playing(({ log }, { n }) => log.push(n)));
    table.play(1, null);
    expect(table.state()).toEqual({ log: [1] });
  });

  it('is recorded without what its schema drops, which can then break no game', () => {
    const add = {
      input: z.object({ to: z.object({ x: z.int() }) }),
      legal: () => [{ to: { x: 1 } }],
    };
    const more = JSON.parse('['.repeat(100) + ']'.repeat(100));
    const [fact] = tableOf({ add }).play(1, { to: { x: 1, more } });
    expect(fact.input).toEqual({ to: { x: 1 } });
  });
});
