// Around a match: its spectators, its terms, hints, and a rematch.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { enemyOf, serverWithMatch, SKIRMISH } from './support/matches.js';
import { startServer } from './support/server.js';

test('live public matches are listed with their count of spectators', async (t) => {
  const { server, ann, bob, match } = await serverWithMatch(t);
  await ann.call('create', SKIRMISH);
  await ann.call('create', { ...SKIRMISH, side: 'both', private: true });
  const over = await ann.call('create', { ...SKIRMISH, side: 'both' });
  await ann.call('order', { match: over.match, order: 'resign' });

  const crowd = await Promise.all(Array.from({ length: 20 }, () => server.connect()));
  for (const each of crowd) await each.call('watch', { match: match.id });
  const { matches } = await crowd[0].call('matches', { live: true });
  assert.deepEqual(matches.map((each) => [each.match, each.spectators]), [[match.id, 20]]);
  await bob.until(() => bob.notices('presence').at(-1)?.presence.spectators === 20);
  await crowd[0].close();
  await bob.until(() => bob.notices('presence').at(-1).presence.spectators === 19);
});

test("spectators' chat reaches no player until the match is over", async (t) => {
  const { server, ann, match } = await serverWithMatch(t);
  const [cat, dan] = [await server.register('cat'), await server.connect()];
  await dan.call('watch', { match: match.id });
  const say = (to, text) => cat.call('say', { match: match.id, to, text });
  assert.deepEqual(await say('all', 'mind the bridge'), { number: 1, to: 'spectators' });
  await say('spectators', 'he will not');
  await Promise.all([dan.sync(), ann.sync()]);
  assert.deepEqual(dan.notices('chat').map(({ to }) => to), ['spectators', 'spectators']);
  assert.deepEqual((await match.call('red', 'messages', { to: 'all', after: 0 })).messages, []);
  await fails('forbidden', match.call('red', 'messages', { to: 'spectators', after: 0 }));
  await fails('forbidden', match.call('red', 'say', { to: 'spectators', text: 'any tips?' }));
  await match.call('red', 'catchup');
  assert.ok(!ann.transcript.join().includes('mind the'));

  await match.order('red', 'resign');
  assert.equal((await match.call('red', 'messages', { to: 'spectators', after: 0 })).messages.length, 2);
  assert.deepEqual(await say('all', 'well played'), { number: 1 });
  await ann.until(() => ann.notices('chat').at(-1)?.text === 'well played');
});

test("an invitation shows a private match's terms, and is not used up by that", async (t) => {
  const server = await startServer(t);
  const [ann, bob, stranger] = [await server.register('ann'), await server.register('bob'), await server.connect()];
  const { commitment } = await ann.call('hello');
  const { match, invite } = await ann.call('create', { ...SKIRMISH, private: true, clock: '36 hours' });
  const terms = await stranger.call('terms', { invite });
  assert.deepEqual(
    [terms.match, terms.scenario.id, terms.side, terms.role, terms.clock.terms, terms.hints, terms.commitment],
    [match, 'skirmish', 'blue', 'commander', '36h', false, commitment],
  );
  await fails('not-found', stranger.call('terms', { match }));
  await fails('invalid', stranger.call('terms'));
  await bob.call('join', { invite });
  await fails('forbidden', stranger.call('terms', { invite }));
  assert.equal((await bob.call('terms', { invite })).status, 'playing');
});

test('a rematch keeps the terms, swaps the sides and has dice of its own', async (t) => {
  const terms = { clock: '2d', expiry: 'forfeit', private: true, options: { 'turn-limit': 12 } };
  const { server, match } = await serverWithMatch(t, terms);
  await fails('forbidden', match.call('red', 'rematch'));
  await match.order('red', 'resign');
  const { commitment } = await match.red.call('hello');
  const next = await match.call('red', 'rematch', { salt: 'one' });
  assert.equal(next.side, 'blue');
  assert.notEqual((await match.red.call('hello')).commitment, commitment);
  await match.blue.until(() => match.blue.notices('rematch')[0]?.next === next.match);

  await server.killAndRestart();
  await match.reconnect(server);
  assert.deepEqual((await match.call('blue', 'watch')).rematch, { by: 'ann', match: next.match });
  assert.deepEqual(await match.call('blue', 'rematch', { salt: 'two' }), { match: next.match, side: 'red' });
  assert.deepEqual(await match.call('red', 'rematch'), { match: next.match, side: 'blue' });
  const [before, after] = [await match.call('red', 'terms'), await match.red.call('terms', { match: next.match })];
  assert.deepEqual(
    [after.status, after.private, after.options, after.clock.text, after.seats.bob.side],
    ['playing', true, before.options, before.clock.text, 'red'],
  );
  const { view } = await match.red.call('watch', { match: next.match });
  assert.deepEqual(view.dice, { commitment, salts: { red: 'two', blue: 'one' } });
});

test('against the computer a hint is a legal order with a reason, and a rematch starts at once', async (t) => {
  const ann = await (await startServer(t)).register('ann');
  const { match } = await ann.call('create', { ...SKIRMISH, opponent: 'staff' });
  assert.equal((await ann.call('watch', { match })).hints, true);
  for (let hints = 0; hints < 4; hints++) {
    await ann.until(() => ann.view(match).waiting.red);
    const { order, reason } = await ann.call('hint', { match });
    assert.match(reason, /\w+ \w+.*\.$/);
    await ann.call('order', { match, order });
  }
  await ann.call('order', { match, order: 'resign' });
  const next = await ann.call('rematch', { match });
  const { seats, status } = await ann.call('terms', { match: next.match });
  assert.deepEqual([status, seats.ann.side, seats['computer-staff'].side], ['playing', 'blue', 'red']);
});

test('between people there are hints only if the match allows them, and only when waited for', async (t) => {
  const plain = await serverWithMatch(t);
  await fails('forbidden', plain.match.call(plain.match.waitedFor, 'hint'));
  const { match } = await serverWithMatch(t, { hints: true });
  const side = await match.toMovement();
  await match.call(side, 'preview', { order: (await match.call(side, 'hint')).order });
  await fails('forbidden', match.call(enemyOf(side), 'hint'));
});
