// games, create, invite, join, matches and board.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { allPages, Match, serverWithMatch, SKIRMISH } from './support/matches.js';
import { startServer } from './support/server.js';

const idsOf = (items) => items.map(({ id }) => id).sort();
const listed = async (connection, params = {}) =>
  (await allPages(connection, 'matches', params, 'matches')).map(({ match }) => match);

async function tacticsII(connection) {
  const { games } = await connection.call('games');
  return games.find(({ id }) => id === 'tactics-ii');
}

test('games lists Tactics II with its sides, scenarios and options', async (t) => {
  const connection = await (await startServer(t)).connect();
  const { sides, scenarios, options } = await tacticsII(connection);
  assert.deepEqual(sides, ['red', 'blue']);
  assert.deepEqual(idsOf(scenarios), ['overbrook', 'short', 'skirmish', 'standard']);
  assert.deepEqual(Object.fromEntries(options.map(({ id, values }) => [id, values.map(String)])), {
    'turn-limit': ['none', '6', '12', '24'],
    reserve: ['march', 'free'],
    frontier: ['fold', 'line-20'],
    prisoners: ['off', 'on'],
    replacements: ['off', 'on'],
    isolation: ['off', 'on'],
    nuclear: ['off', 'on'],
    handicap: ['none', 'blue', 'red', 'agreed'],
    weather: ['off', 'on'],
    supply: ['off', 'on'],
    'short-game': ['off', '37', '29'],
  });
  for (const option of options) assert.ok(option.values.includes(option.default), option.id);
  assert.deepEqual(idsOf(options.filter((option) => option.house_rule)), ['turn-limit']);
  assert.deepEqual((await connection.call('games')).opponents.sort(), ['general', 'random', 'staff']);
});

test('every scenario starts with all its options set together', async (t) => {
  const { ann, bob } = await serverWithMatch(t);
  const game = await tacticsII(ann);
  const options = Object.fromEntries(game.options.map(({ id, values }) => [id, values.at(-1)]));
  for (const { id: scenario } of game.scenarios) {
    const match = await Match.between(ann, bob, { scenario, options });
    const board = await match.call('red', 'board');
    assert.equal(board.scenario.id, scenario);
    assert.deepEqual(board.options, options);
    await match.toMovement();
  }
});

test("an option's number may be written as a number or as text", async (t) => {
  const ann = await (await startServer(t)).register('ann');
  for (const limit of [12, '12']) {
    const { match } = await ann.call('create', { ...SKIRMISH, scenario: 'short', options: { 'turn-limit': limit } });
    assert.equal(String((await ann.call('board', { match })).options['turn-limit']), '12');
  }
});

test('case and spacing do not matter in names that people type', async (t) => {
  const ann = await (await startServer(t)).register('ann');
  const { match } = await ann.call('create', {
    game: 'Tactics-II',
    scenario: ' SKIRMISH ',
    side: 'Blue',
    opponent: 'Staff',
  });
  const typed = ` ${match.toUpperCase()}\r\n`;
  assert.equal((await ann.callUnchecked('history', { match: typed, as: 'BLUE', after: 0 })).steps[0].seq, 1);
  assert.deepEqual(await ann.callUnchecked('say', { match: typed, to: 'Team', text: 'Hm' }), { number: 1 });
});

test('create names what it does not know, and makes no match', async (t) => {
  const ann = await (await startServer(t)).register('ann');
  for (const [reasons, params, culprit] of [
    [/not-found/, { game: 'chess' }, 'chess'],
    [/not-found|invalid/, { scenario: 'waterloo' }, 'waterloo'],
    [/invalid/, { side: 'green' }, 'green'],
    [/invalid/, { options: { fog: 'thick' } }, 'fog'],
    [/invalid/, { options: { 'turn-limit': 7 } }, 'turn-limit'],
    [/invalid/, { opponent: 'napoleon' }, 'napoleon'],
    [/invalid/, { side: 'both', opponent: 'staff' }, 'opponent'],
  ]) {
    await assert.rejects(ann.call('create', { ...SKIRMISH, ...params }), ({ reason, text }) => {
      assert.match(reason, reasons);
      assert.ok(text.includes(culprit), text);
      return true;
    });
  }
  assert.deepEqual(await listed(ann), []);
});

test('a match is open until the other commander joins, even after a restart', async (t) => {
  const server = await startServer(t);
  let ann = await server.register('ann');
  const { match, invite } = await ann.call('create', { ...SKIRMISH, side: 'blue' });
  await server.killAndRestart();
  ann = await server.login(ann);
  const { view } = await ann.call('watch', { match });
  assert.equal(view.status, 'open');
  assert.deepEqual(view.seats, { ann: { side: 'blue', role: 'commander' } });
  await fails('refused', ann.call('order', { match, order: 'auto' }));

  const bob = await server.register('bob');
  assert.deepEqual(await bob.call('join', { invite }), { match, side: 'red', role: 'commander' });
  await ann.until(() => ann.view(match).status === 'playing');
  assert.deepEqual(ann.view(match).seats.bob, { side: 'red', role: 'commander' });
  assert.deepEqual(Object.keys(ann.view(match).waiting).sort(), ['blue', 'red']);
});

test('a match that nobody has joined can be given up, and then nobody can join it', async (t) => {
  const { ann, bob } = await serverWithMatch(t);
  const { match, invite } = await ann.call('create', SKIRMISH);
  const { words } = await ann.call('options', { match, prefix: '' });
  assert.deepEqual(words.map(({ word }) => word).sort(), ['assign', 'resign', 'standing']);
  await ann.call('order', { match, order: 'resign' });
  assert.equal((await ann.call('watch', { match })).view.status, 'over');
  await fails('forbidden', bob.call('join', { invite }));
  await fails('forbidden', ann.call('invite', { match, role: 'commander' }));
});

test('of two who race for a seat, one gets it', async (t) => {
  const { server, ann, bob } = await serverWithMatch(t);
  const cat = await server.register('cat');
  const { match, invite } = await ann.call('create', SKIRMISH);
  const outcomes = await Promise.allSettled([bob, cat].map((player) => player.call('join', { invite })));
  assert.deepEqual(outcomes.map(({ status }) => status).sort(), ['fulfilled', 'rejected']);
  const winner = outcomes[0].status === 'fulfilled' ? 'bob' : 'cat';
  assert.deepEqual(Object.keys((await ann.call('watch', { match })).view.seats).sort(), ['ann', winner]);
});

test('an account that sits on one side never joins the other', async (t) => {
  const { server, ann, bob } = await serverWithMatch(t);
  const { match, invite } = await ann.call('create', SKIRMISH);
  await fails('forbidden', ann.call('join', { invite }));
  await fails('forbidden', (await server.login(ann)).call('join', { invite }));
  assert.deepEqual(await bob.call('join', { invite }), { match, side: 'blue', role: 'commander' });
});

test("invite offers the commander's seat only while it is empty, and only from a seat", async (t) => {
  const { ann, bob } = await serverWithMatch(t);
  const { match } = await ann.call('create', SKIRMISH);
  await fails('forbidden', bob.call('invite', { match, role: 'commander' }));
  await fails('invalid', ann.call('invite', { match, role: 'emperor' }));
  const { invite } = await ann.call('invite', { match, role: 'commander' });
  assert.equal((await bob.call('join', { invite })).side, 'blue');
  await assert.rejects(ann.call('invite', { match, role: 'commander' }), /forbidden|invalid/);
});

test("an invitation is one word that carries the server's address and cannot be guessed", async (t) => {
  const { server, ann, bob } = await serverWithMatch(t);
  const { match, invite } = await ann.call('create', SKIRMISH);
  const [address, secret] = invite.split('#');
  assert.equal(address, `http://127.0.0.1:${server.port}/join`);
  assert.ok(secret.length >= 22, 'a secret has room for 128 bits');

  const nearMiss = invite.slice(0, -2) + (invite.at(-2) === 'a' ? 'b' : 'a') + invite.at(-1);
  await fails('not-found', bob.call('join', { invite: nearMiss }));
  await assert.rejects(bob.call('join', { invite: match }), /not-found|invalid/);
  assert.equal((await bob.call('join', { invite: ` ${invite}\r\n` })).match, match, 'pasted with white space');
  assert.deepEqual(await bob.call('join', { invite: secret }), { match, side: 'blue', role: 'commander' });
  await fails('forbidden', (await server.register('cat')).call('join', { invite }));
});

test('matches lists public matches to anyone, and private ones to their own people', async (t) => {
  const { server, ann, bob, match: open } = await serverWithMatch(t);
  const secret = await Match.between(ann, bob, { private: true });
  const cat = await server.register('cat');
  const { match: cats } = await cat.call('create', SKIRMISH);

  assert.deepEqual(await listed(await server.connect()), [cats, open.id]);
  assert.deepEqual(await listed(cat), [cats, open.id]);
  assert.deepEqual(await listed(cat, { mine: true }), [cats]);
  assert.deepEqual(await listed(bob, { mine: true }), [secret.id, open.id]);
});

test('an entry of matches follows the match, and is the same after a restart', async (t) => {
  const { server, match } = await serverWithMatch(t);
  const entry = async () => (await match.blue.call('matches', { mine: true })).matches[0];
  const first = await match.toMovement();
  const { turn, phase, seats } = match.view('blue');
  const constant = { match: match.id, game: 'tactics-ii', scenario: 'skirmish', private: false, seats, spectators: 0 };
  const playing = { ...constant, side: 'blue', role: 'commander', status: 'playing', turn, phase, waiting: [first] };
  if (first === 'blue') playing.your_turn = true;
  assert.deepEqual(await entry(), playing);

  await server.killAndRestart();
  await match.reconnect(server);
  assert.deepEqual(await entry(), playing);
  await match.order('red', 'resign');
  const { status, waiting, result } = await entry();
  assert.deepEqual({ status, waiting, result }, { status: 'over', waiting: [], result: match.view('blue').result });
});

test('matches comes in pages, newest first, that a new match does not shift', async (t) => {
  const ann = await (await startServer(t)).register('ann');
  const created = [];
  let page;
  do {
    const batch = await Promise.all(Array.from({ length: 20 }, () => ann.call('create', SKIRMISH)));
    created.unshift(...batch.map(({ match }) => match).reverse());
    page = await ann.call('matches');
    assert.ok(created.length < 1000, 'matches is not paged');
  } while (page.next === undefined);

  await ann.call('create', SKIRMISH);
  const rest = await listed(ann, { after: page.next });
  assert.deepEqual([...page.matches.map(({ match }) => match), ...rest], created);
});

test('the board explains all that it and the view mention, and never changes', async (t) => {
  const { server, match } = await serverWithMatch(t, { scenario: 'standard' });
  const board = await (await server.connect()).call('board', { match: match.id });
  const { places, legend, charts } = board;
  assert.deepEqual(board.geometry, { kind: 'square', rows: 44, columns: 56 });
  assert.match(board.provenance, /reconstruct/i);
  assert.equal(board.regions.filter(({ kind }) => kind === 'city').length, 12);
  for (const [id, { row, column, terrain }] of Object.entries(places)) {
    assert.equal(id, `${row}-${column}`);
    assert.ok(legend.terrain[terrain], terrain);
  }
  for (const edges of ['borders', 'links']) {
    assert.ok(board[edges].length > 0, edges);
    for (const { between, kind } of board[edges]) assert.ok(legend[edges][kind] && between.every((id) => places[id]));
  }
  assert.ok(charts.length > 0);
  for (const { id, columns, rows } of charts)
    assert.ok(
      rows.every((row) => row.length === columns.length),
      id,
    );

  await match.toMovement();
  const pieces = Object.values(match.view('red').pieces);
  assert.equal(pieces.length, 88);
  for (const { kind, at, name } of pieces) assert.ok(legend.pieces[kind] && places[at], name);
  assert.deepEqual(await match.call('blue', 'board'), board);
});

test('every method says so when there is no such match', async (t) => {
  const ann = await (await startServer(t)).register('ann');
  for (const [method, params] of Object.entries({
    invite: { role: 'spectator' },
    board: {},
    watch: {},
    unwatch: {},
    options: { prefix: '' },
    preview: { order: 'auto' },
    order: { order: 'auto' },
    history: { after: 0 },
    say: { to: 'all', text: 'Hello' },
    messages: { to: 'all', after: 0 },
  })) {
    await fails('not-found', ann.call(method, { match: 'zzzzzzzz', ...params }));
  }
});
