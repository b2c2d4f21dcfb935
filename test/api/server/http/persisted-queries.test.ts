import { hash } from 'node:crypto';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { expect, it } from 'vitest';
import { PersistedQueries } from '../../../../api/server/http/persisted-queries.ts';
import { EXCESSES } from '../../../rig/excess.js';
import { countTo } from '../../../rig/operations.ts';
import { serve } from '../../../rig/server.ts';

const sha256 = (text) => hash('sha256', text);
const naming = (text) => ({ persistedQuery: { version: 1, sha256Hash: sha256(text) } });

async function post(url, params) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(params) });
  const { data, errors } = await response.json();
  return errors?.[0].extensions.code ?? data;
}

it.each([
  ['POST', '/graphql'],
  ['GET', '/graphql'],
  ['GET', '/'],
])(
  'Apollo sends a text once to each server, and then its hash by %s to %s',
  async (method, path) => {
    let url;
    const sent = [];
    const http = new HttpLink({
      uri: () => url + path,
      fetch(address, init) {
        sent.push(init.body?.includes('"query"') ? 'text' : init.method);
        return fetch(address, init);
      },
    });
    const link = new PersistedQueryLink({ sha256, useGETForHashedQueries: method === 'GET' });
    const client = new ApolloClient({ link: link.concat(http), cache: new InMemoryCache() });
    const ask = () => client.query({ query: gql('{ me { id } }'), fetchPolicy: 'no-cache' });
    for ({ url } of [await serve(), await serve()]) {
      expect([(await ask()).data, (await ask()).data]).toEqual([{ me: null }, { me: null }]);
      expect(sent.splice(0)).toEqual([method, 'text', method]);
    }
  },
);

it("runs a text that comes with another's hash, and keeps neither it nor a refused one", async () => {
  const { url } = await serve();
  const [tooDeep] = EXCESSES.depth;
  const extensions = naming('{ now }');
  expect(await post(url, { query: '{ me { id } }', extensions })).toEqual({ me: null });
  expect(await post(url, { query: tooDeep, extensions: naming(tooDeep) })).toBe('TOO_LARGE');
  for (const text of ['{ now }', tooDeep]) {
    expect(await post(url, { extensions: naming(text) })).toBe('PERSISTED_QUERY_NOT_FOUND');
  }
});

it('holds a hash to the limits of its text, and counts a miss as a message', async () => {
  const { url } = await serve({ limits: { addressMessages: 5 } });
  const [query, tooMany] = EXCESSES.cost;
  const extensions = naming(query);
  await post(url, { query, extensions, variables: { n: 1 } });
  expect(await post(url, { extensions, variables: tooMany })).toBe('TOO_LARGE');
  const misses = countTo(50).map(() => post(url, { extensions: naming('{ now }') }));
  expect(await Promise.all(misses)).toContain('RATE_LIMITED');
});

it('runs no mutation by GET, and lets no cache keep a miss', async () => {
  const { url } = await serve();
  const query = 'mutation { signOut }';
  const get = () => fetch(`${url}/graphql?extensions=${JSON.stringify(naming(query))}`);
  expect((await get()).headers.get('cache-control')).toBe('no-store');
  await post(url, { query, extensions: naming(query) });
  expect((await get()).status).toBe(405);
});

it.each([
  [1001, 10],
  [65, 65_536],
])('forgets the first of %i texts that came in %i bytes each', (count, bytes) => {
  const store = new PersistedQueries();
  for (const n of countTo(count)) store.add(sha256(`${n}`), `${n}`, bytes);
  expect([store.get(sha256('1')), store.get(sha256('2'))]).toEqual([undefined, '2']);
});
