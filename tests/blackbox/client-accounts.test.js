// The terminal client: a club's key, passwords, and ending a login or an account.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { startServer } from './support/server.js';
import { Terminal } from './support/terminal.js';
import { NEW_SKIRMISH, User } from './support/user.js';

const CLUB = { args: ['--club-key', 'over the top'] };

test("signing up takes the club's key, and logging in does not", async (t) => {
  const server = await startServer(t, CLUB);
  const [ann, away] = [new User(t, server), new User(t, server)];
  const login = ['login', 'ann', '--password-stdin'];
  assert.match(await ann.failsTo([...NEW_SKIRMISH, '--name', 'ann']), /needs the club's key.*--club-key/);
  assert.match(await ann.failsTo(['login', 'ann', '--club-key', 'under']), /key/);
  await ann.does([...login, '--club-key', ' over the top '], 'open sesame\n');
  assert.match(await away.does(login, 'open sesame\n'), /You are ann/);
  await new User(t, server, { SANDTABLE_CLUB_KEY: 'over the top' }).does([...NEW_SKIRMISH, '--name', 'bob']);
  assert.doesNotMatch(readFileSync(ann.loginsFile, 'utf8'), /the top/);
});

test('a password is set and changed, and other logins are ended', async (t) => {
  const server = await startServer(t);
  const [home, away] = [new User(t, server), new User(t, server)];
  await home.does(['login', 'ann']);
  assert.match(await home.failsTo(['password'], '', 2), /--password-stdin/);
  await home.does(['password', '--password-stdin'], 'open sesame\r\n');
  await home.failsTo(['password', '--password-stdin'], 'open barley\n');
  await home.does(['password', '--password-stdin'], 'open sesame\nopen barley');
  await away.does(['login', 'ann', '--password-stdin'], 'open barley\n');

  assert.deepEqual(await home.json(['logout', '--others']), { revoked: 1 });
  assert.match(await away.failsTo(['list', '--mine']), /Your saved login is refused: .*\n.*not logged in/);
  const { token } = Object.values(JSON.parse(readFileSync(home.loginsFile)).servers)[0][0];
  assert.match(await home.failsTo(['logout'], '', 2), /need a password to come back[^]*--yes/);
  await home.does(['logout', '--yes']);
  assert.doesNotMatch(readFileSync(home.loginsFile, 'utf8'), new RegExp(token));
  await fails('forbidden', server.login({ token }));
});

test('a terminal asks for the key unseen, and for the name before an account is deleted', async (t) => {
  const server = await startServer(t, CLUB);
  const ann = new User(t, server);
  const signUp = await Terminal.open(t, ann, ['login', 'ann']);
  await signUp.answer(/Password.*:$/, '');
  await signUp.answer(/club's key:$/, 'over the top');
  await signUp.exitsCleanly();
  assert.doesNotMatch(await signUp.screen(), /the top/);
  const { token } = Object.values(JSON.parse(readFileSync(ann.loginsFile)).servers)[0][0];

  await ann.failsTo(['unregister'], 'ann\n', 2);
  const slip = await Terminal.open(t, ann, ['unregister']);
  await slip.answer(/that name:$/, 'yes');
  await slip.shows(/Nothing is changed/);
  await server.login({ token });

  const meant = await Terminal.open(t, ann, ['unregister']);
  await meant.answer(/that name:$/, 'Ann');
  await meant.answer(/none\):$/, '');
  await meant.exitsCleanly();
  await fails('forbidden', server.login({ token }));
  assert.deepEqual(JSON.parse(readFileSync(ann.loginsFile)).servers, {});
});

test('a sitting and a wait end, saying why, when their login is revoked', async (t) => {
  const server = await startServer(t);
  const [ann, elsewhere] = [new User(t, server), await server.register('ann', 'open sesame')];
  await ann.does(['login', 'ann', '--password-stdin'], 'open sesame\n');
  const { match } = await ann.json([...NEW_SKIRMISH, '--opponent', 'staff']);
  const programs = [ann.start(['play', match]), ann.start(['wait', '--forever'])];
  await programs[0].printed(/Set up in secret/);
  await programs[1].printed(/waits for you/);
  await elsewhere.call('logout', { others: true });
  for (const program of programs) {
    const { code, stdout, stderr } = await program.ended();
    assert.equal(code, 1);
    assert.match(stderr, /no longer logged in as ann: /);
    assert.doesNotMatch(stdout, /no seat/);
  }
});
