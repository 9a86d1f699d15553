// Command teams through the terminal client: its subcommands, and its prompt.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startServer } from './support/server.js';
import { Terminal } from './support/terminal.js';
import { annAgainstBob, NEW_SKIRMISH, User } from './support/user.js';
import { until } from './support/waiting.js';

/** Ann commands red against bob, and cy holds one of her formations that has pieces. */
async function withOfficer(t) {
  const table = await annAgainstBob(t);
  const { server, ann, bob, match } = table;
  const { formations } = await bob.call('board', { match });
  const corps = formations.find(({ side, under, pieces }) => side === 'red' && under && pieces.length);
  const cy = new User(t, server);
  const { invite } = await ann.json(['invite', match, corps.id]);
  assert.match(await cy.does(['join', invite, '--name', 'cy007']), new RegExp(`You play red, as ${corps.id}`));
  return { ...table, cy, corps };
}

/** Plays on to RED's first move, whoever wins the roll. */
async function finishSetUp({ ann, bob, match }) {
  await bob.call('order', { match, order: 'auto' });
  await ann.does(['order', match, 'auto']);
  await bob.sync();
  if (!bob.view(match).waiting.red) await bob.call('order', { match, order: 'end' });
}

test('an organiser prints every invitation, and holds the start until all are ready', async (t) => {
  const server = await startServer(t);
  const [olga, ann, bob] = [0, 1, 2].map(() => new User(t, server));
  const sheet = await olga.does([...NEW_SKIRMISH, '--side', 'none', '--hold', '--name', 'olga']);
  const [, match] = sheet.match(/^Match (\w+)/);
  const invitation = (seat) => sheet.match(new RegExp(`^${seat} .*\\n +sandtable join '(.*)'`, 'm'))[1];
  await ann.does(['join', invitation('red commander'), '--name', 'ann']);
  assert.match(await olga.does(['revoke', match, invitation('blue supply')]), /Revoked 1 invitation\./);
  await bob.failsTo(['join', invitation('blue supply'), '--name', 'bob']);
  await bob.does(['join', invitation('blue commander')]);

  await ann.does(['ready', match]);
  assert.match(await olga.does(['roster', match]), /ann: away, ready[^]*bob: away, not ready[^]*olga: you/);
  assert.match(await bob.does(['show', match]), /Not yet ready: bob\. Say 'ready'/);
  const { stdout, stderr } = await olga.run(['play', match], 'help\nmark 18-23\nrostre\n');
  assert.match(stdout, /^unseat PLAYER/m);
  assert.doesNotMatch(stdout, /^direct /m);
  assert.match(stderr, /Did you mean 'plan'\?[^]*Did you mean 'roster'\?/);

  const playing = olga.start(['play', match]);
  await playing.printed(/Not yet ready: bob\./);
  await ann.does(['ready', match, 'no']);
  await playing.printed(/Not yet ready: ann, bob\./);
  playing.stdin.end('start\n');
  await playing.ended();
  assert.equal((await ann.json(['show', match])).view.status, 'playing');
});

test('a commander names a deputy, seats the computer, and hands over command', async (t) => {
  const { ann, cy, match, corps } = await withOfficer(t);
  const seats = async () => (await ann.json(['roster', match])).seats;
  await ann.does(['deputy', match, 'CY007']);
  assert.equal((await seats()).cy007.deputy, true);
  await ann.does(['deputy', match, 'none']);
  assert.equal((await seats()).cy007.deputy, undefined);

  await ann.does(['seat', match, 'cy007', 'supply']);
  await ann.does(['computer', match, corps.id]);
  assert.match(await cy.does(['roster', match]), new RegExp(`${corps.id} .*: computer[^]*supply +cy007: you`));
  await ann.does(['computer', match, corps.id, 'none']);
  assert.deepEqual(Object.keys(await seats()).sort(), ['ann', 'bob', 'cy007']);

  assert.match(await cy.failsTo(['takeover', match]), /^Error: .*ann/);
  assert.match(await ann.failsTo(['seat', match, 'cy007'], '', 2), /^Usage: sandtable seat MATCH PLAYER ROLE/);
  await ann.does(['seat', match, 'cy007', 'commander']);
  assert.equal((await seats()).cy007.role, 'commander');
});

test('an officer takes over from an absent commander, and hands back', async (t) => {
  const server = await startServer(t);
  const [ann, cy] = [0, 1].map(() => new User(t, server));
  const { match } = await ann.json([...NEW_SKIRMISH, '--opponent', 'staff', '--absence', '1', '--name', 'ann']);
  await cy.does(['join', (await ann.json(['invite', match, 'iic'])).invite, '--name', 'cy']);
  await until(
    async () => (await cy.run(['takeover', match])).code === 0,
    () => 'ann to be absent',
  );
  assert.match(await cy.does(['roster', match]), /^commander .* cy: you.*acting \(from iic\)[^]*^relieved +ann/m);
  await cy.does(['handback', match]);
  assert.equal((await cy.json(['roster', match])).seats.cy.role, 'iic');
});

test('directives and plans stay under the map, for their own side only', async (t) => {
  const table = await withOfficer(t);
  const { server, ann, cy, match, corps } = table;
  await finishSetUp(table);
  await ann.does(['direct', match, corps.id, 'Hold', 'the bridge.']);
  const { mark } = await cy.json(['plan', match, '018-23', 'to', '18-27', 'cross here']);
  const shown = await cy.does(['show', match]);
  assert.match(shown, /^Directive to .* from ann: Hold the bridge\.$/m);
  assert.match(shown, /^Plans: 18-23 to 18-27: cross here$/m);
  assert.match(shown, /^18 .*>.*!/m);
  assert.doesNotMatch(await new User(t, server).does(['show', match]), /Directive|Plans|!/);

  await ann.does(['erase', match, `${mark}`]);
  assert.match(await ann.does(['plans', match]), /Hold the bridge\.\nThere is no plan mark/);
});

test('an officer is told whose move it is, and when he is moved or removed', async (t) => {
  const table = await withOfficer(t);
  const { ann, cy, match, corps } = table;
  await finishSetUp(table);
  const terminal = await Terminal.open(t, cy, ['play', match, '--plain']);
  await terminal.answer(/>$/, '');
  await terminal.shows(/^Yours: \w+/m);
  await terminal.answer(new RegExp(`red ${corps.id}>$`), 'ready');
  await terminal.shows(/Waiting for ann, of your side[^]*waiting>$/);
  await ann.does(['seat', match, 'cy007', 'supply']);
  await terminal.shows(/Your seat is now: supply of RED/);
  await ann.does(['unseat', match, 'cy007']);
  await terminal.shows(/You have no seat in this match any more/);
  await terminal.exitsCleanly();
});
