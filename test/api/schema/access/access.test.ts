import { isIntrospectionType, isObjectType } from 'graphql';
import { describe, expect, it } from 'vitest';
import { httpClient } from '../../../rig/clients.ts';
import { valueOf } from '../../../rig/reconnecting-client.ts';
import { player } from '../../../rig/operations.ts';
import { CALLS, CREDENTIALS } from './calls.ts';
import { operationFor } from './everything.ts';
import { GUARDED_FIELDS, PUBLIC_FIELDS } from './fields.ts';
import { schema } from './schema.ts';
import { openStage } from './stage.ts';

const ALL_FIELDS = Object.values(schema.getTypeMap())
  .filter((type) => isObjectType(type) && !isIntrospectionType(type))
  .flatMap((type) => Object.keys(type.getFields()).map((name) => `${type}.${name}`));

const NO_ID = '0'.repeat(16);
const NO_GAME = { gameId: NO_ID, tournamentId: NO_ID, code: '333333' };

/** Who has a part in a private game, and in a private tournament. */
const AT_TABLE = ['player', 'opponent', 'owner'];
const IN_TOURNAMENT = [...AT_TABLE, 'organizer'];

/** Walks an answer: checks each guarded field, and gives what is left, which is public. */
function publicPart(value, at, met) {
  if (Array.isArray(value)) return value.map((each) => publicPart(each, at, met));
  if (!value?.__typename) return value;
  const { __typename: type, ...fields } = value;
  // A hub within another has only its id, and is no context.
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
  const { id: viewerId } = viewers[who][0];
  const ownIds = who === 'owner' ? [viewerId, viewers.player[0].id] : [viewerId];
  return { who, viewerId, ownIds, tokens, hiddenIds };
}

async function firstResult(client, operation, variables) {
  if (!operation.startsWith('subscription')) return client.send(operation, variables);
  try {
    for await (const result of client.watch(operation, variables)) return result;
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
  const isFeedOfMany = /lobbyUpdated|myTurns|myNotices/.test(key);

  it.each(cases)(
    'keeps its rule for every viewer, at the table %s',
    async (scene, variablesFor, rule, innerArguments) => {
      const stage = await openStage();
      if (key === 'Mutation.signIn') await player(httpClient(stage.url)).register(CREDENTIALS);
      const found = {};
      for (const [who, [client, isPrivate]] of Object.entries(stage.viewers)) {
        const scenes = { ...stage.tablesFor(isPrivate), ...stage.tournamentsFor(isPrivate) };
        const openTable = scene === null ? () => NO_GAME : scenes[scene];
        const call = async (table) => {
          // Or the list could be the one that the last viewer was sent.
          if (key === 'Subscription.gamesUpdated') await stage.time.pass(1000);
          const operation = operationFor(key, innerArguments);
          return { table, result: await firstResult(client, operation, variablesFor(table)) };
        };
        const { table, result } = await (isFeedOfMany
          ? collectFeed(stage, client, key, openTable)
          : call(await openTable()));
        const text = JSON.stringify(result);
        const id = table.tournamentId ?? table.gameId;
        found[who] = result.errors?.[0].extensions.code ?? (text.includes(id) ? 'SEES' : 'BLIND');
        const seenAs = key === 'Subscription.gamesUpdated' ? 'nobody' : who;
        publicPart(Object.values(result.data ?? {}), viewpoint(stage, seenAs));

        if (found[who] === 'NOT_FOUND') {
          const asIfNone = JSON.stringify((await call(NO_GAME)).result);
          expect(text.replace(id, NO_ID), `${who} learns nothing`).toBe(asIfNone);
        }
        // The next viewer's quick play must not find this table.
        if (key === 'Mutation.quickPlay') await stage.closeTables();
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

  async function look(key, variables, isPrivate, insiders = AT_TABLE) {
    const parts = {};
    for (const [who, [client]] of Object.entries(stage.viewers)) {
      const hasPart = insiders.includes(who);
      if (!hasPart && stage.viewers[who][1] !== isPrivate) continue;
      const answer = await client.ask(operationFor(key), variables);
      if (isPrivate && !hasPart && 'id' in variables) expect(answer, who).toBeNull();
      else parts[who] = publicPart(answer, viewpoint(stage, who, hasPart ? [] : hiddenIds), met);
    }
    for (const [who, part] of Object.entries(parts)) expect(part, who).toEqual(parts.player);
  }

  for (const openTable of Object.values(stage.tablesFor(false))) {
    await look('Query.game', { id: (await openTable()).gameId }, false);
  }
  for (const scene of ['waiting', 'sunk', 'rematched', 'sealed', 'challenged', 'round']) {
    const { gameId: id } = await stage.tablesFor(true)[scene]();
    hiddenIds.push(id);
    await look('Query.game', { id }, true);
    await look('Query.account', { username: 'Ann' }, true);
  }
  for (const isPrivate of [false, true]) {
    const { tournamentId, gameId, code } = await stage.tournamentsFor(isPrivate).underWay();
    if (isPrivate) hiddenIds.push(gameId);
    else await look('Query.tournaments', {}, false);
    await look('Query.tournament', { id: tournamentId }, isPrivate, IN_TOURNAMENT);
    await look('Query.tournamentByCode', { code }, isPrivate, IN_TOURNAMENT);
    await look('Query.game', { id: gameId }, isPrivate, IN_TOURNAMENT);
  }
  await look('Query.account', { username: 'Bob' }, false);
  await look('Query.modes', {}, false);
  await look('Query.games', { first: 2 }, false);
  await look('Query.leaderboard', { mode: 'BATTLESHIP' }, false);
  await look('Query.highScores', {}, false);
  const [spectator] = stage.viewers.spectator;
  publicPart(await spectator.ask(operationFor('Query.me')), viewpoint(stage, 'spectator'), met);

  // The answers to mutations and subscriptions have one reader each, and are met above.
  const isMetAbove = (key) =>
    /^(Query|Mutation|Subscription|Session|ResetCode|Turn|Notice|GameUpdate|\w+Payload)\./.test(
      key,
    );
  const unmet = ALL_FIELDS.filter((key) => !met.has(key) && !isMetAbove(key));
  expect(unmet, 'fields that no table in stage.ts shows').toEqual([]);
  expect(stage.logged).toEqual([]);
});
