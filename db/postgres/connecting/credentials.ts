import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { checkServerIdentity, type ConnectionOptions, createSecureContext } from 'node:tls';
import { UnfitDatabase } from '../../errors.ts';
import type { Options } from './options.ts';

const isWindows = process.platform === 'win32';

/** Where libpq looks for a file that the address does not name. */
const usualFile = (name: string) =>
  isWindows
    ? join(process.env.APPDATA ?? '', 'postgresql', name)
    : join(homedir(), '.postgresql', name);

function read(parameter: string, file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    const { code = 'unreadable' } = error as NodeJS.ErrnoException;
    throw new UnfitDatabase(`cannot read ${file}: ${code}`, `check ${parameter}`);
  }
}

function tlsFilesOf(options: Options) {
  function file(parameter: 'sslrootcert' | 'sslcrl' | 'sslcert' | 'sslkey', usualName: string) {
    const usual = usualFile(usualName);
    const path = options[parameter] ?? (existsSync(usual) ? usual : undefined);
    return path === undefined ? undefined : read(parameter, path);
  }
  const ca = options.sslrootcert === 'system' ? undefined : file('sslrootcert', 'root.crt');
  const cert = options.sslcertmode === 'disable' ? undefined : file('sslcert', 'postgresql.crt');
  const key = cert && file('sslkey', 'postgresql.key');
  if (cert && !key) throw new UnfitDatabase('the client certificate has no key', 'add sslkey');
  return { ca, crl: ca && file('sslcrl', 'root.crl'), cert, key };
}

function secureContextOf(files: ReturnType<typeof tlsFilesOf>, options: Options) {
  try {
    return createSecureContext({
      ...files,
      passphrase: options.sslpassword,
      minVersion: options.ssl_min_protocol_version,
      maxVersion: options.ssl_max_protocol_version,
    });
  } catch (error) {
    const { reason, message } = error as Error & { reason?: string };
    const advice = 'check sslcert, sslkey, sslpassword and sslcrl; the files must be PEM';
    throw new UnfitDatabase(`a certificate or key cannot be used: ${reason ?? message}`, advice);
  }
}

/** As in libpq, a root certificate is checked against in every mode, if there is one. */
export function tlsFor(options: Options, hostName: string): ConnectionOptions {
  const files = tlsFilesOf(options);
  // Without a root of its own it trusts the public authorities, who certify anybody's server.
  const checksName = options.sslmode === 'verify-full' || !files.ca;
  return {
    secureContext: secureContextOf(files, options),
    rejectUnauthorized: files.ca !== undefined || options.sslmode.startsWith('verify'),
    checkServerIdentity: (_, certificate) =>
      checksName ? checkServerIdentity(hostName, certificate) : undefined,
  };
}

const FIELD = String.raw`((?:[^:\\]|\\.)*)`;
const PASSWORD_LINE = new RegExp(`^${Array<string>(5).fill(FIELD).join(':')}`);

const unescaped = (field: string) => field.replace(/\\(.)/g, '$1');

/** The address's password, or else the first in the password file for a host of these names. */
export function passwordFor(options: Options, hostNames: string[], port: number): string {
  if (options.password) return options.password;
  const file =
    options.passfile ?? (isWindows ? usualFile('pgpass.conf') : join(homedir(), '.pgpass'));
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats && !isWindows && stats.mode & 0o077) {
    throw new UnfitDatabase(`other users have access to ${file}`, 'run chmod 600 on it');
  }
  const wanted = [hostNames, [`${port}`], [options.dbname], [options.user]];
  for (const line of stats ? read('passfile', file).toString().split(/\r?\n/) : []) {
    const [, ...fields] = PASSWORD_LINE.exec(line) ?? [];
    const password = fields.pop();
    const fits = (field: string, at: number) =>
      field === '*' || wanted[at]?.includes(unescaped(field));
    if (password && fields.every(fits)) return unescaped(password);
  }
  const advice = `give it in the address, in PGPASSWORD or in ${file}`;
  throw new UnfitDatabase('PostgreSQL asks for a password', advice);
}
