import { labels, mine, sees, theirs } from '../../rig/pages.ts';

export const boards = async (page) => [await labels(mine(page)), await labels(theirs(page))];

/** Puts a line that the test can tamper with between the page and the server, and reloads. */
export async function tapLine(page) {
  const line = { sent: [], held: null, cut: null };
  await page.routeWebSocket(/graphql/, (client) => {
    const server = client.connectToServer();
    line.cut = (code = 1001) => Promise.all([client.close({ code }), server.close()]);
    client.onMessage((text) => {
      line.sent.push(JSON.parse(text).payload ?? {});
      server.send(text);
    });
    server.onMessage((text) => {
      if (line.holds?.(text)) (line.held ??= []).push(() => client.send(text));
      else client.send(text);
    });
  });
  await page.reload();
  await sees(page, 'Your turn');
  line.variablesOf = (name) =>
    line.sent.filter(({ operationName }) => operationName === name).map((each) => each.variables);
  return line;
}
