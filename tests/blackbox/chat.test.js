// say, messages and the chat notice.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { allPages, Match, serverWithMatch } from './support/matches.js';

const messagesOf = (connection, match, to, after = 0) =>
  allPages(connection, 'messages', { match: match.id, to, after }, 'messages');

test('chat to all reaches everyone who watches that match, numbered, and outlasts a kill', async (t) => {
  const { server, ann, bob, match } = await serverWithMatch(t);
  const watcher = await server.connect();
  await watcher.call('watch', { match: match.id });
  const said = [
    { number: 1, from: 'ann', to: 'all', text: 'Good luck' },
    { number: 2, from: 'bob', to: 'all', text: 'And to you' },
  ];
  assert.deepEqual(await match.call('red', 'say', { to: 'all', text: said[0].text }), { number: 1 });
  assert.deepEqual(await match.call('blue', 'say', { to: 'all', text: said[1].text }), { number: 2 });
  for (const listener of [ann, bob, watcher]) {
    await listener.sync();
    assert.deepEqual(
      listener.notices('chat'),
      said.map((message) => ({ match: match.id, ...message })),
    );
  }

  const other = await Match.between(ann, bob);
  assert.deepEqual(await other.call('red', 'say', { to: 'all', text: 'Elsewhere' }), { number: 1 });
  await watcher.sync();
  assert.equal(watcher.notices('chat').length, 2);

  await server.killAndRestart();
  await match.reconnect(server);
  assert.deepEqual(await messagesOf(await server.connect(), match, 'all'), said);
  assert.deepEqual(await messagesOf(match.red, match, 'all', 1), said.slice(1));
  assert.deepEqual(await match.call('red', 'say', { to: 'all', text: 'Back again' }), { number: 3 });
});

test('team chat stays with its side, and leaves no gap in the numbers of others', async (t) => {
  const { server, ann, bob, match } = await serverWithMatch(t);
  const [laptop, cat] = [await server.login(ann), await server.register('cat')];
  for (const watcher of [laptop, cat]) await watcher.call('watch', { match: match.id });
  const plan = { number: 1, from: 'ann', to: 'team', text: 'Attack at dawn' };
  await match.call('red', 'say', { to: 'team', text: plan.text });

  for (const listener of [laptop, bob, cat]) await listener.sync();
  assert.deepEqual(laptop.notices('chat'), [{ match: match.id, ...plan }]);
  assert.deepEqual([bob.notices('chat'), cat.notices('chat')], [[], []]);
  assert.deepEqual(await messagesOf(ann, match, 'team'), [plan]);
  assert.deepEqual([await messagesOf(bob, match, 'team'), await messagesOf(bob, match, 'all')], [[], []]);
  await fails('forbidden', messagesOf(cat, match, 'team'));
  await fails('forbidden', cat.call('say', { match: match.id, to: 'team', text: 'Psst' }));
  for (const to of ['team', 'all'])
    assert.deepEqual(await match.call('blue', 'say', { to, text: 'Hm' }), { number: 1 });
});

test('printable text arrives unchanged', async (t) => {
  const { bob, match } = await serverWithMatch(t);
  const texts = [
    "'); DROP TABLE messages; --",
    '%s %n ${HOME} `id` \\n "quoted" <b>&amp;</b>',
    '  two  spaces, and one behind ',
    'Grüße, привет, שלום, 戦術, e\u0301, 🎲, 👩\u200d✈\ufe0f',
  ];
  for (const text of texts) await match.call('red', 'say', { to: 'all', text });
  assert.deepEqual(
    (await messagesOf(bob, match, 'all')).map(({ text }) => text),
    texts,
  );
  assert.deepEqual(
    bob.notices('chat').map(({ text }) => text),
    texts,
  );
});

test('messages comes in pages', async (t) => {
  const { bob, match } = await serverWithMatch(t);
  const texts = [];
  do {
    const batch = Array.from({ length: 100 }, (_, index) => `Line ${texts.length + index + 1}`);
    await Promise.all(batch.map((text) => match.call('red', 'say', { to: 'all', text })));
    texts.push(...batch);
    assert.ok(texts.length < 5000, 'messages is not paged');
  } while ((await match.call('blue', 'messages', { to: 'all', after: 0 })).next === undefined);

  assert.deepEqual(
    (await messagesOf(bob, match, 'all')).map(({ text }) => text),
    texts,
  );
  assert.deepEqual(await match.call('blue', 'messages', { to: 'all', after: texts.length }), { messages: [] });
});
