import { readAddress } from './postgres/connecting/address.ts';

const KEYWORD = /(^|\s)(host|hostaddr|port|dbname|user|service|sslmode)\s*=|password\s*=/;

/** Also a URL with a mistyped scheme, which must not be taken for a file's name and then shown. */
export const namesServer = (database: string) =>
  /^\s*postgres(ql)?:|:\/\/|\w\w:.*@/i.test(database) || KEYWORD.test(database);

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

/** A server's address as a message may show it. A query goes too, since it can hold a password. */
export function withoutPassword(text: string): string {
  const url = readUrl(text);
  if (url?.host) return `${url.protocol}//${url.host}${url.pathname}`;
  const place = [...(readAddress(text) ?? [])].filter(([name]) =>
    /^(host|port|dbname)$/.test(name),
  );
  return place.map((pair) => pair.join('=')).join(' ') || 'at that address';
}
