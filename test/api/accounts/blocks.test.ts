import { expect } from 'vitest';
import { onBothInstallations } from '../../rig/installations.ts';
import { outcomeOf } from '../../rig/nodes.ts';
import { guest } from '../../rig/operations.ts';
import { at, botOf, registered } from './calls.ts';

const BLOCKED = '{ account(username: "Ada") { blocked { username } } }';

onBothInstallations((it) => {
  it("covers both owners' bots, and shows only to the one who blocks", async ({ install }) => {
    const [a, b] = (await install()).nodes;
    const [ada, bob, cy] = await Promise.all(
      ['Ada', 'Bob', 'Cy'].map((name) => registered(a, name)),
    );
    const [adas, bobs] = [await botOf(a, ada, 'Engine'), await botOf(a, bob, 'Builder')];
    const blockersOf = ({ id }) => b.services.accounts.blockersOf(id, [ada.id, adas.id, cy.id]);
    await ada.blockAccount({ username: 'BOB' });
    await cy.blockAccount({ username: 'Builder' });
    expect(await blockersOf(bob)).toEqual([ada.id, adas.id]);
    expect(await blockersOf(bobs)).toEqual([ada.id, adas.id, cy.id]);
    const seen = await Promise.all([ada, bob, at(b)].map((each) => each.ask(BLOCKED)));
    expect(seen.map(({ blocked }) => blocked)).toEqual([[{ username: 'Bob' }], [], []]);
    await ada.unblockAccount({ id: bob.id });
    expect(await blockersOf(bob)).toEqual([]);
  });

  it('bounds the list, also when it is filled at once', async ({ install }) => {
    const [a] = (await install({ limits: { blocks: 2 } })).nodes;
    const ada = await registered(a, 'Ada');
    const guests = await Promise.all([1, 2, 3, 4].map(() => guest(a.url, 'Pest')));
    const blockAll = () => Promise.all(guests.map(({ id }) => outcomeOf(ada.blockAccount({ id }))));
    const outcomes = await blockAll();
    expect(outcomes.toSorted()).toEqual(['OK', 'OK', 'TOO_LARGE', 'TOO_LARGE']);
    expect(await blockAll()).toEqual(outcomes);
    const wrong = [{}, { id: ada.id }, { username: 'Pest' }];
    expect(await Promise.all(wrong.map((each) => outcomeOf(ada.blockAccount(each))))).toEqual([
      'BAD_INPUT',
      'BAD_INPUT',
      'NOT_FOUND',
    ]);
  });
});
