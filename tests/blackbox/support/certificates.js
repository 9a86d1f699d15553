// A self-signed certificate for one test.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from './cleanup.js';

/** `names` is as in `DNS:localhost,IP:127.0.0.1`. Gives the paths `{ certificate, key }`. */
export function makeCertificate(t, names) {
  const folder = scratchFolder(t);
  const [certificate, key] = ['certificate.pem', 'key.pem'].map((name) => join(folder, name));
  const kind = ['req', '-x509', '-nodes', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1'];
  const subject = ['-subj', '/CN=Sandtable test', '-addext', `subjectAltName=${names}`];
  execFileSync('openssl', [...kind, ...subject, '-keyout', key, '-out', certificate], { stdio: 'pipe' });
  return { certificate, key };
}
