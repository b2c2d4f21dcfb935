import { userInfo } from 'node:os';
import { UnfitDatabase } from '../../errors.ts';
import { isUrl, type Parameters, readAddress } from './address.ts';

/** libpq's parameters that take any value, each with the variable that stands in for it. */
const VARIABLES = {
  host: 'PGHOST',
  hostaddr: 'PGHOSTADDR',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  passfile: 'PGPASSFILE',
  options: 'PGOPTIONS',
  application_name: 'PGAPPNAME',
  fallback_application_name: '',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslpassword: '',
  sslcrl: 'PGSSLCRL',
};

const TLS_VERSIONS = ['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'] as const;
const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'] as const;

/** The others, with the values that Wardroom can honour. To ignore one could weaken security. */
const CHOICES = {
  sslmode: ['PGSSLMODE', SSL_MODES],
  sslnegotiation: ['PGSSLNEGOTIATION', ['postgres', 'direct']],
  sslcertmode: ['PGSSLCERTMODE', ['allow', 'disable']],
  ssl_min_protocol_version: ['PGSSLMINPROTOCOLVERSION', TLS_VERSIONS],
  ssl_max_protocol_version: ['PGSSLMAXPROTOCOLVERSION', TLS_VERSIONS],
  channel_binding: ['PGCHANNELBINDING', ['disable', 'prefer', 'require']],
  target_session_attrs: ['PGTARGETSESSIONATTRS', ['any', 'read-write', 'primary']],
  load_balance_hosts: ['PGLOADBALANCEHOSTS', ['disable']],
  gssencmode: ['PGGSSENCMODE', ['disable', 'prefer']],
  replication: ['', ['0', 'false', 'off', 'no']],
  service: ['PGSERVICE', []],
  require_auth: ['PGREQUIREAUTH', []],
  requirepeer: ['PGREQUIREPEER', []],
  sslcrldir: ['PGSSLCRLDIR', []],
} as const;

/** These only tune a connection, which Wardroom does itself. */
const WITHOUT_EFFECT =
  /^(connect_timeout|client_encoding|keepalives\w*|tcp_user_timeout|sslcompression|sslsni|krbsrvname|gsslib|gssdelegation)$/;

/** In milliseconds. libpq does not know them, but node-postgres reads them from a URL. */
const TIMEOUTS = [
  'statement_timeout',
  'query_timeout',
  'lock_timeout',
  'idle_in_transaction_session_timeout',
] as const;

export type Timeouts = Partial<Record<(typeof TIMEOUTS)[number], number>>;

/** `name` is a host's name or a socket's folder, and `ip` spares looking it up. Both may be empty. */
export interface Host {
  readonly name: string;
  readonly ip: string;
  readonly port: number;
}

type Given = { readonly [Name in keyof typeof VARIABLES]?: string } & {
  readonly [Name in keyof typeof CHOICES]?: (typeof CHOICES)[Name][1][number];
};

export interface Options extends Given {
  readonly hosts: readonly Host[];
  readonly user: string;
  readonly dbname: string;
  readonly sslmode: (typeof SSL_MODES)[number];
  readonly timeouts: Timeouts;
}

/** Other spellings of `sslmode`: libpq's older ones, and those of node-postgres. */
function sslModeIn(parameters: Parameters): string | undefined {
  const ssl = parameters.get('ssl') ?? parameters.get('requiressl') ?? '';
  const mode =
    parameters.get('sslmode') ??
    (/^(true|1|no-verify)$/.test(ssl) ? 'require' : undefined) ??
    (parameters.get('ssl') === '0' ? 'disable' : undefined) ??
    process.env.PGSSLMODE ??
    (process.env.PGREQUIRESSL === '1' ? 'require' : undefined);
  return mode === 'no-verify' ? 'require' : mode;
}

function givenIn(parameters: Parameters): Given {
  const given: Record<string, string> = {};
  for (const [name, variable] of Object.entries(VARIABLES)) {
    const value = parameters.get(name) ?? process.env[variable];
    if (value) given[name] = value;
  }
  for (const [name, [variable, values]] of Object.entries(CHOICES)) {
    const value =
      name === 'sslmode' ? sslModeIn(parameters) : (parameters.get(name) ?? process.env[variable]);
    if (!value) continue;
    const source = parameters.has(name) ? name : variable;
    if (values.length === 0) throw new UnfitDatabase(`${source} is not supported`, 'leave it out');
    const choice = values.find((each) => each.toLowerCase() === value.toLowerCase());
    if (!choice) {
      throw new UnfitDatabase(
        `that ${source} is not supported`,
        `give one of ${values.join(', ')}`,
      );
    }
    given[name] = choice;
  }
  return given;
}

function hostsIn({ host, hostaddr, port = '' }: Given): Host[] {
  const [names, ips, ports] = [host?.split(','), hostaddr?.split(','), port.split(',')];
  const { length } = ips ?? names ?? [''];
  if ((names && names.length !== length) || (ports.length > 1 && ports.length !== length)) {
    throw new UnfitDatabase(
      'its hosts and ports do not pair up',
      'give one of each for every host',
    );
  }
  if (!ports.every((each) => each === '' || (/^\d+$/.test(each) && +each > 0 && +each < 65_536))) {
    throw new UnfitDatabase('its port is not valid', 'give a number from 1 to 65535');
  }
  if (names?.some((name) => name.startsWith('@'))) {
    throw new UnfitDatabase('abstract sockets are not supported', "give a socket's folder as host");
  }
  return Array.from({ length }, (_, at) => ({
    name: names?.[at] ?? '',
    ip: ips?.[at] ?? '',
    port: Number(ports[at] ?? ports[0]) || 5432,
  }));
}

function timeoutsIn(parameters: Parameters): Timeouts {
  const pairs = TIMEOUTS.map((name) => [name, parseInt(parameters.get(name) ?? '')] as const);
  return Object.fromEntries(pairs.filter(([, ms]) => ms >= 0));
}

const isKnown = (name: string) =>
  [...Object.keys({ ...VARIABLES, ...CHOICES }), ...TIMEOUTS, 'requiressl'].includes(name) ||
  WITHOUT_EFFECT.test(name);

/**
 * What an address means, with libpq's variables and defaults filled in. A refusal quotes nothing
 * from the address, since a slip in it can put a piece of the password anywhere.
 */
export function optionsOf(address: string): Options {
  const parameters = readAddress(address);
  if (!parameters) {
    const advice =
      "write postgres://USER:PASSWORD@HOST:PORT/NAME, with / ? @ percent-encoded, or host=HOST dbname=NAME password='PASSWORD'";
    throw new UnfitDatabase('it is no PostgreSQL URL or list of keywords', advice);
  }
  // A hosting service's URL often has parameters for other drivers.
  if (!isUrl(address) && ![...parameters.keys()].every(isKnown)) {
    const advice = 'check their spelling, and put a value with spaces in single quotes';
    throw new UnfitDatabase('one of its keywords is unknown', advice);
  }
  const given = givenIn(parameters);
  const user = given.user ?? process.env.USER ?? userInfo().username;
  const trustsSystem = given.sslrootcert === 'system';
  const isDirect = given.sslnegotiation === 'direct';
  const sslmode = given.sslmode ?? (trustsSystem || isDirect ? 'verify-full' : 'prefer');
  if (trustsSystem && sslmode !== 'verify-full') {
    throw new UnfitDatabase(
      "sslrootcert=system trusts anybody's server",
      'add sslmode=verify-full',
    );
  }
  if (isDirect && ['disable', 'allow', 'prefer'].includes(sslmode)) {
    throw new UnfitDatabase('sslnegotiation=direct needs TLS', 'give sslmode=require or stricter');
  }
  const [hosts, timeouts] = [hostsIn(given), timeoutsIn(parameters)];
  return { ...given, hosts, user, dbname: given.dbname ?? user, sslmode, timeouts };
}
