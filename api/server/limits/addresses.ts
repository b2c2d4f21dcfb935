import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddr from 'proxy-addr';

/** Whoever has one IPv6 address has the 2^64 beside it too. */
export function networkOf(address: string): string | null {
  if (!ipaddr.isValid(address)) return null;
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${parsed.toNormalizedString().split(':').slice(0, 4).join(':')}::/64`;
}

/** A stranger can list thousands in `X-Forwarded-For`, and each takes time to parse. */
const MOST_PROXIES = 16;

/** Says which address a request counts against. */
export class Addresses {
  readonly #trusts: (address: string, hop: number) => boolean;

  /** Throws for a proxy that is no address, network or name of a range. */
  constructor(proxies: readonly string[]) {
    const isListed = proxyAddr.compile([...proxies]);
    this.#trusts = (address, hop) => hop < MOST_PROXIES && isListed(address, hop);
  }

  isProxy(address: string): boolean {
    return this.#trusts(address, 0);
  }

  /** The last in `X-Forwarded-For` that is no trusted proxy, if a trusted proxy connects. */
  of(request: IncomingMessage): string {
    const peer = request.socket.remoteAddress;
    if (peer === undefined) return '';
    return networkOf(proxyAddr(request, this.#trusts)) ?? networkOf(peer) ?? peer;
  }
}
