import { expect } from 'vitest';
import { onBothInstallations } from '../../rig/installations.ts';
import { outcomeOf } from '../../rig/nodes.ts';
import { serve } from '../../rig/server.ts';
import { it as withServers } from '../../rig/with-servers.ts';
import { ask } from '../../rig/servers.ts';
import { at, PASSWORD, registered } from './calls.ts';

onBothInstallations((it) => {
  it('refuses a look-alike to people, bots and guests, and lets guests look like each other', async ({
    install,
  }) => {
    const [a, b] = (await install()).nodes;
    const owner = await registered(a, 'Paloma');
    for (const username of ['PaIoma', 'H\u0430rdBot', '[Deleted]']) {
      const calls = [
        at(b).register({ username, password: PASSWORD }),
        owner.createBot({ username }),
        at(b).signInAsGuest({ username }),
      ];
      expect(await Promise.all(calls.map(outcomeOf)), username).toEqual(
        Array(3).fill('NAME_TAKEN'),
      );
    }
    await expect(owner.createBot({ username: 'Pa1oma' })).rejects.toThrow('looks like "Paloma"');
    for (const username of ['Olga', 'OIga']) {
      expect(await outcomeOf(at(b).signInAsGuest({ username }))).toBe('OK');
    }
  });

  it('gives one of the look-alikes that are asked for at once', async ({ install }) => {
    const { nodes } = await install();
    const names = ['Lily', 'LiIy', 'Li1y', 'Li|y', 'Lil\u0443', 'LiI\u0443'];
    const owners = [];
    for (const index of names.keys()) {
      const node = nodes[index % 2];
      owners.push(at(node, (await at(node).signInAsGuest({ username: 'Owner' })).token));
    }
    const tries = names.map((username, index) => outcomeOf(owners[index].createBot({ username })));
    expect((await Promise.all(tries)).sort()).toEqual([...Array(5).fill('NAME_TAKEN'), 'OK']);
  });
});

withServers(
  'keeps stored names that clash or show nothing, and guards each of them',
  async ({ database }) => {
    const before = await serve({ database });
    const stored = { a: 'Paloma', b: 'PaIoma', c: '\u0301' };
    for (const [first, name] of Object.entries(stored)) {
      await registered(before, first);
      const asReleased = 'username = $1, name_key = $2, skeleton = null, folded_skeleton = null';
      await ask(database, `update accounts set ${asReleased} where username = $3`, [
        name,
        name.toLowerCase(),
        first,
      ]);
    }
    await before.close();

    const [node] = await Promise.all([serve({ database }), serve({ database })]);
    const sessions = [];
    for (const username of Object.values(stored)) {
      sessions.push(await at(node).signIn({ username, password: PASSWORD }));
    }
    expect(sessions.map(({ account }) => account.username)).toEqual(Object.values(stored));
    await at(node, sessions[0].token).deleteAccount({ password: PASSWORD });
    await expect(registered(node, 'Pa1oma')).rejects.toThrow('looks like "PaIoma"');
  },
);
