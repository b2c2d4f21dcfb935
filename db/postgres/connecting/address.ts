import { unescape } from 'node:querystring';

/** An address's parameters, by libpq's names: `host`, `port`, `dbname`, `sslmode` and so on. */
export type Parameters = ReadonlyMap<string, string>;

const SCHEME = /^postgres(?:ql)?:\/\//i;

/** The password may hold `@`, `?` and `#`, but `?name=` always begins the query. */
const CREDENTIALS = /^([^/?:]*)(?::((?:(?!\?\w+=)[^/])*))?@/;

const AFTER_CREDENTIALS = /^([^/?]*)(?:\/([^?@]*))?(?:\?(.*))?$/s;
const HOST_AND_PORT = /^(?:\[([^\]]+)\]|([^:[\]]*))(?::(\d*))?$/;

/** `URL` is of no use here: it refuses several hosts, and a user without a host. */
function fromUrl(afterScheme: string): Parameters | null {
  const [credentials = '', user, password] = CREDENTIALS.exec(afterScheme) ?? [];
  const parts = AFTER_CREDENTIALS.exec(afterScheme.slice(credentials.length));
  if (!parts) return null;
  const [, authority = '', dbname, query = ''] = parts;
  const servers = authority.split(',').map((each) => HOST_AND_PORT.exec(each));
  if (servers.includes(null)) return null;
  const host = servers.map((server) => server?.[1] ?? server?.[2]).join();
  const port = servers.map((server) => server?.[3]).join();

  const parameters = new Map<string, string>();
  for (const [name, value] of Object.entries({ user, password, host, port, dbname })) {
    if (value) parameters.set(name, unescape(value));
  }
  for (const pair of query.split('&').filter(Boolean)) {
    const [, name = '', value = ''] = /^([^=]*)=?(.*)$/s.exec(pair) ?? [];
    // Then what looked like a port and a path was the first part of a password with a `/` in it.
    if (!credentials && pair.includes('@') && !/^(user|password|dbname)$/.test(name)) return null;
    // Programs that build URLs write `-c+name=value`. Anywhere else a `+` is itself, as in libpq.
    parameters.set(
      unescape(name),
      unescape(name === 'options' ? value.replaceAll('+', ' ') : value),
    );
  }
  return parameters;
}

const KEYWORD_AND_VALUE = /(\w+)\s*=\s*(?:'((?:[^'\\]|\\.)*)'|(?!['\s])((?:[^\s\\]|\\.)*))\s*/gsy;

function fromKeywords(text: string): Parameters | null {
  const pairs = [...text.matchAll(KEYWORD_AND_VALUE)];
  if (pairs.length === 0 || pairs.map(([whole]) => whole).join('') !== text) return null;
  return new Map(
    pairs.map(([, name = '', quoted, bare = '']) => [
      name,
      (quoted ?? bare).replace(/\\(.)/gs, '$1'),
    ]),
  );
}

export const isUrl = (address: string) => SCHEME.test(address.trim());

/** Reads a `postgres://` URL or `keyword=value` pairs, as psql does. Null if it is neither. */
export function readAddress(address: string): Parameters | null {
  const text = address.trim();
  return isUrl(text) ? fromUrl(text.replace(SCHEME, '')) : fromKeywords(text);
}
