import pg from 'pg';
import { UnfitDatabase } from '../../errors.ts';

/** By SQLSTATE, since the server's messages may be in any language. */
const BY_STATE: Partial<Record<string, string>> = {
  '28P01': 'check the user and the password',
  '28000': "check the user, sslmode and sslcert against the server's roles and pg_hba.conf",
  '3D000': 'check its name, or make it with createdb',
  '3F000': "as the database's owner, create the schema public and grant this user its usage",
  '42P01': "as the database's owner, check its tables and grant this user usage on schema public",
  '42501': "sign in as the owner of Wardroom's tables, or have this user granted the right",
  '25006': 'name the primary, or add target_session_attrs=read-write to a list of hosts',
  '53300': 'raise max_connections or the connection limit of this user or database',
  '57P03': 'try again once PostgreSQL takes connections',
};

/** The driver gives this failure no code. */
export const offersNoTls = (error: unknown) => String(error).includes('does not support SSL');

/** What to do about a failure, for an operator. Undefined if PostgreSQL could not be reached. */
export function adviceFor(error: unknown): string | undefined {
  if (error instanceof UnfitDatabase) return error.advice;
  if (error instanceof pg.DatabaseError) {
    return BY_STATE[error.code ?? ''] ?? 'the server answers, so check the address and its log';
  }
  if (offersNoTls(error)) return 'turn on ssl in PostgreSQL, or give sslmode=prefer';
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'name the host as its certificate does';
  if (/^CERT_(HAS_EXPIRED|NOT_YET_VALID|REVOKED)/.test(code)) {
    return "renew the server's certificate, or check this machine's clock";
  }
  if (code.startsWith('ERR_SSL_')) return "check sslcert and the TLS versions against the server's";
  if (/CERT|SIGNATURE|CRL/.test(code)) {
    return "give the certificate of the server's authority as sslrootcert";
  }
  if (code === 'ENOTFOUND') return "check the host's name";
  if (code === 'EACCES') return "let this user reach the socket's folder and the password file";
  if (message.startsWith('SASL')) return 'let the server take scram-sha-256 from this user';
  return undefined;
}
