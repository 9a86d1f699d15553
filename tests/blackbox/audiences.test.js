// Who may see and do what: `as`, private matches, spectators and solitaire.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { historyOf, serverWithMatch, SIDES, SKIRMISH } from './support/matches.js';
import { addUp } from './support/patches.js';
import { startServer } from './support/server.js';

const TAKING_AS = {
  watch: {},
  history: { after: 0 },
  options: { prefix: '' },
  preview: { order: 'auto' },
  order: { order: 'auto' },
};

const sidesPlaced = (view) => [
  ...new Set(
    Object.values(view.pieces)
      .filter(({ at }) => at)
      .map(({ side }) => side),
  ),
];

test("watch gives a seat its side's view, and anyone else the public's", async (t) => {
  const { server, match } = await serverWithMatch(t);
  for (const side of SIDES) {
    assert.equal(match[side].watched(match.id).audience, side);
    assert.deepEqual(sidesPlaced(match.view(side)), [side]);
    assert.deepEqual(match.view(side).waiting[side].seats, [match[side].name]);
  }
  assert.equal(match.view('red').waiting.blue.seats, undefined);
  for (const outsider of [await server.connect(), await server.register('cat')]) {
    const { audience, view } = await outsider.call('watch', { match: match.id });
    assert.equal(audience, 'public');
    assert.deepEqual(sidesPlaced(view), []);
  }
});

test('during play nobody may act or look as an audience that is not his', async (t) => {
  const { server, ann, match } = await serverWithMatch(t);
  const outsiders = [await server.connect(), await server.register('cat')];
  const attempts = [
    [ann, 'blue'],
    [ann, 'all'],
    ...outsiders.flatMap((who) => [
      [who, 'red'],
      [who, 'all'],
    ]),
  ];
  for (const [method, params] of Object.entries(TAKING_AS)) {
    for (const [who, as] of attempts) await fails('forbidden', who.call(method, { match: match.id, as, ...params }));
    await fails('invalid', ann.call(method, { match: match.id, as: 'green', ...params }));
  }
  await fails('forbidden', match.call('red', 'unwatch', { as: 'blue' }));
  for (const [method, params] of Object.entries(TAKING_AS)) await match.call('red', method, { as: 'red', ...params });
});

test('a player may watch as the public, and then gets only its diffs', async (t) => {
  const { server, ann, match } = await serverWithMatch(t);
  const publicHistory = () => server.connect().then((stranger) => historyOf(stranger, match.id));
  assert.deepEqual(await historyOf(ann, match.id, { as: 'public' }), await publicHistory());
  await fails('forbidden', match.order('red', 'auto', { as: 'public' }));

  await match.call('red', 'unwatch');
  await match.call('red', 'watch', { as: 'public' });
  await match.order('blue', 'auto');
  assert.deepEqual(
    ann.notices('diff').map(({ audience }) => audience),
    ['public'],
  );
  assert.deepEqual(match.view('red'), addUp(await publicHistory()));
});

test("a connection that logs in as someone else stops getting the first player's secrets", async (t) => {
  const { server, ann, bob, match } = await serverWithMatch(t, { scenario: 'standard' });
  const shared = await server.login(ann);
  await shared.call('watch', { match: match.id });
  await shared.call('login', { token: bob.token });
  await match.order('red', 'move r1arm 8-20');
  await shared.sync();
  assert.deepEqual(shared.notices('diff'), []);
});

test('once a match is over, anyone may look as any audience, or all', async (t) => {
  const { server, match } = await serverWithMatch(t);
  await match.order('blue', 'resign');
  const stranger = await server.connect();
  for (const [as, placed] of [
    ['red', ['red']],
    ['blue', ['blue']],
    ['all', SIDES],
  ]) {
    const { audience, view } = await stranger.call('watch', { match: match.id, as });
    assert.equal(audience, as);
    assert.deepEqual(sidesPlaced(view), placed);
    assert.deepEqual(addUp(await historyOf(stranger, match.id, { as })), view);
  }
  assert.deepEqual(await historyOf(stranger, match.id, { as: 'red' }), await historyOf(match.red, match.id));
});

test('to outsiders a private match is like none at all, after a restart and after its end too', async (t) => {
  const { server, match } = await serverWithMatch(t, { private: true });
  const { token } = await server.register('cat');
  const assertShut = async () => {
    const calls = Object.entries({
      ...TAKING_AS,
      unwatch: {},
      board: {},
      invite: { role: 'spectator' },
      say: { to: 'all', text: 'Hello' },
      messages: { to: 'all', after: 0 },
    });
    for (const outsider of [await server.connect(), await server.login({ token })]) {
      for (const [method, params] of [...calls, ['watch', { as: 'all' }]]) {
        const error = (id) =>
          outsider.call(method, { match: id, ...params }).catch(({ reason, text }) => [reason, text.replace(id, '')]);
        assert.deepEqual(await error(match.id), await error('zzzzzzzz'), method);
      }
      assert.deepEqual(await outsider.call('matches'), { matches: [] });
    }
  };
  await assertShut();
  await match.order('red', 'resign');
  await server.killAndRestart();
  await assertShut();
});

test("an invited spectator gets the public's view of a private match, and no say in it", async (t) => {
  const { server, match } = await serverWithMatch(t, { private: true });
  const { invite } = await match.call('red', 'invite', { role: 'spectator' });
  const { token } = await server.register('cat');
  const joined = await (await server.login({ token })).call('join', { invite });
  assert.deepEqual(joined, { match: match.id, side: 'public', role: 'spectator' });

  await server.killAndRestart();
  await match.reconnect(server);
  const cat = await server.login({ token });
  const { audience, view } = await cat.call('watch', { match: match.id });
  assert.deepEqual([audience, sidesPlaced(view)], ['public', []]);
  await fails('forbidden', cat.call('watch', { match: match.id, as: 'red' }));
  await fails('forbidden', cat.call('order', { match: match.id, order: 'resign' }));
  await fails('forbidden', cat.call('messages', { match: match.id, to: 'team', after: 0 }));

  await match.toMovement();
  assert.deepEqual(addUp(await historyOf(cat, match.id)), cat.view(match.id));
  assert.deepEqual(sidesPlaced(cat.view(match.id)), SIDES);
});

test("a spectator's invitation serves many, and does not cost a commander his seat", async (t) => {
  const { server, bob, match } = await serverWithMatch(t, { private: true });
  const { invite } = await match.call('red', 'invite', { role: 'spectator' });
  for (const name of ['cat', 'dan']) {
    const guest = await server.register(name);
    await guest.call('join', { invite });
    assert.equal((await guest.call('watch', { match: match.id })).audience, 'public');
  }
  assert.equal((await bob.call('join', { invite })).side, 'blue');
  assert.equal((await match.call('blue', 'watch')).audience, 'blue');
  await match.order('blue', 'auto');
});

test('in solitaire one player commands both sides, each with its own view', async (t) => {
  const ann = await (await startServer(t)).register('ann');
  const { match, invite } = await ann.call('create', { ...SKIRMISH, side: 'both', salt: 'mine' });
  assert.equal(invite, undefined);
  for (const as of SIDES) {
    const { view } = await ann.call('watch', { match, as });
    assert.deepEqual([view.status, view.seats], ['playing', { ann: { side: 'both', role: 'commander' } }]);
    assert.deepEqual(sidesPlaced(view), [as]);
    assert.equal(view.dice.salts[as], 'mine');
  }

  await ann.call('order', { match, order: 'auto', as: 'blue' });
  assert.deepEqual(Object.keys(ann.view(match).waiting), ['red']);
  while (ann.view(match).status === 'playing') await ann.call('order', { match, order: 'auto' });
  assert.equal(ann.view(match).turn, 6);
});

test('once a match is over, options, preview and order take any audience, and say that it is over', async (t) => {
  const { server, ann, match } = await serverWithMatch(t);
  await match.order('red', 'resign');
  for (const who of [ann, await server.register('cat')]) {
    for (const as of [...SIDES, 'public', 'all']) {
      const call = (method, params) => who.call(method, { match: match.id, as, ...params });
      assert.deepEqual((await call('options', { prefix: '' })).words, []);
      for (const method of ['preview', 'order']) {
        assert.match((await fails('refused', call(method, { order: 'undo' }))).text, /over/);
      }
    }
  }
});
