import { createHash, createHmac } from 'node:crypto';
import { expect, it } from 'vitest';
import { chanceFrom } from '../../../api/runtime/chance.ts';
import { ALL_CELLS, seedOf } from '../../rig/fleets.ts';
import { onBothForms } from '../../rig/runtime.ts';

/** The method of docs/api.md, written from that page and sharing no code with the server. */
function drawsFor(seed, label) {
  const bytes = [];
  let blocks = 0;
  return (count) => {
    for (;;) {
      if (bytes.length === 0) {
        const message = blocks++ === 0 ? label : `${label}/${blocks - 1}`;
        bytes.push(...createHmac('sha256', Buffer.from(seed, 'hex')).update(message).digest());
      }
      const byte = bytes.shift();
      if (byte < 256 - (256 % count)) return byte % count;
    }
  };
}

function layoutFor(draw) {
  const ships = [5, 4, 3, 3, 2].map((length) => {
    const starts = 11 - length;
    const berth = draw(20 * starts);
    return Array.from({ length }, (_, step) =>
      berth < 10 * starts
        ? ALL_CELLS[Math.floor(berth / starts) * 10 + (berth % starts) + step]
        : ALL_CELLS[berth - 10 * starts + step * 10],
    );
  });
  return new Set(ships.flat()).size === 17 ? ships : layoutFor(draw);
}

onBothForms(({ it, runtimeRig }) => {
  it('shows the hash from the start and the seed at the end, which explains every draw', async () => {
    const rig = await runtimeRig();
    for (let round = 0; round < 10; round++) {
      const { id: gameId, fairness } = await rig.create(rig.ann);
      await rig.lobby.join(rig.bob, { gameId });
      await rig.place(rig.ann, gameId, { random: true, ready: false });
      await rig.place(rig.ann, gameId, { random: true });
      const { game: firing } = await rig.place(rig.bob, gameId, { random: true });
      expect([fairness.seed, firing.fairness.seed]).toEqual([null, null]);

      const { game } = await rig.play.leave(rig.ann.id, { gameId });
      const { seed } = game.fairness;
      expect(createHash('sha256').update(seed, 'hex').digest('hex')).toBe(fairness.commitment);
      expect(firing.playerTurn.seat).toBe(drawsFor(seed, 'first')(2) + 1);
      expect(game.state.boards.map(({ ships }) => ships.map(({ cells }) => cells))).toEqual([
        layoutFor(drawsFor(seed, 'fleet:1:1')),
        layoutFor(drawsFor(seed, 'fleet:2:0')),
      ]);
    }
  });

  it("explains every roll in Ludo, and Zeeslag's mines and Arsenal's nights", async () => {
    const rig = await runtimeRig();
    async function played(terms, play = () => rig.time.pass(0)) {
      const { id } = await rig.create(rig.ann, terms);
      await play(id);
      const game = await rig.see(id);
      const facts = (await rig.queries.events(game, 0, game.version)).map(({ fact }) => fact);
      return { facts, draws: (label) => drawsFor(game.fairness.seed, label) };
    }
    const againstBot = (act) => async (gameId) => {
      await rig.time.pass(0);
      await rig.place(rig.ann, gameId, { random: true });
      await act?.(gameId);
      await rig.play.leave(rig.ann.id, { gameId });
    };

    const ludo = await played(
      { mode: 'LUDO', ludo: { seats: 2 }, watchOnly: true, houseBots: ['MEDIUM', 'EASY'] },
      async (id) => {
        while (!(await rig.see(id)).result) await rig.time.pass(0);
      },
    );
    const rolls = ludo.facts.filter(({ type }) => type === 'DiceRolled').map(({ value }) => value);
    expect(rolls.length).toBeGreaterThan(50);
    expect(rolls).toEqual(rolls.map((_, n) => ludo.draws(`dice:${n}`)(6) + 1));

    const zeeslag = await played(
      { mode: 'ZEESLAG', zeeslag: { mines: 1 }, houseBots: ['EASY'] },
      againstBot(),
    );
    const mine = zeeslag.facts.find(({ type }) => type === 'MineResolved');
    expect(mine.target).toBe(ALL_CELLS[zeeslag.draws('mines:1:0')(100)]);

    const arsenal = await played(
      { mode: 'ARSENAL', arsenal: { sandbox: true }, houseBots: ['EASY'] },
      againstBot(async (gameId) => {
        const big = (await rig.see(gameId)).state.boards[1].ships.find(
          ({ name }) => name === 'Big',
        );
        await rig.act(rig.ann, gameId, {
          type: 'fire',
          target: big.cells[0],
          ship: 1,
          theme: 'NIGHT',
        });
      }),
    );
    const { damage } = arsenal.facts.find(({ type }) => type === 'ShotFired');
    expect(damage).toBe((arsenal.draws('night:0')(101) + 10) * 3 + 50);
  });

  it('plays the same game between house bots for the same seed, and another for another', async () => {
    const seeds = [seedOf('a'), seedOf('a'), seedOf('b')];
    const rig = await runtimeRig({ newSeed: () => seeds.shift() });
    async function history() {
      const { id } = await rig.create(rig.ann, { watchOnly: true, houseBots: ['HARD', 'EASY'] });
      await rig.time.pass(0);
      return (await rig.queries.events(await rig.see(id), 0, 1000)).map(({ fact }) => fact);
    }
    const [first, again, other] = [await history(), await history(), await history()];
    expect(first.at(-1).type).toBe('GameEnded');
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });
});

it('goes on past the first 32 bytes of a label', () => {
  const [dice, draw] = [chanceFrom(seedOf(1))('long'), drawsFor(seedOf(1), 'long')];
  const hundred = (next) => Array.from({ length: 100 }, next);
  expect(hundred(() => dice.below(180))).toEqual(hundred(() => draw(180)));
});
