import { headers, tabs } from './tabs.ts';

/**
 * Runs in the browser. It notes the token and the game id that mutations return, and puts them in
 * for the tabs' placeholders, so that a newcomer need not paste both into every tab.
 */
const PLACEHOLDERS = `<script>
  (() => {
    const send = window.fetch;
    const stored = (name) => localStorage.getItem('wardroom.playground.' + name);
    const keep = (name, value) => value && localStorage.setItem('wardroom.playground.' + name, value);
    const fill = (text) => text.replace(/{{(token|gameId)}}/g, (all, name) => stored(name) ?? all);
    window.fetch = async (url, init = {}) => {
      const headers = [...new Headers(init.headers)]
        .map(([name, value]) => [name, fill(value)])
        .filter(([, value]) => !value.includes('{{token}}'));
      const body = typeof init.body === 'string' ? fill(init.body) : init.body;
      // A subscription goes by GET, with its variables in the address.
      const address = String(url).replace(/%7B%7B(gameId)%7D%7D/g, (all, name) => stored(name) ?? all);
      const response = await send(address, { ...init, headers, body });
      if (response.headers.get('content-type')?.includes('json')) {
        const { data } = await response.clone().json();
        for (const answer of Object.values(data ?? {})) {
          keep('token', answer?.token);
          keep('gameId', answer?.game?.id);
        }
      }
      return response;
    };
  })();
</script>`;

/**
 * GraphiQL shifts a tab sideways when it is pressed, so that the click misses it; and its font
 * joins dots into ligatures, which bends the columns of a board.
 */
const STYLE = `<style>
  .graphiql-tab { transform: none !important }
  .monaco-editor * { font-feature-settings: 'liga' 0, 'calt' 0 !important }
</style>`;

/** GraphiQL with all of its code inline, so that it needs no CDN. */
export async function renderPlayground(): Promise<string> {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const page = renderGraphiQL({
    title: 'Wardroom',
    logo: '<img src="/icon.svg" alt="" width="28">',
    favicon: '/icon.svg',
    defaultTabs: tabs,
    headers,
    defaultEditorToolsVisibility: 'variables',
    shouldPersistHeaders: true,
    subscriptionsProtocol: 'SSE',
  });
  return page.replace('</head>', () => `${STYLE}${PLACEHOLDERS}</head>`);
}
