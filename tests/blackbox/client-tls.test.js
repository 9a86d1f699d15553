// The terminal client on the way to a server: certificates, IPv6, and logins in clear. The TLS here is Node's.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { createServer as createTlsServer } from 'node:tls';
import { atEnd, scratchFolder } from './support/cleanup.js';
import { startServer } from './support/server.js';
import { NEW_SKIRMISH, User } from './support/user.js';

const HAS_IPV6 = Object.values(networkInterfaces()).some((each) => each.some(({ address }) => address === '::1'));
const NEW_KEY = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes'];

/** A club's own authority: its `file`, and `issue(names, days)`, which gives a `key` and `cert`. */
function makeAuthority(t) {
  const cwd = scratchFolder(t);
  const openssl = (...args) => execFileSync('openssl', args, { cwd, stdio: 'pipe' });
  openssl('req', '-x509', ...NEW_KEY, '-keyout', 'ca.key', '-out', 'ca.pem', '-subj', '/CN=Club');
  const issue = (names, days = 2) => {
    openssl('req', ...NEW_KEY, '-keyout', 'key', '-out', 'request', '-subj', '/CN=Server', '-addext', `subjectAltName=${names}`);
    const cert = openssl('x509', '-req', '-in', 'request', '-CA', 'ca.pem', '-CAkey', 'ca.key', '-days', `${days}`, '-copy_extensions', 'copy');
    return { cert, key: readFileSync(join(cwd, 'key')) };
  };
  return { file: join(cwd, 'ca.pem'), issue };
}

/** Passes what reaches a loopback address on to the server, through TLS if given `credentials`. */
async function frontOf(t, server, address, credentials) {
  const front = { bytes: 0, names: [] };
  const pass = (near) => {
    const far = connect(server.port, '127.0.0.1');
    for (const socket of [near, far]) socket.on('error', () => {}).on('close', () => [near, far].forEach((each) => each.destroy()));
    front.names.push(near.servername);
    near.on('data', (data) => (front.bytes += data.length));
    near.pipe(far).pipe(near);
  };
  const listener = credentials ? createTlsServer(credentials, pass) : createServer(pass);
  atEnd(t, () => listener.close());
  await once(listener.listen(0, address), 'listening');
  return Object.assign(front, { port: listener.address().port });
}

test('a certificate must be trusted, in date, and for the name or address, or nothing is sent', async (t) => {
  const [server, club] = [await startServer(t), makeAuthority(t)];
  const good = await frontOf(t, server, '127.0.0.1', club.issue('DNS:localhost,IP:127.0.0.1'));
  const foreign = await frontOf(t, server, '127.0.0.1', club.issue('DNS:club.example,IP:127.0.0.2'));
  const expired = await frontOf(t, server, '127.0.0.1', club.issue('IP:127.0.0.1', -1));
  const ann = new User(t, undefined, { SSL_CERT_FILE: '/dev/null' }); // The system's list is slow to load.
  const login = (host, { port }, ...flags) => ['login', 'ann', '--server', `wss://${host}:${port}`, ...flags];
  const trusting = ['--ca-file', club.file];

  for (const [args, complaint] of [
    [login('127.0.0.1', good), /not from an authority that you trust.*--ca-file/],
    [login('127.0.0.1', good, '--ca-file', `${club.file}.gone`), /ca\.pem\.gone cannot be read: No such file/],
    [login('127.0.0.1', good, '--ca-file', club.file.replace(/pem$/, 'key')), /holds no certificate/],
    [login('127.0.0.1', foreign, ...trusting), /for another name or address/],
    [login('localhost', foreign, ...trusting), /for another name or address/],
    [login('127.0.0.1', expired, ...trusting), /has expired/],
    [login('127.0.0.1', server, ...trusting), /does not speak TLS/],
    [['games', '--server', `ws://127.0.0.1:${good.port}`], /perhaps it expects wss:/],
  ]) {
    assert.match(await ann.failsTo(args), complaint);
  }
  assert.deepEqual([good.bytes, foreign.bytes, expired.bytes], [0, 0, 0]);

  assert.match(await ann.does(login('localhost', good, ...trusting)), /You are ann on wss:/);
  const bob = new User(t, { url: `https://127.0.0.1:${good.port}` }, { SSL_CERT_FILE: club.file });
  assert.match(await bob.does([...NEW_SKIRMISH, '--name', 'bob']), /You play red/);
  assert.deepEqual(good.names, ['localhost', false]);
});

test('an IPv6 address works in --server, in an invitation and in a certificate', { skip: !HAS_IPV6 }, async (t) => {
  const [server, club] = [await startServer(t), makeAuthority(t)];
  const plain = await frontOf(t, server, '::1');
  const secure = await frontOf(t, server, '::1', club.issue('IP:::1'));
  const foreign = await frontOf(t, server, '::1', club.issue('IP:::2'));
  const [ann, bob] = [new User(t), new User(t, undefined, { SANDTABLE_CA_FILE: club.file, SSL_CERT_FILE: '/dev/null' })];
  const { match, invite } = await ann.json([...NEW_SKIRMISH, '--name', 'ann', '--server', `[0:0::1]:${plain.port}`]);
  const inviteBy = ({ port }) => `https://[::1]:${port}/join#${invite.split('#')[1]}`;
  assert.match(await bob.failsTo(['join', inviteBy(foreign), '--name', 'bob']), /for another name or address/);
  await bob.does(['join', inviteBy(secure), '--name', 'bob']);
  assert.equal((await bob.json(['show', match])).audience, 'blue');
});

test('a login that would go in clear beyond loopback is warned of first', async (t) => {
  const server = await startServer(t);
  // This is no loopback address, yet the system takes it to mean this machine.
  const ann = new User(t, { url: `0.0.0.0:${server.port}` });
  const warnings = async (args) => {
    const { code, stderr } = await ann.run(args);
    assert.equal(code, 0, stderr);
    return stderr.match(/^Warning: your login goes to 0\.0\.0\.0:\d+ in clear/gm)?.length ?? 0;
  };
  assert.equal(await warnings(['games']), 0);
  assert.equal(await warnings(['login', 'ann']), 1);
  assert.equal(await warnings(['login', 'amy']), 1);
  assert.equal(await warnings(['list']), 1);
  assert.equal((await ann.run(['login', 'bob', '--server', server.url])).stderr, '');
  assert.match(await ann.failsTo(['login', 'cat', '--password-stdin'], ''), /in clear.*\nNo password was given/);
});
