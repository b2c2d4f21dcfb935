import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { httpClient, rawSocket, socketClient } from '../../rig/clients.ts';
import { countTo, guest } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';

async function running(territory, limits) {
  const { url } = await serve({ limits });
  const ann = await guest(url, 'Ann');
  const { game } = await ann.createGame({
    mode: 'TERRITORY',
    territory: { speed: 5, ...territory },
  });
  return { url, ann, gameId: game.id };
}

async function framesUpTo(last, results) {
  const frames = [];
  for await (const { data } of results)
    if (frames.push(data.tick) && data.tick.number >= last) break;
  return frames;
}

it('serializes a frame once for all viewers of one operation, over sockets and HTTP', async () => {
  const { url, ann, gameId } = await running();
  const query = `subscription ($gameId: ID!, $all: Boolean!) { ...Frames }
    fragment Frames on Subscription {
      tick: arenaTicked(gameId: $gameId) { number isKeyframe runners @include(if: $all) { seat } }
    }`;
  const viewers = [ann, socketClient(url), socketClient(url), httpClient(url), httpClient(url)];
  const stringify = vi.spyOn(JSON, 'stringify');
  onTestFinished(() => stringify.mockRestore());
  const [few, ...all] = await Promise.all(
    viewers.map((viewer, index) => framesUpTo(40, viewer.watch(query, { gameId, all: index > 0 }))),
  );

  const last = few.at(-1);
  expect(last).toEqual({ number: 40, isKeyframe: false });
  for (const frames of all) expect(frames.at(-1)).toEqual({ ...last, runners: expect.any(Array) });
  const texts = stringify.mock.results.filter(({ value }) => value?.includes('"number":40,'));
  expect(texts).toHaveLength(2);
});

/** Each starts a subscription, hands on what it reads, and gives what can be paused. */
const readers = {
  async 'a socket'(url, query, read) {
    const { ws, start } = await rawSocket(url);
    start(query);
    return ws.on('message', read);
  },
  async HTTP(url, query, read) {
    const asking = request(`${url}/graphql?query=${encodeURIComponent(query)}`, {
      headers: { accept: 'text/event-stream' },
    }).end();
    onTestFinished(() => asking.destroy());
    const [response] = await once(asking, 'response');
    return response.on('data', read).on('error', () => {});
  },
};

it.each(Object.keys(readers))(
  'sends a viewer that stopped reading from %s a keyframe, and not all that it missed',
  async (transport) => {
    const { url, ann, gameId } = await running({ bots: 25 }, { unsentBytes: 1e8 });
    // Over half a megabyte a frame, to fill the system's buffers soon.
    const padding = countTo(6).map((n) => `${'x'.repeat(2000)}${n}: x`);
    const query = `subscription { arenaTicked(gameId: "${gameId}") {
      number isKeyframe a: runners { ...Padding } b: runners { ...Padding }
    } } fragment Padding on Runner { ${padding} }`;
    let text = '';
    const reader = await readers[transport](url, query, (chunk) => (text += chunk));
    reader.pause();
    const ticks = `subscription { tick: arenaTicked(gameId: "${gameId}") { number } }`;
    await framesUpTo(70, ann.watch(ticks));
    reader.resume();

    const frames = () => [...text.matchAll(/"number":(\d+),"isKeyframe":(\w+)/g)];
    await expect.poll(() => Number(frames().at(-1)?.[1])).toBeGreaterThan(70);
    const seen = frames().map(([, number, isKeyframe]) => [Number(number), isKeyframe === 'true']);
    expect(seen.filter(([number]) => number <= 70).length).toBeLessThan(50);
    for (const [index, [number, isKeyframe]] of seen.entries()) {
      expect(isKeyframe).toBe(seen[index - 1]?.[0] !== number - 1);
    }
  },
);

const steering = (gameId) =>
  `mutation { steer(input: { gameId: "${gameId}", direction: UP }) { tick } }`;

/** In one process, a turn of the event loop here is one of the server's, and each runs its timers. */
async function mostInATurn(count, total) {
  let most = 0;
  for (let before = count(); before < total; before = count()) {
    await new Promise(setImmediate);
    most = Math.max(most, count() - before);
  }
  return most;
}

it('lets only part of a flood of steering into each turn, and answers others meanwhile', async () => {
  const { url, ann, gameId } = await running();
  const { ws } = await rawSocket(url, { payload: { authorization: ann.token } });
  const query = steering(gameId);
  let answered = 0;
  ws.on('message', (text) => (answered += Number(text.includes('"next"'))));

  const flood = countTo(10_000).map((id) => ({
    id: `${id}`,
    type: 'subscribe',
    payload: { query },
  }));
  for (const message of flood) ws.send(JSON.stringify(message));
  const other = ann.ask('{ me { id } }').then(() => answered);
  expect(await mostInATurn(() => answered, flood.length)).toBeLessThan(2000);
  expect(await other).toBeLessThan(2000);
});

it('closes an HTTP connection that pipelines a flood, and answers one that pipelines a few', async () => {
  const { url, ann, gameId } = await running();
  async function answersTo(count) {
    const body = JSON.stringify({ query: steering(gameId) });
    const head = `POST /graphql HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${ann.token}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n`;
    const stream = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
    let text = '';
    stream.on('data', (chunk) => (text += chunk));
    stream.write(
      `${`${head}\r\n${body}`.repeat(count - 1)}${head}Connection: close\r\n\r\n${body}`,
    );
    await new Promise((resolve) => stream.on('close', resolve));
    return text.split('"steer"').length - 1;
  }
  expect(await answersTo(50)).toBe(50);
  expect(await answersTo(5000)).toBeLessThan(100);
});

it('lets few long operations into a turn, also from bodies of unknown length', async () => {
  const { url, ann, gameId } = await running({}, { aliases: 300 });
  const fields = countTo(300).map((n) => `a${n}: steer(input: $turn) { tick }`);
  const body = JSON.stringify({
    query: `mutation ($turn: SteerInput!) { ${fields} }`,
    variables: { turn: { gameId, direction: 'UP' } },
  });
  const headers = { authorization: ann.token, 'content-type': 'application/json' };
  let answered = 0;
  for (let count = 0; count < 25; count++) {
    const asking = request(`${url}/graphql`, { method: 'POST', headers }, (response) => {
      answered += Number(response.resume().statusCode === 200);
    });
    asking.write(body);
    asking.end();
  }
  expect(await mostInATurn(() => answered, 25)).toBeLessThan(10);
});

it('ends a subscription that still waited its turn when its socket closed', async () => {
  const { url, ann, gameId } = await running();
  const sockets = await Promise.all(countTo(10).map(() => rawSocket(url)));
  for (const { ws } of sockets) {
    for (const id of countTo(400)) {
      ws.send(
        JSON.stringify({ id: `now ${id}`, type: 'subscribe', payload: { query: '{ now }' } }),
      );
    }
  }
  const [{ ws, start }] = sockets;
  let answers = '';
  sockets[1].ws.on('message', (text) => (answers += text));
  start(`subscription { arenaTicked(gameId: "${gameId}") { number } }`);
  ws.close();
  await once(ws, 'close');
  sockets[1].start('{ me { id } }');
  await expect.poll(() => answers.includes('"me"')).toBe(true);
  await ann.leaveGame({ gameId });
  await expect.poll(async () => (await ann.game(gameId)).status).toBe('ABORTED');
});
