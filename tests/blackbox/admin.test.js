// `admin` and `backup`, with a server running and without; and what players can do to their accounts.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from './support/cleanup.js';
import { fails } from './support/connection.js';
import { historyOf, Match, serverWithMatch, SKIRMISH } from './support/matches.js';
import { runServerCommand } from './support/programs.js';
import { startServer } from './support/server.js';

const run = (t, server, ...args) => runServerCommand(t, [...args, '--db', server.database]);
const sql = (server, statement) => execFileSync('sqlite3', [server.database, statement], { encoding: 'utf8' }).trim();

async function admin(t, server, ...args) {
  const { code, stdout, stderr } = await run(t, server, 'admin', ...args);
  assert.equal(code, 0, stderr);
  return stdout;
}

async function assertFails(outcome, cause) {
  const { code, stderr } = await outcome;
  assert.equal(code, 1, stderr);
  assert.match(stderr, cause);
}

const logIn = async (server, name, password) => {
  const connection = await server.connect();
  return Object.assign(connection, await connection.call('login', { name, password }));
};

test('a ban closes his connections and bars him until it is lifted; a reset gives a new password', async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.register('ann', 'old'), await server.register('bob')];
  assert.equal(await admin(t, server, 'BAN', 'Ann'), 'ann is banned.\n');
  assert.equal(await ann.closed(), 1008);
  assert.match((await fails('forbidden', server.login(ann))).text, /banned/);
  await fails('forbidden', logIn(server, 'ann', 'old'));
  assert.match(await admin(t, server, 'list', 'players'), /^ann +\S+ +banned +yes +1 +0\nbob +\S+ +active/m);
  await admin(t, server, 'unban', 'ann');
  const again = await server.login(ann);

  const [, password] = (await admin(t, server, 'reset', 'ann')).match(/^New password: (\w+)$/m);
  assert.equal(await again.closed(), 1008);
  await fails('forbidden', server.login(ann));
  await fails('forbidden', logIn(server, 'ann', 'old'));
  await logIn(server, 'ann', password);
  await bob.sync();
  await assertFails(run(t, server, 'admin', 'ban', 'nobody'), /no player 'nobody'/);
  assert.ok(!server.log.includes(password));
});

test('the host ends and deletes matches while they are watched', async (t) => {
  const { server, ann, bob, match } = await serverWithMatch(t);
  const other = await Match.between(ann, bob);
  await match.call('red', 'say', { to: 'all', text: 'Hello' });
  await admin(t, server, 'end', match.id.toUpperCase(), 'club', 'closed');
  await ann.until(() => match.view('red').status === 'over');
  assert.match(match.view('red').result.why, /club closed/);
  await assertFails(run(t, server, 'admin', 'end', match.id), /over already/);

  await admin(t, server, 'delete', match.id);
  await bob.until(() => bob.notices('unwatched').some((notice) => notice.match === match.id));
  await fails('not-found', match.call('red', 'watch'));
  await assertFails(run(t, server, 'admin', 'delete', match.id), /no match/);
  await other.toMovement();
  assert.deepEqual(JSON.parse(await admin(t, server, 'list', '--json')).matches.map((row) => row.match), [other.id]);
  assert.equal(sql(server, 'SELECT count(*) FROM messages'), '0');
});

test('with no server running, check names a damaged match, which can then be deleted', async (t) => {
  const { server, ann, bob, match } = await serverWithMatch(t);
  const other = await Match.between(ann, bob);
  await match.toMovement();
  assert.match(await admin(t, server, 'check'), /sound. Matches opened: 2/);
  await server.stop();
  sql(server, `UPDATE snapshots SET snapshot = '{' WHERE match = (SELECT id FROM matches WHERE code = '${match.id}')`);
  const { code, stdout } = await run(t, server, 'admin', 'check');
  assert.deepEqual([code, stdout], [1, `match ${match.id}: its journal cannot be read\n`]);
  await admin(t, server, 'delete', match.id);
  await admin(t, server, 'end', other.id);
  await admin(t, server, 'check');
  await server.start();
  await other.reconnect(server);
  assert.equal(other.view('red').status, 'over');
  await assertFails(runServerCommand(t, ['admin', 'ban', 'ann', '--db', `${server.database}2`]), /No such file/);
});

test('a backup taken during play is whole, and the match plays on from it after a restore', async (t) => {
  const { server, match } = await serverWithMatch(t);
  const copy = join(scratchFolder(t), 'new folder', 'copy.db');
  const side = await match.toMovement();
  const before = await historyOf(match[side], match.id);
  let copied = null;
  const copying = run(t, server, 'backup', copy).then((outcome) => (copied = outcome));
  const { order } = await match.quietMove(side);
  while (!copied) for (const words of [order, 'undo']) await match.order(side, words);
  assert.equal((await copying).code, 0, copied.stderr);
  assert.deepEqual([readdirSync(dirname(copy)), statSync(copy).mode & 0o777], [['copy.db'], 0o600]);
  await match.order(side, 'resign');
  const whole = await historyOf(match[side], match.id);

  await assertFails(run(t, server, 'admin', 'restore', copy), /stop it first/);
  await server.kill();
  const [, aside] = (await admin(t, server, 'restore', copy)).match(/What it held is in (.*)\.$/m);
  assert.match((await runServerCommand(t, ['admin', 'list', 'matches', '--db', aside])).stdout, / over /);
  await server.start();
  await match.reconnect(server);
  const restored = await historyOf(match[side], match.id);
  assert.ok(restored.length >= before.length && restored.length < whole.length);
  assert.deepEqual(restored, whole.slice(0, restored.length));
  await match.order(side, 'end');
});

test('backup and restore write over nothing by mistake', async (t) => {
  const { server } = await serverWithMatch(t);
  const [letter, copy] = ['letter.txt', 'copy.db'].map((name) => join(scratchFolder(t), name));
  writeFileSync(letter, 'Dear Ann');
  await assertFails(run(t, server, 'backup', letter), /in the way/);
  await assertFails(run(t, server, 'backup', server.database), /itself/);
  for (const time of ['first', 'second']) assert.equal((await run(t, server, 'backup', copy)).code, 0, time);
  await server.stop();
  const database = readFileSync(server.database);
  writeFileSync(copy, readFileSync(copy).fill(0x55, 8192, 20000));
  await assertFails(run(t, server, 'admin', 'restore', copy), /damaged|malformed/);
  await assertFails(run(t, server, 'admin', 'restore', letter), /not a Sandtable database/);
  assert.ok(readFileSync(server.database).equals(database));
  assert.equal(readFileSync(letter, 'utf8'), 'Dear Ann');
});

test('a player changes his password, and revokes his other logins or his own', async (t) => {
  const server = await startServer(t);
  const desk = await server.register('ann');
  await desk.call('password', { password: 'first' });
  const [phone, sameToken] = [await logIn(server, 'ann', 'first'), await server.login(desk)];
  await fails('forbidden', phone.call('password', { password: 'stolen' }));
  await fails('forbidden', phone.call('password', { password: 'stolen', current: 'wrong' }));
  await desk.call('password', { password: 'second', current: 'first' });
  await fails('forbidden', logIn(server, 'ann', 'first'));

  assert.deepEqual(await desk.call('logout', { others: true }), { revoked: 1 });
  assert.equal(await phone.closed(), 1008);
  await fails('forbidden', server.login(phone));
  await sameToken.call('create', SKIRMISH);

  await desk.call('logout');
  assert.equal(await sameToken.closed(), 1008);
  await fails('forbidden', desk.call('create', SKIRMISH));
  await fails('forbidden', server.login(desk));
  await logIn(server, 'ann', 'second');
});

test('a player deletes his account once his matches are over, and nobody inherits his name', async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.register('ann', 'hers'), await server.register('bob')];
  const match = await Match.between(ann, bob);
  const leave = () => ann.call('unregister', { name: 'Ann', password: 'hers' });
  await fails('invalid', ann.call('unregister', { name: 'bob', password: 'hers' }));
  await fails('forbidden', ann.call('unregister', { name: 'ann' }));
  assert.ok((await fails('forbidden', leave())).text.includes(match.id));
  await match.order('red', 'resign');
  await leave();
  await fails('forbidden', ann.call('create', SKIRMISH));
  await fails('forbidden', server.login(ann));
  await fails('forbidden', logIn(server, 'ann', 'hers'));
  await fails('invalid', server.register('ann'));
  assert.equal((await match.call('blue', 'watch')).view.result.winner, 'blue');
  assert.equal(sql(server, "SELECT password_hash IS NULL FROM accounts WHERE name = 'ann'"), '1');
});

test('sign-up by club key, guesses at which are limited', async (t) => {
  const args = ['--club-key', 'poppy', '--limit', 'failed_logins_per_address=2'];
  const stranger = await (await startServer(t, { rateLimits: true, args })).connect();
  assert.equal((await stranger.call('hello')).sign_up, 'key');
  await fails('forbidden', stranger.call('register', { name: 'ann' }));
  for (const name of ['ann', 'bob', 'cat']) await stranger.call('register', { name, club_key: ' poppy ' });
  for (const reason of ['forbidden', 'forbidden', 'limit']) {
    await fails(reason, stranger.call('register', { name: 'dan', club_key: 'rose' }));
  }
});
