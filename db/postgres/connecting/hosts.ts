import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { TLSSocket } from 'node:tls';
import pg from 'pg';
import { UnfitDatabase } from '../../errors.ts';
import { offersNoTls } from './advice.ts';
import { passwordFor, tlsFor } from './credentials.ts';
import type { Host, Options } from './options.ts';

/** Where libpq looks for a socket, as Linux distributions build it and as it comes. */
const SOCKET_FOLDERS = ['/var/run/postgresql', '/tmp'];

/** Whether to use TLS, in the order of trying. */
const TLS_ATTEMPTS = {
  disable: [false],
  allow: [false, true],
  prefer: [true, false],
  require: [true],
  'verify-ca': [true],
  'verify-full': [true],
};

/** One way to connect: to one host, with TLS or without. */
export interface Route {
  readonly options: Options;
  readonly config: pg.ClientConfig;
  readonly password: () => string;
}

/** A broken connection fails its next query. With no listener, its error would end the process. */
export const ignore = () => undefined;

function routeTo(
  { name, ip, port }: Host,
  hasTls: boolean,
  options: Options,
  base: pg.ClientConfig,
) {
  const hostName = name || ip;
  const aliases = SOCKET_FOLDERS.includes(hostName) ? [hostName, 'localhost'] : [hostName];
  const servername = isIP(hostName) ? undefined : hostName;
  const config = {
    ...base,
    host: ip || name,
    port,
    user: options.user,
    database: options.dbname,
    options: options.options,
    application_name: options.application_name ?? options.fallback_application_name ?? 'wardroom',
    ssl: hasTls && { ...tlsFor(options, hostName), servername },
    sslnegotiation: (hasTls ? options.sslnegotiation : undefined) ?? 'postgres',
    enableChannelBinding: options.channel_binding === 'require',
  };
  return { options, config, password: () => passwordFor(options, aliases, port) };
}

const unbound = () =>
  new UnfitDatabase(
    'the server did not sign in with channel binding',
    'channel_binding=require needs TLS and scram-sha-256',
  );

/** The clients whose server has proved, with the password, that it is the other end of the TLS. */
const bound = new WeakSet<pg.ClientBase>();

/** It has yet to connect, and then to pass `verify`. */
export function clientFor({ options, config, password }: Route): pg.Client {
  let canBind = false;
  const client = new pg.Client({
    ...config,
    password() {
      // The driver would send the password to a server that asks for it in the clear.
      if (options.channel_binding === 'require' && !canBind) throw unbound();
      return password();
    },
  });
  const { connection } = client;
  connection.once('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
    canBind = connection.stream instanceof TLSSocket && mechanisms.includes('SCRAM-SHA-256-PLUS');
    connection.once('authenticationSASLFinal', () => bound.add(client));
  });
  connection.once('authenticationCleartextPassword', () => (canBind = false));
  connection.once('authenticationMD5Password', () => (canBind = false));
  // The driver leaves the socket open when signing in fails on our side.
  connection.once('error', () => connection.stream.destroy());
  return client.on('error', ignore);
}

class WrongRole extends UnfitDatabase {}

const UNWANTED = {
  'read-write': `select where current_setting('transaction_read_only') = 'on'`,
  primary: 'select where pg_is_in_recovery()',
};

/** Rejects a new connection that is not what the address asks for. */
export async function verify(client: pg.ClientBase, options: Options): Promise<void> {
  if (options.channel_binding === 'require' && !bound.has(client)) throw unbound();
  const { target_session_attrs: role = 'any' } = options;
  if (role !== 'any' && (await client.query(UNWANTED[role])).rowCount) {
    throw new WrongRole(`no host that answers is ${role}`, 'name the primary among the hosts');
  }
}

const codeOf = (error: unknown) => (error instanceof pg.DatabaseError ? error.code : undefined);

/** Of several attempts' failures, an operator is told the one that got furthest. */
function progressOf(error: unknown, { sslmode }: Options): number {
  if (error instanceof WrongRole) return 1;
  // Where TLS is optional, the other attempt has the real cause.
  if (offersNoTls(error)) return TLS_ATTEMPTS[sslmode].length > 1 ? -1 : 2;
  return codeOf(error) === '28000' ? 3 : 4;
}

/** A host that was left out is the usual socket, if there is one, or else `localhost`. */
function withUsualHosts(host: Host): (Host & { isGuess?: true })[] {
  if (host.name || host.ip) return [host];
  const socket = SOCKET_FOLDERS.find((folder) => existsSync(`${folder}/.s.PGSQL.${host.port}`));
  const local = { ...host, name: 'localhost' };
  return socket ? [{ ...host, name: socket, isGuess: true }, local] : [local];
}

/**
 * Tries the hosts in order, as libpq does. One that is down or has the wrong role is passed over,
 * and one that refuses the user ends the search.
 */
export async function connectToFirst(options: Options, base: pg.ClientConfig) {
  let furthest = { progress: -1, error: undefined as unknown };
  for (const host of options.hosts.flatMap(withUsualHosts)) {
    const isSocket = (host.ip || host.name).startsWith('/');
    let hasRefused = false;
    for (const hasTls of isSocket ? [false] : TLS_ATTEMPTS[options.sslmode]) {
      const route: Route = routeTo(host, hasTls, options, base);
      const client = clientFor(route);
      const seen = { socket: false, signIn: false };
      client.connection.once('connect', () => (seen.socket = true));
      client.connection.once('authenticationOk', () => (seen.signIn = true));
      try {
        await client.connect();
        await verify(client, options);
        return { client, route };
      } catch (error) {
        void client.end();
        const isDown =
          !seen.socket || codeOf(error) === '57P03' || /timeout( expired)?$/.test(String(error));
        const progress = isDown ? 0 : progressOf(error, options);
        if (progress > furthest.progress) furthest = { progress, error };
        hasRefused = !isDown && !(error instanceof WrongRole);
        if (!hasRefused || seen.signIn || error instanceof UnfitDatabase) break;
      }
    }
    if (hasRefused && !host.isGuess) break;
  }
  throw furthest.error;
}
