import { InvalidArgumentError } from 'commander';
import { flagFor, LIMIT_NAMES, LIMITS, type Limits } from '../limits/limits.ts';
import { Addresses } from '../server/limits/addresses.ts';
import { flag, wholeNumber } from './flags.ts';

/** Past 32 bits, Node's timers wait one millisecond, and `ws` applies no limit to a message. */
const HIGHEST = 500_000_000;

const optionFor = (name: keyof Limits) =>
  flag(
    `${flagFor(name)} <N>`,
    `${LIMITS[name].what}; ${LIMITS[name].usual} unless set`,
    wholeNumber(1, HIGHEST),
  ).helpGroup('Limits:');

export const limitFlags = () => LIMIT_NAMES.map(optionFor);

/** Those that a flag or a variable has set. */
export const limitsIn = (flags: object): Partial<Limits> =>
  Object.fromEntries(
    LIMIT_NAMES.map((name) => [name, Reflect.get(flags, optionFor(name).attributeName())]),
  );

export function proxyList(typed: string): string[] {
  const proxies = typed.split(/[\s,]+/).filter(Boolean);
  try {
    // A bare number would be read as an IPv4 address, where a count of hops or a "yes" was meant.
    if (proxies.some((each) => /^\d+$/.test(each))) throw new RangeError();
    new Addresses(proxies);
    return proxies;
  } catch {
    throw new InvalidArgumentError(
      'Give addresses, networks such as 10.0.0.0/8, loopback or uniquelocal, with commas between.',
    );
  }
}
