// The serve command: its flags, exit codes, database file and HTTP.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { scratchFolder } from './support/cleanup.js';
import { Connection } from './support/connection.js';
import { SKIRMISH } from './support/matches.js';
import { freshEnvironment, Program, run, SERVER } from './support/programs.js';
import { startServer } from './support/server.js';

const ANY_PORT = ['--listen', '127.0.0.1:0'];
const LISTENING = /^listening on (ws:\S+)\n/;
const LOOPBACK_WARNING = /warning.*(loopback|this (machine|computer))/i;
const BUILT_IN_SCENARIOS = new URL('../../server/games/tactics-ii/data/scenarios.json', import.meta.url);
const WEB = new URL('../../server/web/', import.meta.url);

const serve = (t, args) => run(t, SERVER, ['serve', ...args]);

async function http(server, method, path, options) {
  const [response] = await once(
    request({ host: '127.0.0.1', port: server.port, method, path, agent: false, ...options }).end(),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function sqlite(t, database, sql) {
  const { code, stderr } = await run(t, 'sqlite3', [database, sql]);
  assert.equal(code, 0, stderr);
}

/** A folder for --data whose one file has these contents. */
function overrideScenarios(t, contents) {
  const folder = scratchFolder(t);
  const file = join(folder, 'tactics-ii', 'scenarios.json');
  mkdirSync(dirname(file));
  writeFileSync(file, contents);
  return { folder, file };
}

async function assertFailsNaming(t, args, culprit) {
  const { code, stdout, stderr } = await serve(t, args);
  assert.deepEqual({ code, stdout }, { code: 1, stdout: '' }, stderr);
  assert.ok(stderr.includes(culprit), `'${stderr}' does not name ${culprit}`);
}

test('--help and --version exit 0', async (t) => {
  const help = await serve(t, ['--help']);
  assert.deepEqual([help.code, help.stderr], [0, '']);
  for (const word of ['--listen', '--public-url', '--db', '--data', '--no-rate-limits', '127.0.0.1:1917']) {
    assert.ok(help.stdout.includes(word), word);
  }
  const [overview, version] = [await run(t, SERVER, ['--help']), await run(t, SERVER, ['--version'])];
  assert.deepEqual([overview.code, version.code], [0, 0]);
  assert.match(overview.stdout, /\bserve\b/);
  assert.match(version.stdout, /^sandtable-server \d+\.\d+/);
});

test('wrong usage exits 2, and names what is wrong', async (t) => {
  for (const [args, culprit] of [
    [['--colour'], '--colour'],
    [['extra'], 'extra'],
    [['--db'], '--db'],
    [['--listen', '127.0.0.1:65536'], '65536'],
    [['--listen', '127.0.0.1:port'], '--listen'],
    [['--public-url', 'ftp://example.org'], '--public-url'],
  ]) {
    const { code, stdout, stderr } = await serve(t, [...ANY_PORT, ...args]);
    assert.deepEqual({ code, stdout }, { code: 2, stdout: '' }, args.join(' '));
    assert.ok(stderr.includes(culprit), stderr);
  }
  for (const args of [[], ['sevre']]) assert.equal((await run(t, SERVER, args)).code, 2);
});

test('with no --db it keeps a private database under XDG_DATA_HOME; SIGINT ends it cleanly', async (t) => {
  const env = freshEnvironment(t);
  const session = async (method, params) => {
    const program = new Program(t, SERVER, ['serve', ...ANY_PORT], { env, cwd: scratchFolder(t) });
    const [line, url] = await program.printed(LISTENING);
    const connection = await Connection.open(t, url);
    const result = await connection.call(method, params);
    const { code, stdout } = await program.kill('SIGINT');
    assert.deepEqual({ code, stdout }, { code: 0, stdout: line });
    assert.equal(await connection.closed(), 1001);
    return result;
  };
  const { token } = await session('register', { name: 'ann' });
  assert.equal((await session('login', { token })).name, 'ann');

  const folder = join(env.XDG_DATA_HOME, 'sandtable');
  const databases = readdirSync(folder).filter((name) => name.endsWith('.db'));
  assert.equal(databases.length, 1);
  assert.equal(statSync(join(folder, databases[0])).mode & 0o077, 0, 'it holds every secret of every match');
});

test('it listens on the address given, and on no other', async (t) => {
  const server = await startServer(t);
  await server.connect();
  // The same port could not be had at another address if the server had bound them all.
  const neighbour = createServer().listen(server.port, '127.0.0.2');
  await once(neighbour, 'listening');
  neighbour.close();
});

test('the same port answers /healthz, has WebSockets only at /ws, and no stray file', async (t) => {
  const server = await startServer(t);
  const health = await http(server, 'GET', '/healthz');
  assert.equal(health.status, 200);
  assert.match(health.body, /ok/);
  const head = await http(server, 'HEAD', '/healthz');
  assert.deepEqual([head.status, head.body], [200, '']);
  const strays = ['/m/', '/m/a/b', '/web/', '/web/match/match.html', '/web/../games/tactics-ii/data/scenarios.json'];
  for (const path of ['/nothing', '/metrics', '/../test.db', ...strays]) {
    assert.ok([403, 404].includes((await http(server, 'GET', path)).status), path);
  }
  await assert.rejects(Connection.open(t, server.url.replace(/ws$/, 'other')), /404/);
});

test('every file of the browser board is served whole, under a strict policy, and only once', async (t) => {
  const server = await startServer(t);
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  t.after(() => agent.destroy());
  const types = { html: 'text/html', js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml' };
  const pages = { 'lobby/index.html': '/', 'lobby/join.html': '/join', 'match/match.html': '/m/k3f9x2mq' };
  const files = readdirSync(WEB, { recursive: true }).filter((name) => name.includes('.'));
  const tags = new Set();
  for (const file of files) {
    const path = pages[file] ?? `/web/${file}`;
    const { status, headers, body } = await http(server, 'GET', path, { agent });
    assert.deepEqual([status, body], [200, readFileSync(new URL(file, WEB), 'utf8')], path);
    assert.equal(headers['content-type'].split(';')[0], types[file.split('.').at(-1)]);
    assert.match(headers['content-security-policy'], /^default-src 'none'; script-src 'self'; style-src 'self';/);
    assert.deepEqual([headers['referrer-policy'], headers['x-content-type-options']], ['no-referrer', 'nosniff']);
    const again = await http(server, 'GET', path, { agent, headers: { 'if-none-match': `W/${headers.etag}` } });
    const head = await http(server, 'HEAD', path, { agent, headers: { 'if-none-match': '"older"' } });
    assert.deepEqual([again.status, again.body, head.status, head.body], [304, '', 200, '']);
    assert.equal(Number(head.headers['content-length']), Buffer.byteLength(body));
    tags.add(headers.etag);
  }
  assert.equal(tags.size, files.length);
});

test("another site's page cannot open a WebSocket", async (t) => {
  const server = await startServer(t);
  await (await server.connect({ origin: `http://127.0.0.1:${server.port}` })).sync();
  await assert.rejects(server.connect({ origin: 'https://elsewhere.example' }), /403/);
});

test('a busy port exits 1', async (t) => {
  const { port } = await startServer(t);
  await assertFailsNaming(t, ['--listen', `127.0.0.1:${port}`], String(port));
});

test('a database in use by another server exits 1, and leaves that one at work', async (t) => {
  const server = await startServer(t);
  await assertFailsNaming(t, [...ANY_PORT, '--db', server.database], server.database);
  await server.register('ann');
});

test('a database that is not ours exits 1, and is left as it was', async (t) => {
  const folder = scratchFolder(t);
  const [letter, recipes] = [join(folder, 'letter.txt'), join(folder, 'recipes.db')];
  writeFileSync(letter, 'Dear Ann,\n'.repeat(100));
  await sqlite(t, recipes, "CREATE TABLE recipes (name TEXT); INSERT INTO recipes VALUES ('soup')");
  for (const path of [letter, recipes]) {
    const before = readFileSync(path);
    await assertFailsNaming(t, [...ANY_PORT, '--db', path], path);
    assert.ok(readFileSync(path).equals(before), `${path} was changed`);
  }
  for (const path of [folder, join(letter, 'below-a-file.db')])
    await assertFailsNaming(t, [...ANY_PORT, '--db', path], path);
});

test('a database from a newer version exits 1', async (t) => {
  const server = await startServer(t);
  await server.stop();
  await sqlite(t, server.database, 'PRAGMA user_version = 9999');
  await assertFailsNaming(t, [...ANY_PORT, '--db', server.database], 'newer');
});

test('--data that is missing or is not JSON exits 1', async (t) => {
  const missing = join(scratchFolder(t), 'missing');
  await assertFailsNaming(t, [...ANY_PORT, '--data', missing], missing);
  const { folder } = overrideScenarios(t, '{');
  await assertFailsNaming(t, [...ANY_PORT, '--data', folder], 'scenarios.json');
});

test('--data applies to new matches, which say so, and a match keeps the data that it began with', async (t) => {
  const data = JSON.parse(readFileSync(BUILT_IN_SCENARIOS, 'utf8'));
  const builtInTitle = data.scenarios.skirmish.title;
  data.scenarios.skirmish.title = 'Our own edition';
  const { folder, file } = overrideScenarios(t, `\ufeff${JSON.stringify(data, null, 2).replaceAll('\n', '\r\n')}`);
  const server = await startServer(t, { args: ['--data', folder] });
  let ann = await server.register('ann');
  const earlier = await ann.call('create', SKIRMISH);

  rmSync(file);
  await server.killAndRestart();
  ann = await server.login(ann);
  const later = await ann.call('create', SKIRMISH);
  const titleOf = async ({ match }) => (await ann.call('board', { match })).scenario.title;
  assert.deepEqual([await titleOf(earlier), await titleOf(later)], ['Our own edition', builtInTitle]);

  const bob = await server.register('bob');
  const notices = async (created) => {
    const joined = await bob.call('join', { invite: created.invite });
    const board = await bob.call('board', { match: created.match });
    return [created, joined, board].map((result) => result.custom_data);
  };
  assert.deepEqual(await notices(earlier), Array(3).fill(['scenarios.json']));
  assert.deepEqual(await notices(later), Array(3).fill(undefined));
});

test('--public-url sets the address in invitations, which still work at the real one', async (t) => {
  const server = await startServer(t, { args: ['--public-url', 'wss://games.example.org:8443/ws'] });
  const [ann, bob] = [await server.register('ann'), await server.register('bob')];
  const created = await ann.call('create', SKIRMISH);
  for (const { invite, warning } of [created, await ann.call('invite', { match: created.match, role: 'spectator' })]) {
    assert.equal(invite.split('#')[0], 'https://games.example.org:8443/join');
    assert.equal(warning, undefined);
  }
  assert.equal((await bob.call('join', { invite: created.invite })).match, created.match);
  assert.doesNotMatch(server.log, LOOPBACK_WARNING);
});

test('an address in invitations that points at loopback comes with a warning', async (t) => {
  for (const host of [undefined, 'localhost', '127.0.0.1', '[::1]']) {
    const server = await startServer(t, { args: host ? ['--public-url', `http://${host}:1917`] : [] });
    assert.ok((await (await server.register('ann')).call('create', SKIRMISH)).warning, host);
    await server.stop();
    assert.match(server.log, LOOPBACK_WARNING, host);
  }
});
