export const isPostgresUrl = (text: string) => /^postgres(ql)?:/i.test(text.trim());

/** Also a URL with a mistyped scheme, which must not be taken for a file's name and then shown. */
export const namesServer = (database: string) =>
  isPostgresUrl(database) || /:\/\/|\w\w:.*@|password=/.test(database);

/**
 * Null for a text that is no URL. So it is if a `/`, `?` or `#` in the password was not encoded,
 * where a parser would take pieces of the password for the port and the path.
 */
export function readUrl(text: string): URL | null {
  if (!URL.canParse(text)) return null;
  const url = new URL(text);
  const hasAuthority = url.href.startsWith(`${url.protocol}//`);
  const afterHost = url.pathname + url.hash + (url.username ? '' : url.search);
  return hasAuthority && !afterHost.includes('@') ? url : null;
}

/** A server's URL as a message may show it. The query goes too, since it can hold a password. */
export function withoutPassword(text: string): string {
  const url = readUrl(text);
  return url ? `${url.protocol}//${url.host}${url.pathname}` : 'at that URL';
}
