import { afterEach, expect, vi } from 'vitest';
import { modes } from '../../rig/games.ts';
import { onBothForms } from '../../rig/runtime.ts';
import { countTo } from '../../rig/operations.ts';

afterEach(() => vi.restoreAllMocks());

onBothForms(({ it, runtimeRig }) => {
  /** A finished game of Ludo for four, with spies on the work that reading it takes. */
  async function longGame() {
    const rig = await runtimeRig();
    // Each node keeps its own snapshots.
    rig.queries = rig.nodes.at(-1).queries;
    const terms = { mode: 'LUDO', watchOnly: true, houseBots: Array(4).fill('EASY') };
    const { id } = await rig.create(rig.ann, terms);
    await rig.time.pass(0);
    const game = await rig.see(id);
    expect(game.version).toBeGreaterThan(500);
    return {
      rig,
      game,
      evolve: vi.spyOn(modes.LUDO, 'evolve'),
      limiter: vi.fn(async () => undefined),
    };
  }

  const sumOf = (spy) => spy.mock.calls.reduce((sum, [events]) => sum + events, 0);

  it('folds a history once for fifty who ask at once, a page at a time', async () => {
    const { rig, game, evolve, limiter } = await longGame();
    const { version } = game;
    const states = await Promise.all(
      countTo(50).map(() => rig.queries.stateAt(game, version, limiter)),
    );
    expect(states).toEqual(Array(50).fill(game.state));
    expect(evolve.mock.calls.length).toBeLessThan(version + 50 * 16);
    expect(sumOf(limiter)).toBe(version);
    expect(Math.max(...limiter.mock.calls.flat())).toBe(256);
  });

  it('steps through a replay either way with a few events a step, and gives the right positions', async () => {
    const { rig, game, evolve } = await longGame();
    const rules = modes.LUDO;
    const positions = [rules.setUp((await rig.store.games.load(game.id)).config.settings)];
    for (const { fact } of await rig.store.games.events(game.id, 0, game.version)) {
      positions.push(rules.evolve(positions.at(-1), fact));
    }
    const versions = countTo(game.version, 0);
    for (const version of [...versions, ...versions.toReversed()]) {
      evolve.mockClear();
      const state = await rig.queries.stateAt(game, version);
      expect(evolve.mock.calls.length).toBeLessThanOrEqual(16);
      if (version % 7 === 0) expect(state).toEqual(rules.view(positions[version], null));
    }
  });

  it('paces a subscriber by the events that it has missed', async () => {
    const { rig, game, limiter } = await longGame();
    const eventsAfter = async (version) =>
      (await (await rig.queries.watch(game.id, null, version, limiter)).next()).value.events;
    expect([(await eventsAfter(game.version - 10)).length, sumOf(limiter)]).toEqual([10, 0]);
    expect((await eventsAfter(0)).map(({ version }) => version)).toEqual(countTo(game.version));
    expect(sumOf(limiter)).toBe(game.version);
  });
});
