// hello, register and login, and what becomes of tokens and passwords.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { serverWithMatch, SKIRMISH } from './support/matches.js';
import { run, SERVER } from './support/programs.js';
import { startServer } from './support/server.js';

const PASSWORD = 'correct horse, battery – stäple';

/** The database with its write-ahead log, a character for each byte. */
function storedBytes(server) {
  const folder = dirname(server.database);
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join('');
}

test('hello gives the version, and commits to the dice of the next match', async (t) => {
  const server = await startServer(t);
  const ann = await server.register('ann');
  const { version, commitment } = await ann.call('hello');
  assert.equal((await run(t, SERVER, ['--version'])).stdout, `sandtable-server ${version}\n`);
  assert.notEqual((await (await server.connect()).call('hello')).commitment, commitment);

  const nextCommitment = async () => {
    const { match } = await ann.call('create', SKIRMISH);
    return (await ann.call('watch', { match })).view.dice.commitment;
  };
  await fails('invalid', ann.call('create', { ...SKIRMISH, side: 'green' }));
  assert.equal(await nextCommitment(), commitment);
  assert.notEqual(await nextCommitment(), commitment);
});

test('names of 3 to 16 letters and digits are valid, each with a long token of its own', async (t) => {
  const server = await startServer(t);
  const names = ['ann', 'Bob', '007', 'all', 'red', 'public', 'computer', 'null', 'Abcdefghij012345'];
  const tokens = new Set();
  for (const name of names) {
    const player = await server.register(name);
    assert.equal(player.name, name);
    assert.ok(player.token.length >= 22, 'a token has room for 128 bits');
    tokens.add(player.token);
  }
  assert.equal(tokens.size, names.length);
});

test('a name may be of any script, and is unique there too whatever its case', async (t) => {
  const server = await startServer(t);
  for (const name of ['Jürgen', 'Жуков', '孫子', 'de-Gaulle_2']) assert.equal((await server.register(name)).name, name);
  for (const name of ['JÜRGEN', 'жуков', 'x', '-ann', 'ann lee', "ann';--", 'computer-ann']) {
    await fails('invalid', server.register(name));
  }
});

test('a name is given out once, even to two who ask together', async (t) => {
  const server = await startServer(t);
  const outcomes = await Promise.allSettled([server.register('ann', PASSWORD), server.register('ann', 'another one')]);
  assert.deepEqual(outcomes.map(({ status }) => status).sort(), ['fulfilled', 'rejected']);
  await fails('invalid', server.register('ann'));
  await fails('invalid', server.register('ANN'));
});

test('one token logs in on several connections, and after a restart', async (t) => {
  const server = await startServer(t);
  const ann = await server.register('ann');
  const again = await server.login(ann);
  assert.equal(again.name, 'ann');
  const { match } = await again.call('create', SKIRMISH);
  assert.equal((await ann.call('watch', { match })).audience, 'red');

  await server.killAndRestart();
  assert.equal((await (await server.login(ann)).call('watch', { match })).audience, 'red');
});

test('a password gives a token, and leaves the earlier one good', async (t) => {
  const server = await startServer(t);
  const ann = await server.register('ann', PASSWORD);
  await server.killAndRestart();
  const laptop = await server.connect();
  const login = await laptop.call('login', { name: 'ann', password: PASSWORD });
  assert.equal(login.name, 'ann');
  assert.equal((await server.login(login)).name, 'ann');
  assert.equal((await server.login(ann)).name, 'ann');
});

test('a wrong token or password logs nobody in', async (t) => {
  const server = await startServer(t);
  const ann = await server.register('ann', PASSWORD);
  await server.register('bob');
  const stranger = await server.connect();
  for (const params of [
    { token: '' },
    { token: ann.token.slice(0, -1) },
    { token: [...ann.token].reverse().join('') },
    { name: 'ann', password: PASSWORD.toUpperCase() },
    { name: 'bob', password: PASSWORD },
    { name: 'nobody', password: PASSWORD },
  ]) {
    await fails('forbidden', stranger.call('login', params));
  }
  await assert.rejects(stranger.call('login', { name: 'bob', password: '' }), /forbidden|invalid/);
  await fails('forbidden', stranger.call('create', SKIRMISH));
});

test('calls sent behind a login wait for it', async (t) => {
  const connection = await (await startServer(t)).connect();
  const [, { match }] = await Promise.all([
    connection.call('register', { name: 'ann', password: PASSWORD }),
    connection.call('create', SKIRMISH),
  ]);
  assert.equal((await connection.call('watch', { match })).view.seats.ann.side, 'red');
});

test('whatever changes something needs a login', async (t) => {
  const { server, ann, match } = await serverWithMatch(t);
  const { invite } = await ann.call('create', SKIRMISH);
  const stranger = await server.connect();
  await fails('forbidden', stranger.call('create', SKIRMISH));
  await fails('forbidden', stranger.call('join', { invite }));
  await fails('forbidden', stranger.call('invite', { match: match.id, role: 'spectator' }));
  await fails('forbidden', stranger.call('order', { match: match.id, order: 'auto', as: 'red' }));
  await fails('forbidden', stranger.call('say', { match: match.id, to: 'all', text: 'Hello' }));
});

test('no token, password or invitation is stored or logged in clear', async (t) => {
  const server = await startServer(t);
  const ann = await server.register('annabelle', PASSWORD);
  const laptop = await server.connect();
  await fails('forbidden', laptop.call('login', { name: 'annabelle', password: 'a mistyped password' }));
  const { token } = await laptop.call('login', { name: 'annabelle', password: PASSWORD });
  const { invite } = await ann.call('create', { ...SKIRMISH, key: 'the key of the create' });
  await server.kill();

  const stored = storedBytes(server);
  assert.match(stored, /annabelle/);
  assert.match(stored, /\$argon2id\$/);
  for (const secret of [ann.token, token, PASSWORD, 'a mistyped password', invite.split('#')[1], 'key of the']) {
    assert.ok(!stored.includes(Buffer.from(secret).toString('latin1')), `the database holds '${secret}'`);
    assert.ok(!server.log.includes(secret), `the log holds '${secret}'`);
  }
  for (const encoding of ['hex', 'base64url']) {
    const raw = Buffer.from(token, encoding).toString('latin1');
    assert.ok(raw.length < 16 || !stored.includes(raw), `the database holds the token, decoded from ${encoding}`);
  }
});
