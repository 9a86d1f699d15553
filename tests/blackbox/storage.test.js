// When the database cannot be written, nothing is announced and nothing changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { historyOf, serverWithMatch, SKIRMISH } from './support/matches.js';
import { addUp } from './support/patches.js';
import { run } from './support/programs.js';

/** Runs `action` while every write that the server makes to a file fails. */
async function withFullDisk(t, server, action) {
  const limitFiles = async (bytes) => {
    const { code, stderr } = await run(t, 'prlimit', ['--pid', String(server.pid), `--fsize=${bytes}:`]);
    assert.equal(code, 0, stderr);
  };
  await limitFiles(0);
  await action();
  await limitFiles('unlimited');
}

test('orders that cannot be stored are unavailable, reach nobody, and can be sent again', async (t) => {
  const { server, ann, bob, match } = await serverWithMatch(t);
  const side = await match.toMovement();
  const move = await match.quietMove(side);
  const before = await historyOf(match[side], match.id);
  const noticeCounts = () => [ann, bob].map(({ received }) => received.filter(({ method }) => method).length);
  const heard = noticeCounts();

  await withFullDisk(t, server, async () => {
    const orders = [move.order, 'end', 'resign'].map((order) => match.order(side, order, { key: order }));
    await Promise.all(orders.map((order) => fails('unavailable', order)));
    await fails('unavailable', match.call(side, 'say', { to: 'all', text: 'Hello?' }));
    assert.deepEqual(await historyOf(match[side], match.id), before);
    assert.deepEqual((await match.call(side, 'watch')).view, addUp(before));
  });
  for (const player of [ann, bob]) await player.sync();
  assert.deepEqual(noticeCounts(), heard);

  assert.deepEqual(await match.order(side, move.order, { key: move.order }), { seq: before.length + 1 });
  assert.deepEqual(await match.call(side, 'say', { to: 'all', text: 'Hello!' }), { number: 1 });
  await server.killAndRestart();
  await match.reconnect(server);
  assert.deepEqual([match.view(side).status, match.view(side).pieces[move.piece].at], ['playing', move.to]);
});

test('an account, match or seat that cannot be stored is not made', async (t) => {
  const { server, ann, bob } = await serverWithMatch(t);
  const { match, invite } = await ann.call('create', SKIRMISH);
  await ann.call('watch', { match });
  const before = await bob.call('matches');
  const cat = await server.connect();

  await withFullDisk(t, server, async () => {
    await fails('unavailable', cat.call('register', { name: 'cat' }));
    await fails('forbidden', cat.call('create', SKIRMISH));
    await fails('unavailable', ann.call('create', SKIRMISH));
    await fails('unavailable', bob.call('join', { invite }));
    await fails('forbidden', bob.call('watch', { match, as: 'blue' }));
  });
  assert.deepEqual(await bob.call('matches'), before);

  await cat.call('register', { name: 'cat' });
  await cat.call('join', { invite });
  await ann.sync();
  assert.deepEqual(Object.keys(ann.view(match).seats), ['ann', 'cat']);
});
