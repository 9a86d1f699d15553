// The terminal client without a terminal: show, order, say, and play and watch through pipes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLIENT, run } from './support/programs.js';
import { Relay } from './support/relay.js';
import { startServer } from './support/server.js';
import { annAgainstBob, NEW_SKIRMISH, User } from './support/user.js';

const jsonLines = (text) => text.trimEnd().split('\n').map(JSON.parse);

async function throughRelay(t) {
  let relay;
  const table = await annAgainstBob(t, { route: async (server) => (relay = await Relay.to(t, server)) });
  return { ...table, relay };
}

test('show prints the map, the pieces and the charts with their provenance', async (t) => {
  const { ann, bob, match } = await annAgainstBob(t);
  await bob.call('order', { match, order: 'auto' });
  await ann.does(['order', match, 'auto']);
  const { view, board } = await ann.json(['show', match, '--all']);

  const lines = (await ann.does(['show', match])).split('\n');
  const numbers = lines.find((line) => /^( +\d+){5,}$/.test(line));
  for (const { at, label, side } of Object.values(view.pieces)) {
    const [row, column] = at.split('-');
    const start = numbers.indexOf(` ${column.padStart(2)}`) + 1;
    const square = lines.find((line) => line.startsWith(`${row.padStart(2)} `)).slice(start, start + 3);
    assert.equal(square.trim(), side === 'red' ? label.toUpperCase() : label.toLowerCase());
  }

  const lists = await ann.does(['show', match, '--units', '--charts']);
  for (const [id, { at }] of Object.entries(view.pieces)) assert.match(lists, new RegExp(`^${id} .* ${at}`, 'm'));
  assert.ok(board.charts.length > 0);
  for (const { provenance } of board.charts) assert.ok(lists.includes(provenance));
});

test('a file of orders stops at the first refusal, and names its line and rule', async (t) => {
  const { ann, bob, match } = await annAgainstBob(t);
  const file = '# an offer\n\ndraw  # why not\nmarch on\nresign\n';
  assert.match(await ann.failsTo(['order', match], file), /^line 4, 'march on': Refused \(.+\): .*march/);
  await bob.sync();
  assert.equal(bob.view(match).draw, 'red');
  assert.equal(bob.view(match).status, 'playing');

  const { stdout } = await ann.run(['order', match, '--json'], 'draw withdraw\nmarch on');
  const [given, { error }] = jsonLines(stdout);
  assert.match(given.events[0].text, /withdraws/);
  assert.deepEqual([error.data.reason, error.data.line], ['refused', 2]);
});

test('a file of orders may be saved as Windows saves it', async (t) => {
  const { ann, match } = await annAgainstBob(t);
  const text = '\uFEFFDraw\r\n\r\ndraw withdraw';
  for (const encoding of ['utf8', 'utf16le']) {
    assert.match(await ann.does(['order', match], Buffer.from(text, encoding)), /offers a draw[^]*withdraws/);
  }
});

test('an order whose answer is lost is sent again under its key, and done once', async (t) => {
  const { ann, match, relay } = await throughRelay(t);
  const orders = () => relay.requests.filter(({ method }) => method === 'order').map(({ params }) => params);
  relay.onAnswer = (message, { method }) => (method === 'order' && orders().length === 1 ? null : message);
  const printed = await ann.does(['order', match, 'draw']);
  assert.equal(printed.match(/offers a draw/g).length, 1);
  assert.equal(orders().length, 2);
  assert.deepEqual(orders()[1], orders()[0]);
});

test('a line that arrives after its question has closed is not applied to the next', async (t) => {
  const { ann, bob, match, relay } = await throughRelay(t);
  await bob.call('order', { match, order: 'auto' });
  relay.onRequest = async ({ method, params }) => {
    if (method === 'order' && params.decision) await ann.does(['order', match, 'auto']);
  };
  const { stderr } = await ann.run(['play', match], 'draw\n');
  assert.match(stderr, /the question changed/);
  await bob.sync();
  assert.equal(bob.view(match).draw, undefined);
});

test('control characters from a server never reach the terminal', async (t) => {
  const { ann, bob, match, relay } = await throughRelay(t);
  await bob.call('say', { match, to: 'all', text: 'bob was here' });
  relay.onAnswer = (message) => JSON.parse(JSON.stringify(message).replaceAll('bob', 'b\\u001b[2J\\u202eb'));
  const printed = (await ann.does(['play', match], 'status\n')) + (await ann.does(['list']));
  assert.match(printed, /<b\?\[2J\?b> b\?\[2J\?b was here/);
  assert.ok(!printed.includes('\x1b') && !printed.includes('\u202e'));
});

test('play takes its lines from a pipe, and follows each side in solitaire', async (t) => {
  const ann = new User(t, await startServer(t));
  const { match } = await ann.json([...NEW_SKIRMISH, '--side', 'both', '--name', 'ann']);
  const { code, stdout, stderr } = await ann.run(['play', match], 'auto\nauto\nhelp\nend\nend\nmarch\nsay  Good   game\n');
  assert.equal(code, 0);
  assert.match(stdout, /^red> auto$[^]*^blue> auto$/m);
  assert.match(stdout, /^move \S/m);
  assert.match(stdout, /<ann> Good {3}game/);
  assert.equal(stderr.match(/Refused/g).length, 1);
  assert.equal((await ann.json(['show', match])).view.turn, 2);
});

test('a piped player finishes a match against the computer, with a spectator to the end', async (t) => {
  const server = await startServer(t);
  const ann = new User(t, server);
  const { match } = await ann.json([...NEW_SKIRMISH, '--opponent', 'staff', '--name', 'ann']);
  const spectator = new User(t, server).start(['watch', match]);
  spectator.stdin.end();
  await spectator.printed(/Waiting for/);

  const { code, stdout, stderr } = await ann.run(['play', match], 'auto\n'.repeat(500));
  assert.deepEqual([code, stderr], [0, '']);
  const [result] = stdout.match(/^The match is over.*/m);
  const watched = await spectator.ended();
  assert.equal(watched.code, 0);
  assert.ok(watched.stdout.includes(result));
});

test('watch --json gives every diff and message once, across a restart', async (t) => {
  const { server, ann, bob, match } = await annAgainstBob(t);
  const spectator = new User(t, server).start(['watch', match, '--json']);
  await spectator.printed(/"watch"/);
  await ann.does(['say', match, 'good', 'luck']);
  await ann.does(['say', match, '--team', 'a secret']);
  await server.killAndRestart();
  const bobAgain = await server.login(bob);
  for (const order of ['draw', 'draw withdraw', 'resign']) await bobAgain.call('order', { match, order });

  const [first, ...rest] = jsonLines((await spectator.ended()).stdout);
  const field = (method, name) => rest.filter((line) => line.method === method).map(({ params }) => params[name]);
  assert.deepEqual(field('chat', 'text'), ['good luck']);
  assert.deepEqual(field('diff', 'seq'), [1, 2, 3].map((step) => first.params.seq + step));
});

test('the odds of a battle are printed on request, and with the order that brings it on', async (t) => {
  const ann = new User(t, await startServer(t));
  const { match } = await ann.json([...NEW_SKIRMISH, '--side', 'both', '--name', 'ann']);
  await ann.does(['order', match], 'end\nend\n');
  const { audience } = await ann.json(['show', match]);
  const besideTheEnemy = audience === 'red' ? '15-36' : '22-22';
  const printed = await ann.does(['play', match], `where 1p\nfly 1p ${besideTheEnemy}\nodds end\nend\n`);
  assert.match(printed, /marked \* may follow 'move [rb]1para'/);
  assert.match(printed, /must attack\. As things stand/);
  assert.doesNotMatch(printed, /^Warning: /m, 'a warning is for a preview: the order may have gone otherwise');
  assert.match(printed, /> odds end\n[^]*\d+% +\d\/\d +AE[^]*> end\n[^]*^Odds \d-\d: \d+% /m);
});

test('chat may begin with a dash, and flags stand anywhere', async (t) => {
  const { ann, bob, match } = await annAgainstBob(t, { env: { POSIXLY_CORRECT: '1' } });
  const said = [['-1', 'for', 'that'], ['-hh'], ['--- well ---'], ['--json is a flag']];
  for (const words of said) assert.ok((await ann.json(['say', match, ...words])).number);
  await ann.does(['--json', 'say', match, '--', '--team']);
  const { messages } = await bob.call('messages', { match, to: 'all', after: 0 });
  assert.deepEqual(messages.map(({ text }) => text), [...said.map((words) => words.join(' ')), '--team']);
});

test('when its output is lost, a file of orders stops and says how far it got', async (t) => {
  const { ann, match } = await annAgainstBob(t);
  await ann.does(['show', match]); // Else what she missed would be lost first, and no order given.
  const toFullDisk = ['-c', '"$@" >/dev/full', 'sh', CLIENT, 'order', match];
  const { code, stderr } = await run(t, 'sh', toFullDisk, { env: ann.env, input: 'draw\nresign\n' });
  assert.equal(code, 1);
  assert.match(stderr, /Stopped after 1 order,[^]*No space left/);
  assert.equal((await ann.json(['show', match])).view.status, 'playing');
});

test('another match that waits is told of once between two lines', async (t) => {
  const { ann, bob, match } = await annAgainstBob(t);
  const other = await ann.json([...NEW_SKIRMISH, '--side', 'red']);
  const playing = ann.start(['play', match]);
  await playing.printed(/Set up/);
  await bob.call('join', { invite: other.invite });
  await bob.call('order', { match: other.match, order: 'auto' });
  await bob.call('watch', { match: other.match });
  for (let turns = 0; turns < 2; ) {
    await bob.sync();
    const isBobs = bob.view(other.match).waiting.blue;
    await (isBobs ? bob.call('order', { match: other.match, order: 'end' }) : ann.does(['order', other.match, 'end']));
    turns += isBobs ? 1 : 0;
  }
  await bob.call('say', { match, to: 'all', text: 'over there' });
  await playing.printed(/over there/);
  assert.equal(playing.stdout.match(/now waits for you/g).length, 1);
});

test('the prompt explains a slip of the finger, and words that lead nowhere', async (t) => {
  const { ann, match } = await annAgainstBob(t);
  const { stderr } = await ann.run(['play', match], 'mpa\nwhere move b2arm\nhelp move 2a 1-1\n');
  assert.match(stderr, /Did you mean 'map'\?/);
  assert.match(stderr, /^No place may follow 'move b2arm' \(.+\): .*b2arm/m);
  assert.match(stderr, /^Nothing may follow 'move 2a 1-1' \(.+\): .*1-1/m);
});
