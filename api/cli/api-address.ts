import { InvalidArgumentError } from 'commander';

/** Takes a server's address or its API's, by either protocol. */
export function apiAddress(typed: string): URL {
  const text = typed.trim();
  const whole = text.includes('://') ? text.replace(/^ws/i, 'http') : `http://${text}`;
  const url = URL.canParse(whole) ? new URL(whole) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InvalidArgumentError('Give an address such as http://127.0.0.1:4000.');
  }
  url.pathname = url.pathname.replace(/(\/graphql)?\/?$/, '/graphql');
  url.hash = '';
  return url;
}
