import { tooLarge } from '../engine/refusal.ts';

const KIB = 1024;

interface Limit {
  readonly usual: number;
  /** What is counted, as it reads after the number. */
  readonly what: string;
  /** Whether `--no-rate-limits` lifts it. */
  readonly isRate: boolean;
}

const size = (usual: number, what: string): Limit => ({ usual, what, isRate: false });
const rate = (usual: number, what: string): Limit => ({ usual, what, isRate: true });

/** Each becomes a flag, `--max-request-bytes` and so on, and has a row in docs/limits.md. */
export const LIMITS = {
  requestBytes: size(64 * KIB, 'bytes in a request'),
  values: size(1000, 'JSON values in a request'),
  tokens: size(5000, 'tokens in an operation'),
  depth: size(20, 'levels of nesting in an operation'),
  aliases: size(50, 'aliases in an operation'),
  fields: size(2000, 'fields and fragments in an operation'),
  repeats: size(5000, 'pairs of repeated fields or fragments in an operation'),
  cost: size(60_000, 'points of cost for an operation'),
  page: size(100, 'games or ratings on a page'),
  eventPage: size(1000, 'events on a page'),
  string: size(1024, 'characters in a string'),
  list: size(256, 'items in a list'),

  helloMs: size(10_000, 'milliseconds to say hello'),
  operations: rate(400, 'operations at once on one connection'),
  messages: rate(1000, 'messages a second on one connection'),
  unsentBytes: size(2048 * KIB, 'bytes queued for one reader'),
  stallMs: size(20_000, 'milliseconds for which a reader may stop'),

  connections: rate(10_000, 'connections to the server'),
  addressConnections: rate(1000, 'connections from one address'),
  sockets: rate(500, 'sockets and event streams from one address'),
  accountSockets: rate(250, 'sockets and event streams of one account'),
  addressOperations: rate(5000, 'operations at once from one address'),
  addressBytes: rate(8000 * KIB, 'bytes of open requests from one address'),
  addressTokens: rate(150_000, 'tokens of open operations from one address'),
  addressMessages: rate(2000, 'messages a second from one address'),
  addressRequests: rate(2000, 'page, file and upgrade requests a second from one address'),
  signUps: rate(200, 'sign-ups from one address in 10 minutes'),
  signIns: rate(300, 'sign-ins from one address in 10 minutes'),
  failedSignIns: rate(100, 'failed sign-ins from one address in 10 minutes'),
  nameFailedSignIns: rate(10, 'failed sign-ins to one name from one address in 10 minutes'),
  accountFailedSignIns: rate(100, 'failed sign-ins to one name in 10 minutes'),
  wrongCodes: rate(200, 'wrong join codes from one address in 10 minutes'),
  accountWrongCodes: rate(30, 'wrong join codes from one account in 10 minutes'),
  openings: rate(20_000, 'games opened from one address in 10 minutes'),
  unplayed: rate(3000, 'unfinished or abandoned games opened from one address in 10 minutes'),
  accountUnplayed: rate(500, 'unfinished or abandoned games opened by one account in 10 minutes'),
  rejoins: rate(2000, 'requests for a seat already held from one address in 10 minutes'),
  accountRejoins: rate(300, 'requests for a seat already held from one account in 10 minutes'),
  tables: rate(1000, 'unfinished games opened from one address'),
  accountTables: rate(200, 'unfinished games opened by one account'),
  rounds: rate(50, 'running rounds opened from one address'),
  accountRounds: rate(10, 'running rounds opened by one account'),
  asides: rate(300, 'drafts, flags and joins of one player in one game'),
  gameEvents: size(20_000, 'events in a turn-based game'),
  invitations: rate(100, 'invitations not played to one account from one address in 10 minutes'),
  accountInvitations: rate(10, 'invitations not played from one account to another in 10 minutes'),
  tournamentOpenings: rate(60, 'tournaments opened from one address in 10 minutes'),
  accountTournaments: rate(20, 'open or running tournaments of one host'),
  entries: rate(3000, 'entries into tournaments from one address in 10 minutes'),
  entrants: size(1024, 'entrants in a tournament'),
  tournamentGames: size(20_000, 'games in a tournament'),
  exports: rate(300, 'exports from one address in 10 minutes'),
  addressExports: rate(40, 'exports at once from one address'),
  serverExports: rate(400, 'exports at once from the server'),
  bots: rate(50, 'bots for one owner'),
  blocks: rate(200, 'accounts blocked by one account'),
  failedAdminTokens: rate(10, 'wrong admin tokens from one address in 10 minutes'),
} as const satisfies Record<string, Limit>;

export type LimitName = keyof typeof LIMITS;
export type Limits = Readonly<Record<LimitName, number>>;

export const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];

/** Unless it is set itself, each key's limit grows in proportion when its value's limit is raised. */
const FOLLOWS: Partial<Record<LimitName, LimitName>> = {
  connections: 'addressConnections',
  addressConnections: 'sockets',
  addressOperations: 'sockets',
  addressBytes: 'sockets',
  addressMessages: 'sockets',
  openings: 'unplayed',
  unplayed: 'tables',
  accountUnplayed: 'accountTables',
};

/** A limit that is set holds even where the rate limits are off. */
export function limitsWith(set: Partial<Limits>, hasRateLimits: boolean): Limits {
  function valueOf(name: LimitName): number {
    const [{ usual, isRate }, leader] = [LIMITS[name], FOLLOWS[name]];
    const growth = leader ? Math.max(1, valueOf(leader) / LIMITS[leader].usual) : 1;
    return set[name] ?? (isRate && !hasRateLimits ? Infinity : Math.ceil(usual * growth));
  }
  return Object.fromEntries(LIMIT_NAMES.map((name) => [name, valueOf(name)])) as Limits;
}

export const flagFor = (name: LimitName) =>
  `--max-${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

export const overLimit = (limits: Limits, name: LimitName, advice: string) =>
  tooLarge(limits[name], LIMITS[name].what, advice);

export function atMost(limits: Limits, name: LimitName, amount: number, advice: string): void {
  if (amount > limits[name]) throw overLimit(limits, name, advice);
}
