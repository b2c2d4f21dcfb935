import { labels, mine, sees, theirs } from '../../rig/pages.ts';

export const boards = async (page) => [await labels(mine(page)), await labels(theirs(page))];

/** Puts a proxy that the test can tamper with between the page and the server, and reloads. */
export async function proxySocket(page) {
  const proxy = { sent: [], held: null, cut: null };
  await page.routeWebSocket(/graphql/, (client) => {
    const server = client.connectToServer();
    proxy.cut = (code = 1001) => Promise.all([client.close({ code }), server.close()]);
    client.onMessage((text) => {
      proxy.sent.push(JSON.parse(text).payload ?? {});
      server.send(text);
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
