// Team-mates at one board: authority, concurrent orders, undo, choices and standing orders (T37-T39).
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { historyOf, stepsSeen } from './support/matches.js';
import { TeamMatch } from './support/teams.js';

const STANDARD = { scenario: 'standard' };

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

const turnNotices = async (match, name) => {
  await match.players[name].sync();
  return match.players[name].notices('turn').length;
};

/** A unit's way to Sudhaven by one of BLUE's docks, and then to its goal. */
const voyage = ([unit, dock, goal]) => `move ${unit} ${dock}; sail ${unit} 43-16; move ${unit} ${goal}`;
const embarkation = (units) => units.map((unit) => `move ${unit} 23-43; sail ${unit}`).join('; ');

test("example 12: eleven players a side play Overbrook's April, their orders crossing", async (t) => {
  const match = await TeamMatch.organise(t, { scenario: 'overbrook', hold: true });
  const staff = ['personnel', 'intelligence', 'operations', 'supply'];
  const posts = {
    red: ['1army', '2army', 'ic', 'iic', 'iiic', 'ivc', ...staff],
    blue: ['1army', '2army', 'ic', 'ivc', 'replacements', 'reserve', ...staff],
  };
  const [reds, blues] = Object.entries(posts).map(([side, roles]) => [
    side,
    ...roles.map((role) => `${side}-${role}`.slice(0, 16)),
  ]);
  const everyone = [...reds, ...blues];
  const together = (plans) => Promise.all(Object.entries(plans).map(([name, orders]) => match.order(name, orders)));
  await Promise.all(everyone.map((name) => match.player(name)));
  await Promise.all(everyone.map((name) => match.players[name].call('join', { invite: match.invites[name] })));
  await Promise.all(everyone.map((name) => match.call(name, 'ready')));
  await Promise.all(everyone.map((name) => match.call(name, 'watch')));
  await together({ red: 'end', blue: 'end' });
  assert.equal(Object.keys((await match.look('host')).seats).length, 23);
  await match.order('blue', 'fly b2para 42-17');
  await match.order('blue', 'hide b3inf; hide b4inf; hide b5inf; hide b22inf; hide b1arm; hide b2arm');
  const { decision } = match.view('blue').waiting.blue;

  // Sudhaven's one dock is taken in turn by two formations, while four others go about their own business.
  const landings = {
    'blue-ivc': [
      ['b16inf', '41-46', '38-10'],
      ['b17inf', '41-46', '38-11'],
      ['b18inf', '41-46', '39-12'],
      ['b19inf', '41-46', '41-15'],
      ['b20inf', '41-46', '41-17'],
      ['bivc', '41-46', '40-13'],
      ['b4arm', '41-46', '36-16'],
    ].map(voyage),
    'blue-replacement': [
      ['b2arm', '21-41', '37-16'],
      ['b22inf', '22-42', '38-15'],
      ['b3inf', '4-48', '41-14'],
      ['b4inf', '4-48', '42-15'],
      ['b1arm', '4-48', '39-15'],
    ]
      .map(voyage)
      .concat('move b5inf 4-48; sail b5inf 43-16'),
  };
  const land = async () => {
    for (const [name, voyages] of Object.entries(landings)) await match.order(name, `${voyages.join('; ')}; ready`);
  };
  const embark = async () => {
    await match.order('blue-reserve', `${embarkation(['b21inf', 'b23inf', 'b24inf', 'b25inf', 'b2mtn'])}; ready`);
    await match.order('blue-2army', `${embarkation(['b2army', 'b3arm', 'b5arm', 'b6arm'])}; ready`);
  };
  await Promise.all([
    land(),
    embark(),
    together({ 'blue-ic': 'move b2inf 5-32; move b1inf 8-36; ready', 'blue-1army': 'move b11inf 25-31; ready' }),
    match.call('blue-operations', 'mark', { place: '43-16', to: '36-16', text: 'Break out here' }),
    match.call('red-operations', 'say', { to: 'team', text: 'They are landing in the south' }),
  ]);
  assert.equal((await fails('refused', match.order('blue', 'hide b3arm'))).rule, 'T27');
  assert.deepEqual(await match.awaited('blue'), ['blue']);
  assert.equal(match.view('blue').waiting.blue.decision, decision);
  await match.order('blue', 'end');

  const [blue, red] = [await match.look('blue'), await match.look('red')];
  assert.equal(red.waiting.red.kind, 'movement');
  assert.equal(red.places['43-16'].control, 'blue');
  assert.deepEqual([red.pieces.b4arm.at, blue.pieces.b1arm.at, red.pieces.b1arm.at], ['36-16', '39-15', undefined]);
  for (const unit of ['b2army', 'b3arm', 'b5arm', 'b6arm', 'b21inf', 'b23inf', 'b24inf', 'b25inf', 'b2mtn']) {
    assert.equal(blue.pieces[unit].at, undefined, `${unit} is at sea`);
  }
  await together({
    'red-ic': 'move r1inf 11-23; ready',
    'red-iic': 'move r6inf 18-25; ready',
    'red-iiic': 'move r11inf 25-24; ready',
    'red-ivc': 'move r16inf 33-24; ready',
    'red-1army': 'ready',
    'red-2army': 'ready',
  });
  await match.order('red', 'end');
  assert.equal((await match.look('host')).turn, 2);
  for (const names of [reds, blues]) {
    const [first, ...others] = await Promise.all(names.map((name) => match.look(name)));
    for (const view of others) assert.deepEqual(view, first);
  }
});

test('T38: four independent orders are accepted in all 24 arrival orders, and undone in any', async (t) => {
  const moves = {
    'red-ic': ['r1inf', '11-23'],
    'red-iic': ['r6inf', '18-25'],
    'red-iiic': ['r11inf', '25-24'],
    'red-ivc': ['r16inf', '33-24'],
  };
  const names = Object.keys(moves);
  const match = await TeamMatch.open(t, names, STANDARD);
  await match.toMovement('red');
  const { pieces: before, waiting } = match.view('red');
  const arrivals = permutations(names);
  assert.equal(new Set(arrivals.map(String)).size, 24);
  let outcome;
  for (const arrival of arrivals) {
    for (const name of arrival) {
      await match.call(name, 'order', { order: `move ${moves[name].join(' ')}`, decision: waiting.red.decision });
    }
    const { pieces } = await match.look('red');
    for (const [unit, goal] of Object.values(moves)) assert.equal(pieces[unit].at, goal);
    assert.deepEqual(pieces, (outcome ??= pieces));
    await Promise.all(names.map((name) => match.call(name, 'order', { order: 'undo' })));
    assert.deepEqual((await match.look('red')).pieces, before);
  }
});

test('T38: of two team-mates who want one square, the second is told who took it', async (t) => {
  const match = await TeamMatch.open(t, ['red-1army', 'red-iic']);
  await match.toMovement('red');
  const orders = { 'red-iic': 'move r6inf 23-23', 'red-1army': 'move r8inf 23-23' };
  const names = Object.keys(orders);
  const outcomes = await Promise.allSettled(names.map((name) => match.order(name, orders[name])));
  assert.deepEqual(outcomes.map(({ status }) => status).sort(), ['fulfilled', 'rejected']);
  const first = outcomes.findIndex(({ status }) => status === 'fulfilled');
  const { reason, text } = outcomes[1 - first].reason;
  assert.equal(reason, 'refused');
  assert.ok(text.includes(`${names[first]} moved`), text);
});

test('T38, T39: an order beyond authority is forbidden, and names who commands', async (t) => {
  const match = await TeamMatch.open(t, ['red-ic', 'red-iic', 'red-2army', 'red-supply'], STANDARD);
  await match.toMovement('red');
  const { seq } = await match.call('red', 'watch');
  for (const [name, order, who] of [
    ['red-ic', 'move r6inf 18-25', 'red-iic commands'],
    ['red-ic', 'move r11inf 25-24', 'red-2army commands'],
    ['red-2army', 'move r5arm 18-7', 'red commands'],
    ['red-supply', 'move r6inf 18-25', 'red-iic commands'],
    ...['end', 'hide r1inf', 'resign', 'draw', 'assign r6inf ic'].map((words) => ['red-ic', words, 'commander, red,']),
  ]) {
    for (const method of ['preview', 'order']) {
      const { text } = await fails('forbidden', match.call(name, method, { order }));
      assert.ok(text.includes(who), `${name}: ${order}: ${text}`);
    }
  }
  assert.equal((await match.call('red', 'watch')).seq, seq);
  const offered = async (name, prefix) => (await match.call(name, 'options', { prefix })).words.map(({ word }) => word);
  assert.equal((await offered('red-ic', 'move')).sort().join(' '), 'r1arm r1inf r2inf r3inf r4inf r5inf ric');
  assert.deepEqual(await offered('red-supply', ''), []);

  await match.order('red', 'assign r6inf ic');
  await match.order('red-ic', 'move r6inf 18-25');
  await fails('forbidden', match.order('red-iic', 'move r6inf 18-26'));
});

test('each player undoes his own last move, while it is his and nothing later depends on it', async (t) => {
  const match = await TeamMatch.open(t, ['red-ic', 'red-iic'], STANDARD);
  await match.toMovement('red');
  await match.order('red-ic', 'move r1inf 11-23');
  await match.order('red-iic', 'move r6inf 18-25');
  await match.killAndResume();
  await fails('refused', match.order('red', 'undo'));
  await match.order('red-ic', 'undo');
  const { r1inf, r6inf } = (await match.look('red')).pieces;
  assert.deepEqual([r1inf.at, r6inf.at], ['10-23', '18-25']);

  await match.order('red', 'move r7inf 18-24');
  assert.match((await fails('refused', match.order('red-iic', 'undo'))).text, /red's later 'move r7inf 18-24'/);
  await match.order('red', 'undo');
  await match.order('red', 'assign r6inf ic');
  assert.match((await fails('forbidden', match.order('red-iic', 'undo'))).text, /no longer yours/);
  await match.order('red', 'assign r6inf iic');
  await match.order('red-iic', 'undo');
});

test('the commander sees who is not ready, and turn notices go to those who have units', async (t) => {
  const match = await TeamMatch.open(t, ['red-1army', 'red-iic', 'red-supply']);
  await match.toMovement('blue');
  const names = ['red', 'red-1army', 'red-iic', 'red-supply'];
  const counts = () => Promise.all(names.map((name) => turnNotices(match, name)));
  const before = await counts();
  await match.toMovement('red');
  assert.deepEqual(
    (await counts()).map((count, at) => count - before[at]),
    [1, 1, 1, 0],
  );
  await match.order('red-iic', 'ready');
  await match.killAndResume();
  assert.deepEqual(await match.awaited('red'), ['red', 'red-1army']);
  const { warnings } = await match.call('red', 'preview', { order: 'end' });
  assert.ok(warnings.some(({ text }) => text === 'Not yet ready: red-1army.'));
  await fails('forbidden', match.order('red-iic', 'move r6inf 23-23'));
  await match.order('red-iic', 'resume; move r6inf 23-23');
  assert.deepEqual(await counts(), [0, 0, 0, 0]);
});

const CROSSING = 'move r6inf 18-25 18-26 18-27 19-28';

/** Blue's II Corps has a division in wait on the road that CROSSING takes, and Red is to move. */
async function layAmbush(t, params) {
  const match = await TeamMatch.open(t, ['blue-1army', 'blue-ic', 'blue-iic'], { ...STANDARD, ...params });
  await match.toMovement('blue');
  await match.order('blue', 'hide b7inf');
  await match.order('blue-iic', 'move b7inf 17-28');
  await match.toMovement('red');
  return match;
}

for (const answerer of ['blue-iic', 'blue-1army']) {
  test(`T39: a choice goes to the lowest player, and ${answerer} may answer it`, async (t) => {
    const match = await layAmbush(t);
    await match.killAndResume();
    await match.order('red', CROSSING);
    assert.deepEqual(await match.awaited('blue'), ['blue-iic']);
    const names = ['blue', 'blue-1army', 'blue-ic', 'blue-iic'];
    assert.deepEqual(await Promise.all(names.map((name) => turnNotices(match, name))), [0, 0, 0, 1]);
    assert.match((await fails('forbidden', match.order('blue-ic', 'release'))).text, /put to blue-iic/);
    const { decision } = match.view('blue').waiting.blue;
    await match.order(answerer, 'release');
    await fails('stale', match.call('blue', 'order', { order: 'fight', decision }));
  });
}

test('a standing order outlasts a kill, troubles nobody, and looks to the enemy like an answer by hand', async (t) => {
  const told = [];
  for (const standing of [false, true]) {
    const match = await layAmbush(t);
    if (standing) await match.order('blue-iic', 'standing ambush release');
    await match.killAndResume();
    const { seq: before } = match.players.red.watched(match.id);
    assert.deepEqual(await match.order('red', CROSSING), { seq: before + 1 });
    if (!standing) await match.order('blue-iic', 'release');
    assert.equal(await turnNotices(match, 'blue-iic'), standing ? 0 : 1);
    const notices = await turnNotices(match, 'red');
    const steps = stepsSeen(match.players.red, match.id);
    assert.deepEqual(await historyOf(match.players.red, match.id, { after: before }), steps);
    // The matches differ in who moved first, and so in their counters.
    const unnumbered = ({ patch, events }) => JSON.stringify([patch, events]).replace(/"decision":\d+/g, '');
    told.push([notices, steps.map(unnumbered)]);
  }
  assert.deepEqual([told[0][0], told[0][1].length], [1, 2]);
  assert.deepEqual(told[1], told[0]);
});

test('a formation given to the computer moves its own units and reports ready, until it is taken back', async (t) => {
  const match = await TeamMatch.open(t, ['red-iic'], STANDARD);
  await fails('forbidden', match.call('red-iic', 'computer', { role: 'ic' }));
  await fails('forbidden', match.call('red', 'computer', { role: 'iic' }));
  await fails('invalid', match.call('red', 'computer', { role: 'supply' }));
  await fails('invalid', match.call('red', 'computer', { role: 'ic', level: 'napoleon' }));
  await match.toMovement('red');
  const { pieces: before } = match.view('red');
  await match.call('red', 'computer', { role: 'ic' });
  await match.killAndResume();
  await match.players.red.until(() => !match.view('red').waiting.red.seats.includes('computer-red-ic'));

  const { pieces, seats, waiting } = match.view('red');
  assert.deepEqual(seats['computer-red-ic'], { side: 'red', role: 'ic', computer: true });
  assert.deepEqual([waiting.red.kind, waiting.red.seats], ['movement', ['red', 'red-iic']]);
  const { formations } = await match.call('red', 'board');
  const corps = formations.find(({ side, id }) => side === 'red' && id === 'ic').pieces;
  const moved = Object.keys(pieces).filter((unit) => pieces[unit].at !== before[unit].at);
  assert.ok(moved.length > 0 && moved.every((unit) => corps.includes(unit)), moved.join(' '));

  await match.call('red', 'computer', { role: 'ic', level: 'none' });
  await match.call('red', 'computer', { role: 'ivc', level: 'random' });
  await match.recruit('red-ivc');
  assert.deepEqual(Object.keys(await match.roles('red')).sort(), ['blue', 'red', 'red-iic', 'red-ivc']);
  assert.doesNotMatch(match.server.log, /refused/);
});
