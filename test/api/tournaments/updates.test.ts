import { expect, vi } from 'vitest';
import { httpClient, socketClient } from '../../rig/clients.ts';
import { gather } from '../../rig/nodes.ts';
import { PAIRING, TOURNAMENT } from '../../rig/entrant.ts';
import { ALONE, onBothForms, tableOf } from '../../rig/tournaments.ts';

const UPDATED = `subscription ($id: ID!) { tournamentUpdated(id: $id) { ${TOURNAMENT} } }`;

onBothForms((it) => {
  it('sends the tournament at once, then newer versions, and completes after the last', async ({
    contest,
  }) => {
    const rig = await contest();
    const id = await rig.create(await rig.bots(3));
    const { url } = rig.nodes.at(-1);
    const clients = [socketClient(url), httpClient(url), socketClient(url, rig.host.token)];
    const feeds = clients.map((client) => gather(client.watch(UPDATED, { id })));
    await expect.poll(() => feeds.map(({ length }) => length)).toEqual([1, 1, 1]);
    await rig.host.startTournament({ tournamentId: id });
    const { version } = await rig.until();
    await rig.pass(2);
    for (const feed of feeds) {
      await feed.ended;
      const versions = feed.map((each) => each.version);
      expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b));
      expect([feed[0].status, feed.at(-1).status, versions.at(-1)]).toEqual([
        'OPEN',
        'FINISHED',
        version,
      ]);
      expect(tableOf(feed.at(-1))).toEqual(['BotA 4', 'BotB 2', 'BotC 0']);
    }
    expect(feeds.map((feed) => feed.at(-1).code)).toEqual([null, null, rig.code]);

    const late = gather(clients[0].watch(UPDATED, { id }));
    await late.ended;
    expect(late).toMatchObject([{ version }]);
  });
});

ALONE('works a costly update out once for a whole room', async ({ contest }) => {
  const rig = await contest({ rateLimits: true });
  const [ann, bob] = await rig.bots(2);
  const id = await rig.create([ann]);
  const [{ url, services }] = rig.nodes;
  const page = `subscription { tournamentUpdated(id: "${id}") {
    standings { account { username } rank points strength { elo low high } }
    crossTable pairings(first: 100) { ${PAIRING} }
  } }`;
  const feeds = Array.from({ length: 10 }, () => gather(socketClient(url).watch(page)));
  const lengths = () => feeds.map(({ length }) => length);
  await expect.poll(lengths).toEqual(Array(10).fill(1));
  const turns = vi.spyOn(services.lowPriority, 'enter');
  const reads = vi.spyOn(services.tournaments.queries, 'withDetails');
  await services.tournaments.commands.join({ ...bob, address: 'here' }, { code: rig.code });
  await expect.poll(lengths).toEqual(Array(10).fill(2));
  // One read for each of the three fields.
  expect([turns.mock.calls.length, reads.mock.calls.length]).toEqual([1, 3]);
});

ALONE('lets the whole of a page through the usual limit on cost', async ({ contest }) => {
  const rig = await contest({ rateLimits: true });
  const id = await rig.start(await rig.bots(3), { format: 'KNOCKOUT' });
  const page = await rig.anonymous.send(`{ tournament(id: "${id}") {
    ${TOURNAMENT} host { username } turnSeconds gameSettings
    standings { account { isDeleted owner { username } } }
    bracket { round position upperId lowerId winnerId pairing { ${PAIRING} } }
    pairings(first: 100) { ${PAIRING} }
    games(first: 50) { edges { node { id status tournamentRound players { username } } } }
  } }`);
  const list = await rig.anonymous.send(`{ tournaments(first: 50) { edges { node {
    id name mode format status round rounds entrantCount host { username }
  } } } }`);
  expect([page.errors, list.errors]).toEqual([undefined, undefined]);
});
