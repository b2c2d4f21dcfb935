import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/**
 * Writes NAME.crt and NAME.key for an authority `ca`, for a `server` named localhost and a `client`
 * named wardroom that it signed, and for an `other` authority. `locked.key` is the client's key
 * under the passphrase `open`. Gives a function from a file's name to its path.
 */
export function makeCertificates(folder) {
  const openssl = (line) =>
    execFileSync('openssl', line.split(' '), { cwd: folder, stdio: 'pipe' });
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes';
  const make = (name, subject, more = '') =>
    openssl(`req -x509 ${key} -keyout ${name}.key -out ${name}.crt -subj /CN=${subject}${more}`);
  const signed = ' -CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE';
  make('ca', 'ca');
  make('other', 'other');
  make('server', 'localhost', `${signed} -addext subjectAltName=DNS:localhost`);
  make('client', 'wardroom', signed);
  openssl('pkey -in client.key -aes256 -passout pass:open -out locked.key');
  return (name) => join(folder, name);
}
