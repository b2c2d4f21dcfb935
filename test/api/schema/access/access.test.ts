import { isIntrospectionType, isObjectType } from 'graphql';
import { describe, expect, it } from 'vitest';
import { httpClient } from '../../../rig/clients.ts';
import { valueOf } from '../../../rig/reconnecting-client.ts';
import { player } from '../../../rig/operations.ts';
import { schema } from '../../../rig/schema.ts';
import { CALLS, CREDENTIALS } from './calls.ts';
import { operationFor } from './everything.ts';
import { GUARDED_FIELDS, PUBLIC_FIELDS } from './fields.ts';
import { openStage } from './stage.ts';

const ALL_FIELDS = Object.values(schema.getTypeMap())
  .filter((type) => isObjectType(type) && !isIntrospectionType(type))
  .flatMap((type) => Object.keys(type.getFields()).map((name) => `${type}.${name}`));

const NO_GAME = { gameId: '0'.repeat(16), code: '333333' };

/** Walks an answer: checks each guarded field, and gives what is left, which is public. */
function publicPart(value, at, met) {
  if (Array.isArray(value)) return value.map((each) => publicPart(each, at, met));
  if (!value?.__typename) return value;
  const { __typename: type, ...fields } = value;
  // A game within another has only its id, and is no context.
  const within = 'id' in fields && Object.keys(fields).length === 1 ? at : { ...at, [type]: value };
  const left = Object.entries(fields).flatMap(([name, inner]) => {
    const key = `${type}.${name}`;
    met?.add(key);
    try {
      GUARDED_FIELDS[key]?.(inner, within);
    } catch (error) {
      throw new Error(`${key} breaks its rule for ${at.who}: ${error.message}`, { cause: error });
    }
    const part = publicPart(inner, within, met);
    return key in GUARDED_FIELDS ? [] : [[name, part]];
  });
  return Object.fromEntries(left);
}

function viewpoint({ viewers }, who, hiddenIds = []) {
  const tokens = Object.values(viewers).map(([{ token }]) => token);
  return { who, viewerId: viewers[who][0].id, tokens, hiddenIds };
}

async function firstResult(client, key, variables) {
  if (!key.startsWith('Subscription')) return client.send(operationFor(key), variables);
  try {
    for await (const result of client.watch(operationFor(key), variables)) return result;
  } catch (errors) {
    return { errors };
  }
}

/** For a feed of many games: all that it says from before the table opens until a later game. */
async function collectFeed(stage, client, key, openTable) {
  const host = client.token ? client : stage.ann;
  const newGame = () => host.createGame({ mode: 'BATTLESHIP', houseBots: ['EASY'] });
  const feed = client.watch(operationFor(key));
  // Only a first message shows that it listens.
  let first;
  feed.next().then(
    ({ value }) => (first = value),
    (errors) => (first = { errors }),
  );
  while (!first) await newGame();
  const table = await openTable();
  if (first.errors) return { table, result: first };

  const later = (await newGame()).game.id;
  const results = [];
  while (!JSON.stringify(results.at(-1) ?? '').includes(later)) {
    results.push(valueOf((await feed.next()).value));
  }
  await feed.return();
  return { table, result: { data: { results } } };
}

it('has a stated rule for every field, and none for a field that is gone', () => {
  const stated = [...Object.keys(CALLS), ...Object.keys(GUARDED_FIELDS), ...PUBLIC_FIELDS];
  expect(stated.sort(), 'the rules in calls.ts and fields.ts').toEqual(ALL_FIELDS.toSorted());
});

describe.each(Object.entries(CALLS))('%s', (key, cases) => {
  const isFeedOfMany = /lobbyUpdated|myTurns/.test(key);

  it.each(cases)(
    'keeps its rule for every viewer, at the table %s',
    async (scene, variablesFor, rule) => {
      const stage = await openStage();
      if (key === 'Mutation.signIn') await player(httpClient(stage.url)).register(CREDENTIALS);
      const found = {};
      for (const [who, [client, isPrivate]] of Object.entries(stage.viewers)) {
        const openTable = stage.tablesFor(isPrivate)[scene] ?? (() => NO_GAME);
        const call = async (table) => ({
          table,
          result: await firstResult(client, key, variablesFor(table)),
        });
        const { table, result } = await (isFeedOfMany
          ? collectFeed(stage, client, key, openTable)
          : call(await openTable()));
        const text = JSON.stringify(result);
        found[who] =
          result.errors?.[0].extensions.code ?? (text.includes(table.gameId) ? 'SEES' : 'BLIND');
        publicPart(Object.values(result.data ?? {}), viewpoint(stage, who));

        if (found[who] === 'NOT_FOUND') {
          const asIfNone = JSON.stringify((await call(NO_GAME)).result);
          expect(text.replace(table.gameId, NO_GAME.gameId), `${who} learns nothing`).toBe(
            asIfNone,
          );
        }
        // The next viewer's quick play must not find this table.
        if (key === 'Mutation.quickPlay') await stage.time.pass(11 * 60_000);
      }
      expect(found).toEqual(rule);
      expect(stage.logged).toEqual([]);
    },
  );
});

it('shows all viewers the same public fields, and each guarded one by its rule', async () => {
  const stage = await openStage();
  const met = new Set();
  const hiddenIds = [];

  async function look(key, variables, isPrivate) {
    const parts = {};
    for (const [who, [client]] of Object.entries(stage.viewers)) {
      const isSeated = who === 'player' || who === 'opponent';
      if (!isSeated && stage.viewers[who][1] !== isPrivate) continue;
      const answer = await client.ask(operationFor(key), variables);
      if (isPrivate && !isSeated && key === 'Query.game') expect(answer, who).toBeNull();
      else parts[who] = publicPart(answer, viewpoint(stage, who, isSeated ? [] : hiddenIds), met);
    }
    for (const [who, part] of Object.entries(parts)) expect(part, who).toEqual(parts.player);
  }

  for (const openTable of Object.values(stage.tablesFor(false))) {
    await look('Query.game', { id: (await openTable()).gameId }, false);
  }
  for (const scene of ['waiting', 'sunk', 'rematched', 'round']) {
    const { gameId: id } = await stage.tablesFor(true)[scene]();
    hiddenIds.push(id);
    await look('Query.game', { id }, true);
    await look('Query.account', { username: 'Ann' }, true);
  }
  await look('Query.games', { first: 2 }, false);
  await look('Query.leaderboard', { mode: 'BATTLESHIP' }, false);
  await look('Query.highScores', {}, false);
  const [spectator] = stage.viewers.spectator;
  publicPart(await spectator.ask(operationFor('Query.me')), viewpoint(stage, 'spectator'), met);

  // The answers to mutations and subscriptions have one reader each, and are met above.
  const isMetAbove = (key) =>
    /^(Query|Mutation|Subscription|Session|Turn|GameUpdate|\w+Payload)\./.test(key);
  const unmet = ALL_FIELDS.filter((key) => !met.has(key) && !isMetAbove(key));
  expect(unmet, 'fields that no table in stage.ts shows').toEqual([]);
  expect(stage.logged).toEqual([]);
});
