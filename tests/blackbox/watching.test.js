// watch, unwatch and history, and the notices turn and presence.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { enemyOf, historyOf, serverWithMatch, SIDES, SKIRMISH, stepsSeen } from './support/matches.js';
import { addUp } from './support/patches.js';
import { startServer } from './support/server.js';

const standing = ({ seq, view }) => ({ seq, view });

test('watch may be repeated, and never doubles diffs', async (t) => {
  const { server, match } = await serverWithMatch(t);
  const watcher = await server.connect();
  const answers = await Promise.all([1, 2, 3].map(() => watcher.call('watch', { match: match.id })));
  assert.deepEqual(answers, [answers[0], answers[0], answers[0]]);
  await match.order('red', 'auto');
  await watcher.sync();
  assert.deepEqual(
    stepsSeen(watcher, match.id).map(({ seq }) => seq),
    [answers[0].seq + 1],
  );
});

test('a watch that arrives among orders misses none of them and repeats none', async (t) => {
  const { server, match } = await serverWithMatch(t);
  const side = await match.toMovement();
  const { order } = await match.quietMove(side);
  const watchers = await Promise.all(Array.from({ length: 8 }, () => server.connect()));
  await Promise.all(
    watchers.flatMap((watcher) => [
      match.call(side, 'order', { order }),
      watcher.call('watch', { match: match.id }),
      match.call(side, 'watch'),
      match.call(side, 'order', { order: 'undo' }),
    ]),
  );
  for (const watcher of watchers) {
    const steps = await historyOf(watcher, match.id);
    assert.deepEqual(standing(watcher.watched(match.id)), { seq: steps.length, view: addUp(steps) });
  }
});

test('unwatch gives the view as it stands, and stops diffs and chat', async (t) => {
  const { server, match } = await serverWithMatch(t);
  const watcher = await server.connect();
  await watcher.call('watch', { match: match.id });
  await match.order('red', 'auto');
  await watcher.sync();
  const last = standing(watcher.watched(match.id));
  assert.deepEqual(await watcher.call('unwatch', { match: match.id }), { ...last, audience: 'public' });

  const heard = watcher.received.length;
  await match.order('blue', 'auto');
  await match.call('blue', 'say', { to: 'all', text: 'Anyone there?' });
  await watcher.sync();
  assert.deepEqual(
    watcher.received.slice(heard).filter(({ method }) => method),
    [],
  );
});

test('one connection follows several audiences of a match, and hears its chat once', async (t) => {
  const ann = await (await startServer(t)).register('ann');
  const { match } = await ann.call('create', { ...SKIRMISH, side: 'both' });
  const audiencesSent = async (order) => {
    const earlier = ann.notices('diff').length;
    await ann.call('order', { match, order, as: 'red' });
    return ann
      .notices('diff')
      .slice(earlier)
      .map(({ audience }) => audience);
  };
  for (const as of ['red', 'blue', 'public', undefined, 'blue']) await ann.call('watch', { match, as });
  assert.deepEqual(await audiencesSent('draw'), ['red', 'blue', 'public']);
  await ann.call('say', { match, to: 'all', text: 'Hello' });
  assert.equal(ann.notices('chat').length, 1);

  await ann.call('unwatch', { match, as: 'red' });
  assert.deepEqual(await audiencesSent('draw withdraw'), ['blue', 'public']);
  await ann.call('unwatch', { match });
  assert.deepEqual(await audiencesSent('draw'), []);
});

test("a spectator who takes a seat and watches again gets his side's diffs alone", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.register('ann'), await server.register('bob')];
  const { match, invite } = await ann.call('create', SKIRMISH);
  await bob.call('watch', { match });
  await bob.call('join', { invite });
  await bob.call('watch', { match });
  await bob.call('order', { match, order: 'draw' });
  assert.deepEqual(
    bob.notices('diff').map(({ audience }) => audience),
    ['public', 'blue'],
  );
});

test('one connection follows several matches', async (t) => {
  const { ann, bob, match } = await serverWithMatch(t);
  const { match: other } = await bob.call('create', { ...SKIRMISH, side: 'both' });
  await ann.call('watch', { match: other });
  await bob.call('order', { match: other, order: 'resign', as: 'red' });
  await match.order('blue', 'auto');
  assert.deepEqual(
    ann.notices('diff').map((diff) => [diff.match, diff.audience]),
    [
      [other, 'public'],
      [match.id, 'red'],
    ],
  );
});

test('connecting, watching, chat, refusals and restarts change neither seq nor the view', async (t) => {
  const { server, match } = await serverWithMatch(t);
  const side = await match.toMovement();
  await match.order(side, (await match.quietMove(side)).order);
  const standings = async () => {
    const viewers = [await server.login(match.red), await server.login(match.blue), await server.connect()];
    return Promise.all(viewers.map(async (viewer) => standing(await viewer.call('watch', { match: match.id }))));
  };
  const before = await standings();

  await match.call('red', 'say', { to: 'all', text: 'Your move?' });
  await fails('refused', match.order(side, 'charge'));
  await match.blue.close();
  assert.deepEqual(await standings(), before);
  await server.killAndRestart();
  assert.deepEqual(await standings(), before);
  await server.stop();
  await server.start();
  assert.deepEqual(await standings(), before);
});

test('history is what each audience was sent, counts from 1 and adds up to its view', async (t) => {
  const { server, match } = await serverWithMatch(t);
  const watcher = await server.connect();
  await watcher.call('watch', { match: match.id });
  const side = await match.toMovement();
  const { piece, order } = await match.quietMove(side);
  for (const each of [`hide ${piece}`, order, 'end', 'resign']) await match.order(side, each);

  const lengths = [];
  for (const viewer of [match[side], match[enemyOf(side)], watcher]) {
    const steps = await historyOf(viewer, match.id);
    const seen = stepsSeen(viewer, match.id);
    assert.deepEqual(
      steps.map(({ seq }) => seq),
      steps.map((_, index) => index + 1),
    );
    assert.deepEqual(steps.slice(seen[0].seq - 1), seen);
    assert.deepEqual(addUp(steps), (await viewer.call('watch', { match: match.id })).view);
    lengths.push(steps.length);
  }
  assert.equal(lengths[0], lengths[1] + 1, 'the hidden move is a step for its own side alone');
  const { view } = await watcher.call('watch', { match: match.id, as: 'all' });
  assert.deepEqual(addUp(await historyOf(watcher, match.id, { as: 'all' })), view);
});

test('history comes in pages, and gives no steps at the end', async (t) => {
  const { match } = await serverWithMatch(t);
  await match.autoUntil(() => match.view('red').turn === 2);
  const steps = await historyOf(match.red, match.id);
  const page = (params) => match.call('red', 'history', params);
  assert.deepEqual(await page({ after: 1, limit: 2 }), { steps: steps.slice(1, 3), next: 3 });
  for (const limit of [1, 2, steps.length, 1e6]) {
    assert.deepEqual(await historyOf(match.red, match.id, { limit }), steps, `limit ${limit}`);
  }
  for (const after of [steps.length, steps.length + 100]) assert.deepEqual(await page({ after }), { steps: [] });
});

test('a long history, across snapshots and a restart, still adds up', async (t) => {
  const { server, match } = await serverWithMatch(t);
  const side = await match.toMovement();
  const move = await match.quietMove(side);
  const orders = Array.from({ length: 601 }, (_, index) => (index % 2 === 0 ? move.order : 'undo'));
  await Promise.all(orders.map((order) => match.call(side, 'order', { order })));
  const before = standing(match[side].watched(match.id));

  await server.killAndRestart();
  await match.reconnect(server);
  const steps = await historyOf(match[side], match.id);
  assert.deepEqual({ seq: steps.length, view: addUp(steps) }, before);
  assert.deepEqual(standing(match[side].watched(match.id)), before);
  await match.order(side, 'undo');
  assert.equal(match.view(side).pieces[move.piece].at, move.from);
});

test('presence names the seated players who are watching', async (t) => {
  const { server, ann, bob, match } = await serverWithMatch(t);
  const cat = await server.register('cat');
  for (const watcher of [cat, ann, bob, ann]) {
    const { presence } = await watcher.call('watch', { match: match.id });
    assert.deepEqual(presence, { connected: ['ann', 'bob'], spectators: 1 });
  }

  const laptop = await server.login(bob);
  await laptop.call('watch', { match: match.id });
  await bob.call('unwatch', { match: match.id });
  await ann.call('unwatch', { match: match.id });
  await laptop.close();
  await cat.until(() => cat.notices('presence').at(-1)?.presence.connected.length === 0);
  await ann.call('watch', { match: match.id });
  await cat.sync();
  assert.deepEqual(
    cat.notices('presence'),
    [['bob'], [], ['ann']].map((connected) => ({ match: match.id, presence: { connected, spectators: 1 } })),
  );
});

test("turn tells each of a player's connections, watching or not, once for each wait", async (t) => {
  const { server, match } = await serverWithMatch(t);
  const first = await match.toMovement();
  const second = enemyOf(first);
  const lobbies = {};
  for (const side of SIDES) lobbies[side] = await server.login(match[side]);
  const heard = async (side) => {
    await lobbies[side].sync();
    return lobbies[side].notices('turn');
  };

  await match.order(first, (await match.quietMove(first)).order);
  assert.deepEqual([await heard(first), await heard(second)], [[], []]);
  await match.toMovement(second);
  assert.deepEqual([await heard(first), await heard(second)], [[], [{ match: match.id, side: second }]]);
  assert.deepEqual(match[second].notices('turn').at(-1), { match: match.id, side: second });
});

test('turn tells the creator when play starts', async (t) => {
  const server = await startServer(t);
  const ann = await server.register('ann');
  const { match, invite } = await ann.call('create', SKIRMISH);
  await ann.sync();
  assert.deepEqual(ann.notices('turn'), []);
  await (await server.register('bob')).call('join', { invite });
  await ann.sync();
  assert.deepEqual(ann.notices('turn'), [{ match, side: 'red' }]);
});
