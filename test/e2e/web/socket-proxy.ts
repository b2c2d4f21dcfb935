import { labels, mine, sees, theirs } from '../../rig/pages.ts';

export const boards = async (page) => [await labels(mine(page)), await labels(theirs(page))];

/** Puts a proxy that the test can tamper with between the page and the server, and reloads. */
export async function proxySocket(page) {
  const proxy = { sent: [], held: null, cut: null };
  await page.routeWebSocket(/graphql/, (client) => {
    if (proxy.isDown) return client.close({ code: 1001 });
    const server = client.connectToServer();
    proxy.cut = (code = 1001) => Promise.all([client.close({ code }), server.close()]);
    client.onMessage((text) => {
      proxy.sent.push(JSON.parse(text).payload ?? {});
      server.send(proxy.alters?.(text) ?? text);
    });
    server.onMessage((text) => {
      if (proxy.holds?.(text)) (proxy.held ??= []).push(() => client.send(text));
      else client.send(text);
    });
  });
  await page.reload();
  await sees(page, 'Your turn');
  proxy.variablesOf = (name) =>
    proxy.sent.filter(({ operationName }) => operationName === name).map((each) => each.variables);
  return proxy;
}

/** Takes the page offline, and gives a function that brings it back. */
export async function cutOff(page, proxy) {
  const notice = page.getByText('The connection is lost');
  proxy.isDown = true;
  await proxy.cut();
  await notice.waitFor();
  return async () => {
    proxy.isDown = false;
    await notice.waitFor({ state: 'detached' });
  };
}
