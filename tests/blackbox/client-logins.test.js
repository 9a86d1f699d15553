// The terminal client: its command line, its logins, and getting into a match.
import assert from 'node:assert/strict';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { Relay } from './support/relay.js';
import { startServer } from './support/server.js';
import { NEW_SKIRMISH, User } from './support/user.js';

test('help and the version need no server, and wrong usage exits with 2', async (t) => {
  const user = new User(t);
  assert.match(await user.does(['--version']), /^sandtable \d+\.\d+/);
  assert.equal((await user.json(['--version'])).protocol, 1);
  assert.match(await user.does(['--help']), /^ +join INVITATION/m);
  assert.match(await user.does(['new', '--help']), /--opponent LEVEL/);
  for (const [args, complaint] of [
    [['paly', 'x'], /Did you mean 'play'/],
    [['play'], /Usage: sandtable play MATCH/],
    [['order', 'x', '-z'], /no flag -z/],
    [['say', 'x', '--taem', 'hello'], /no flag --taem/],
    [['games', '--private'], /takes no --private/],
    [['login', 'ann', '--password', 'secret'], /no flag --password\./],
    [[...NEW_SKIRMISH, '--option', 'turn-limit'], /turn-limit=VALUE/],
    [['games', '--server', 'host:port'], /not a server's address/],
  ]) {
    assert.match(await user.failsTo(args, '', 2), complaint);
  }
});

test('a server is found however it is written, past any proxy, and its absence is explained', async (t) => {
  const server = await startServer(t);
  const user = new User(t, undefined, { http_proxy: `http://127.0.0.1:${server.port}` });
  for (const address of [`localhost:${server.port}`, `http://127.0.0.1:${server.port}/`]) {
    assert.match(await user.does(['games', '--server', address]), /scenario +skirmish/);
  }
  await server.stop();
  assert.match(await user.failsTo(['games', '--server', server.url]), /Cannot reach a server at ws:/);
});

test('logins are private, and a second name does not lose the first', async (t) => {
  const user = new User(t, await startServer(t));
  assert.match(await user.failsTo(NEW_SKIRMISH), /sandtable login NAME/);
  await user.does(['login', 'ann']);
  assert.equal(statSync(user.loginsFile).mode & 0o777, 0o600);
  await user.does(['login', 'amy']);
  assert.equal((await user.json(['login'])).name, 'amy');
  await user.does(['login', 'ANN']);
  assert.equal((await user.json(['login'])).name, 'ann');
});

test('a password lets a player in from another machine', async (t) => {
  const server = await startServer(t);
  const [home, away] = [new User(t, server), new User(t, server)];
  const login = ['login', 'ann', '--password-stdin'];
  await home.does(login, 'open sesame\n');
  assert.match(await away.failsTo(['login', 'ann']), /taken[^]*--password-stdin/);
  assert.match(await away.failsTo(login, 'open barley\n'), /wrong name or password/);
  assert.match(await away.does(login, 'open sesame\r\n'), /You are ann/);
  assert.doesNotMatch(readFileSync(away.loginsFile, 'utf8'), /sesame/);
});

test('a damaged file of logins is reported and left alone, and no account is made', async (t) => {
  const server = await startServer(t);
  const user = new User(t, server);
  await user.does(['login', 'ann']);
  const damaged = readFileSync(user.loginsFile, 'utf8').slice(0, -10);
  writeFileSync(user.loginsFile, damaged);
  assert.match(await user.failsTo(['login', 'amy']), /logins\.json is damaged/);
  assert.equal(readFileSync(user.loginsFile, 'utf8'), damaged);
  assert.equal((await server.register('amy')).name, 'amy');
});

test('an invitation is all that a friend needs, and both sides salt the dice', async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [new User(t, server), new User(t)];
  const terms = ['--side', 'Blue', '--option', 'turn-limit=6', '--private', '--name', 'ann'];
  const { stdout, stderr } = await ann.run(['new', 'tactics-ii', 'short', ...terms]);
  const [, match] = stdout.match(/^Match (\w+)/);
  const [, invitation] = stdout.match(/sandtable join '(.*)'/);
  assert.match(stderr, /Warning: .*loopback/);

  assert.match(await bob.does(['join', invitation, '--name', 'bob']), /You play red/);
  const { audience, view, board } = await bob.json(['show', match.toUpperCase(), '--all']);
  assert.equal(audience, 'red');
  assert.equal(`${board.options['turn-limit']}`, '6');
  assert.match(`${view.dice.salts.red} ${view.dice.salts.blue}`, /^[0-9a-f]{32} [0-9a-f]{32}$/);

  const cat = new User(t, server);
  await cat.failsTo(['show', match]);
  const { invite } = await ann.json(['invite', match]);
  assert.match(await cat.does(['join', invite, '--name', 'cat']), /You are a spectator/);
  assert.equal((await cat.json(['show', match])).audience, 'public');
});

test('the list puts first what waits for you, and --resume finds an unfinished match', async (t) => {
  const server = await startServer(t);
  const ann = new User(t, server);
  const againstStaff = [...NEW_SKIRMISH, '--opponent', 'staff', '--resume', '--name', 'ann'];
  const waiting = await ann.json(againstStaff);
  const open = await ann.json(NEW_SKIRMISH);
  const others = await new User(t, server).json([...NEW_SKIRMISH, '--name', 'bob']);
  const listed = async (...args) => (await ann.json(args)).matches.map(({ match }) => match);
  assert.deepEqual(await listed('list'), [waiting.match, open.match, others.match]);
  assert.deepEqual(await listed('list', '--mine'), [waiting.match, open.match]);
  assert.match(await ann.does([]), new RegExp(`${waiting.match} .* your move`));

  assert.equal((await ann.json(againstStaff)).match, waiting.match);
  await ann.does(['order', waiting.match, 'resign']);
  assert.notEqual((await ann.json(againstStaff)).match, waiting.match);
});

test('a server that breaks its promise about the dice is caught', async (t) => {
  const relay = await Relay.to(t, await startServer(t));
  relay.onAnswer = (message, { method }) => {
    if (method === 'hello') message.result.commitment = '0'.repeat(64);
    return message;
  };
  const complaint = await new User(t, relay).failsTo([...NEW_SKIRMISH, '--name', 'ann']);
  assert.match(complaint, /not those that the server promised/);
});

test('a match or an invitation may be pasted with quotes, spaces or capitals', async (t) => {
  const server = await startServer(t);
  const ann = new User(t, server);
  const { match, invite } = await ann.json(['NEW', 'Tactics II', 'Skirmish', '--name', 'ann']);
  assert.equal((await ann.json(['show', ` “${match.toUpperCase()}”.`])).match, match);
  assert.match(await ann.failsTo(['watch', invite], '', 2), /^That is an invitation[^#]*$/);
  for (const pasted of [invite.toUpperCase(), `'${invite.split('#')[1]}'`]) {
    assert.equal((await ann.json(['join', pasted, '--name', 'bob'])).side, 'blue');
  }
});

test('two players share one folder of logins, each by --name', async (t) => {
  const user = new User(t, await startServer(t));
  const { match, invite } = await user.json([...NEW_SKIRMISH, '--name', 'ann']);
  assert.match(await user.failsTo(['join', invite]), /You are ann here.* --name NAME/);
  await user.does(['join', invite, '--name', 'bob']);
  assert.match(await user.does(['order', match, 'draw', '--name', 'Ann']), /RED offers/);
  assert.equal((await user.json(['show', match, '--name', 'ann'])).audience, 'red');
  assert.match(await user.failsTo(['show', match, '--name', 'anne']), /no login as anne/);
  assert.equal((await user.json(['show', match])).audience, 'blue');
});

test('clients that start at once lose no login, and do not race for one name', async (t) => {
  const user = new User(t, await startServer(t));
  const names = ['ann', 'ann', 'ann', 'ann', 'bob', 'cat'];
  await Promise.all(names.map((name) => user.does(['login', name])));
  const [saved] = Object.values(JSON.parse(readFileSync(user.loginsFile)).servers);
  assert.deepEqual(saved.map(({ name }) => name).sort(), ['ann', 'bob', 'cat']);
});

test('the login in use needs no writing, and none is made that cannot be kept', async (t) => {
  const server = await startServer(t);
  const ann = new User(t, server);
  await ann.does(['login', 'ann']);
  const { ino, mtimeMs } = statSync(ann.loginsFile);
  await ann.does([...NEW_SKIRMISH, '--name', 'ann']);
  assert.deepEqual([statSync(ann.loginsFile).ino, statSync(ann.loginsFile).mtimeMs], [ino, mtimeMs]);

  const homeless = new User(t, server, { XDG_CONFIG_HOME: ann.loginsFile });
  assert.match(await homeless.failsTo(['login', 'amy']), /Cannot make/);
  assert.equal((await server.register('amy')).name, 'amy');
});
