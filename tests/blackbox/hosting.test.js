// What a host sets up: the configuration file, TLS, proxies, metrics, the log and the limits.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from './support/cleanup.js';
import { makeCertificate } from './support/certificates.js';
import { Connection, fails } from './support/connection.js';
import { Match, serverWithMatch, SKIRMISH } from './support/matches.js';
import { freshEnvironment, Program, runServerCommand, SERVER } from './support/programs.js';
import { startServer } from './support/server.js';

const limited = (t, limits, args = []) =>
  startServer(t, {
    rateLimits: true,
    args: [...Object.entries(limits).flatMap(([name, value]) => ['--limit', `${name}=${value}`]), ...args],
  });

const get = (server, path, headers = {}) => fetch(`http://127.0.0.1:${server.port}${path}`, { headers });
const from = (address) => ({ headers: { 'X-Forwarded-For': address } });

async function serve(t, args) {
  const program = new Program(t, SERVER, ['serve', ...args], { env: freshEnvironment(t) });
  const [, url] = await program.printed(/^listening on (\S+)\n/m);
  return { program, url };
}

test('a configuration file means the same however it was saved, and flags override it', async (t) => {
  const folder = scratchFolder(t);
  const path = join(folder, 'club.conf');
  const plain = 'listen = 127.0.0.1:0\ndb = club.db\nclub-key = "Über #1"\nopen_matches = 7\nconnections = none\n';
  const typed = '# Ours\r\n\r\n LISTEN=127.0.0.1:0\r\nDb = club.db # here\r\nClub_Key = \'Über #1\'\r\nOpen-Matches = 7\r\nconnections = None';
  const savings = [plain, `\uFEFF${typed}`, Buffer.from(`\uFEFF${typed}`, 'utf16le'), Buffer.from(typed, 'latin1')];
  for (const [index, saved] of savings.entries()) {
    writeFileSync(path, saved);
    const { program, url } = await serve(t, ['--limit', 'nesting=9', '--config', path, '--limit', 'open_matches=8']);
    const player = await Connection.open(t, url);
    const { limits } = await player.call('hello');
    assert.deepEqual([limits.nesting, limits.open_matches, limits.connections], [9, 8, undefined]);
    await player.call('register', { name: `player${index}`, club_key: 'Über #1' });
    assert.equal((await program.kill('SIGTERM')).code, 0);
  }
  const { stdout } = await runServerCommand(t, ['admin', 'list', '--json', '--db', join(folder, 'club.db')]);
  assert.equal(JSON.parse(stdout).players.length, savings.length);
});

test('a fault in the configuration is named by file, line and cause', async (t) => {
  const path = join(scratchFolder(t), 'club.conf');
  const faults = {
    'lisen = 127.0.0.1:0': /no setting 'lisen'; did you mean 'listen'/,
    'listen 127.0.0.1:0': /KEY = VALUE/,
    'listen = 1917': /not HOST:PORT/,
    'db = again.db': /set on line 1 already/,
    'nesting = none': /from 4 to 1000/,
    'metrics = 10.0.0.0/33': /'10.0.0.0\/33' is not an address/,
    'no-rate-limits = perhaps': /yes or no/,
  };
  for (const [line, cause] of Object.entries(faults)) {
    writeFileSync(path, `db = club.db\r\n\r\n${line}\r\n`);
    const { code, stderr } = await runServerCommand(t, ['serve', '--config', path]);
    assert.equal(code, 2, line);
    assert.ok(stderr.includes(`${path}, line 3: `), stderr);
    assert.match(stderr, cause);
  }
});

test('the server speaks TLS itself, and its invitations say so', async (t) => {
  const { certificate, key } = makeCertificate(t, 'IP:127.0.0.1');
  const flags = ['--listen', '127.0.0.1:0', '--db', join(scratchFolder(t), 'tls.db'), '--tls-cert', certificate];
  const strange = await runServerCommand(t, ['serve', ...flags, '--tls-key', makeCertificate(t, 'DNS:other').key]);
  assert.equal(strange.code, 1);
  assert.match(strange.stderr, /not a certificate and its own key/);

  const { program, url } = await serve(t, [...flags, '--tls-key', key]);
  assert.match(url, /^wss:/);
  await assert.rejects(Connection.open(t, url), /self.signed/);
  const [ann, bob] = await Promise.all([1, 2].map(() => Connection.open(t, url, { ca: readFileSync(certificate) })));
  await ann.call('register', { name: 'ann' });
  await bob.call('register', { name: 'bob' });
  const match = await Match.between(ann, bob);
  await match.toMovement();
  const boards = await Promise.all(Array.from({ length: 20 }, () => match.call('red', 'board')));
  assert.deepEqual(boards.at(-1), boards[0]);
  assert.match((await ann.call('create', SKIRMISH)).invite, /^https:\/\/127\.0\.0\.1:\d+\/join#/);
  assert.equal((await program.kill('SIGTERM')).code, 0);
  assert.equal(await ann.closed(), 1001);
});

test('a forwarded address counts only when a trusted proxy gives it', async (t) => {
  const signUp = async (server, name, address) => (await server.connect(from(address))).call('register', { name });
  const direct = await limited(t, { sign_ups_per_hour: 1 });
  await signUp(direct, 'ann', '192.0.2.1');
  await fails('limit', signUp(direct, 'bob', '192.0.2.2'));

  const proxied = await limited(t, { sign_ups_per_hour: 1 }, ['--trusted-proxy', '127.0.0.0/8, 198.51.100.9']);
  await signUp(proxied, 'ann', '192.0.2.1');
  await signUp(proxied, 'bob', '192.0.2.2');
  await fails('limit', signUp(proxied, 'cat', '203.0.113.5, 192.0.2.1'));
  await fails('limit', signUp(proxied, 'cat', '192.0.2.2, 198.51.100.9'));
  await signUp(proxied, 'cat', '2001:db8:0:1::1');
  await fails('limit', signUp(proxied, 'dan', '2001:db8:0:1::2'));
  await signUp(proxied, 'dan', '2001:db8:0:2::1');
});

test('metrics are for the listed addresses alone, and count what happened', async (t) => {
  assert.equal((await get(await startServer(t), '/metrics')).status, 404);
  const { server, match } = await serverWithMatch(t, {}, { args: ['--metrics', '127.0.0.1'] });
  assert.equal((await get(server, '/metrics', from('127.0.0.1').headers)).status, 404, 'through an unknown proxy');
  const read = async () => {
    const lines = (await (await get(server, '/metrics')).text()).trim().split('\n');
    for (const line of lines) assert.match(line, /^(# (HELP|TYPE) \w+ .+|\w+(\{\w+="[\w-]+"\})? [\d.e+-]+)$/);
    return Object.fromEntries(lines.map((line) => line.split(' ')).map(([name, value]) => [name, Number(value)]));
  };
  const before = await read();
  await match.order('red', 'resign');
  await fails('refused', match.order('red', 'end'));
  const after = await read();
  const rise = (name) => after[name] - before[name];
  assert.deepEqual([rise('sandtable_steps_total'), rise('sandtable_requests_total{outcome="refused"}')], [1, 1]);
  assert.deepEqual([after.sandtable_connections, after.sandtable_matches_in_memory], [2, 1]);
});

test('the log has a line of fields for each event, and no secret', async (t) => {
  const server = await startServer(t, { args: ['--club-key', 'the-club-key'] });
  const [ann, bob] = [await server.connect(), await server.connect()];
  await fails('forbidden', ann.call('register', { name: 'ann', club_key: 'a-wrong-key' }));
  const { token } = await ann.call('register', { name: 'ann', password: 'her-password', club_key: 'the-club-key' });
  await fails('forbidden', bob.call('login', { name: 'herpassword', password: 'ann' }));
  await bob.call('register', { name: 'bob', club_key: 'the-club-key' });
  const { match, invite } = await ann.call('create', SKIRMISH);
  await bob.call('join', { invite });
  await bob.call('say', { match, to: 'team', text: 'a-plan' });
  await bob.call('order', { match, order: 'resign' });
  await server.stop();
  const lines = server.log.trim().split('\n');
  for (const line of lines) assert.match(line, /^time=\S+Z level=\w+ event=\w+( \w+=([^\s"]+|"([^"\\]|\\.)*"))*$/);
  assert.deepEqual(
    lines.map((line) => line.match(/event=(\w+)/)[1]),
    'started loopback wrong_club_key signed_up login_failed signed_up match_created match_over stopping'.split(' '),
  );
  for (const secret of [token, invite.split('#')[1], 'password', '-key', 'a-plan']) {
    assert.ok(!server.log.includes(secret), secret);
  }
});

test('unfinished matches are limited, those with the computer apart, until one ends', async (t) => {
  const server = await limited(t, { open_matches: 3, computer_matches: 1 });
  const ann = await server.register('ann');
  const solo = await ann.call('create', { ...SKIRMISH, opponent: 'random' });
  assert.match((await fails('limit', ann.call('create', { ...SKIRMISH, opponent: 'random' }))).text, /computer/);
  const club = await ann.call('create', { ...SKIRMISH, side: 'none' });
  const seatComputer = () => ann.call('computer', { match: club.match, side: 'red', role: 'commander' });
  await fails('limit', seatComputer());
  await ann.call('create', SKIRMISH);
  assert.match((await fails('limit', ann.call('create', SKIRMISH))).text, /3 unfinished/);
  await ann.call('order', { match: solo.match, order: 'resign' });
  await seatComputer();
  await ann.call('create', SKIRMISH);
});

test('size, nesting and connections are limited as the host says', async (t) => {
  const limits = { message_bytes: 9000, nesting: 4, connections: 3, connections_per_address: 2 };
  const server = await limited(t, limits, ['--trusted-proxy', '127.0.0.1']);
  const [first, second] = [await server.connect(), await server.connect()];
  await assert.rejects(server.connect(), /429/);
  await server.connect(from('192.0.2.1'));
  await assert.rejects(server.connect(from('192.0.2.2')), /503/);

  const nested = (value) => first.socket.send(JSON.stringify({ jsonrpc: '2.0', id: 'n', method: 'hello', params: value }));
  nested({ a: [['[[[["\\']] });
  nested({ a: [[[]]] });
  await first.sync();
  assert.deepEqual(first.received.slice(0, 2).map(({ error }) => /nested 4/.test(error.message)), [false, true]);
  second.socket.send('"'.padEnd(9001));
  assert.equal(await second.closed(), 1009);
  await first.sync();
});

test('an address has an allowance of requests, which another address does not share', async (t) => {
  const server = await limited(t, { address_requests_per_second: 5 }, ['--trusted-proxy', '127.0.0.1']);
  const crowd = await Promise.all(Array.from({ length: 4 }, () => server.connect(from('192.0.2.1'))));
  const calls = crowd.flatMap((each) => Array.from({ length: 50 }, () => each.call('notices').catch((error) => error)));
  assert.ok((await Promise.all(calls)).some(({ text }) => /requests from this address/.test(text)));
  await (await server.connect(from('192.0.2.2'))).call('hello');
});
