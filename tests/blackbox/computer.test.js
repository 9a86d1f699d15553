// Computer opponents in live matches.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { historyOf, SKIRMISH } from './support/matches.js';
import { addUp } from './support/patches.js';
import { startServer } from './support/server.js';
import { until } from './support/waiting.js';

/** Gives `auto` whenever `side` is waited for, until `done(view)`. */
async function standFastUntil(player, match, side, done) {
  for (;;) {
    await player.until(() => done(player.view(match)) || player.view(match).waiting?.[side]);
    if (done(player.view(match))) return;
    await player.call('order', { match, order: 'auto' });
  }
}

for (const [opponent, side, itsSide] of [
  ['random', 'red', 'blue'],
  ['staff', 'blue', 'red'],
]) {
  test(`${opponent} plays a skirmish to its end`, async (t) => {
    const server = await startServer(t);
    const ann = await server.register('ann');
    const { match, invite } = await ann.call('create', { ...SKIRMISH, side, opponent });
    assert.equal(invite, undefined);
    const { view } = await ann.call('watch', { match });
    assert.deepEqual(
      Object.values(view.seats).filter(({ computer }) => computer),
      [{ side: itsSide, role: 'commander', computer: true }],
    );
    await fails('forbidden', ann.call('watch', { match, as: itsSide }));

    await standFastUntil(ann, match, side, ({ status }) => status === 'over');
    const steps = await historyOf(ann, match);
    assert.deepEqual(addUp(steps), ann.view(match));
    const moved = steps.flatMap(({ events }) => events).filter(({ piece, places }) => piece && places?.length > 1);
    assert.ok(
      moved.some(({ piece }) => view.pieces[piece]?.side !== side),
      'the computer never moved',
    );
  });
}

/** A server whose staff, as Blue, is about to be given the move by Red's next `end`. */
async function beforeTheComputersMove(t) {
  const server = await startServer(t);
  const ann = await server.register('ann');
  const { match } = await ann.call('create', { ...SKIRMISH, scenario: 'standard', opponent: 'staff' });
  await ann.call('watch', { match });
  await standFastUntil(ann, match, 'red', ({ waiting }) => waiting.red?.kind === 'movement');
  return { server, ann, match };
}

/** Only the list of matches is asked for, so nothing here can be what wakes the computer. */
async function untilRedIsWaitedFor(server) {
  const stranger = await server.connect();
  await until(async () => (await stranger.call('matches')).matches[0].waiting.includes('red'), 'the computer to move');
}

for (const [ending, end] of [
  ['a kill', (server) => server.kill()],
  ['a clean stop', (server) => server.stop()],
]) {
  test(`the computer resumes its move after ${ending}, with no player connected`, async (t) => {
    const { server, ann, match } = await beforeTheComputersMove(t);
    await standFastUntil(ann, match, 'red', ({ waiting }) => waiting.blue?.kind === 'movement');
    const { seq } = ann.watched(match);
    await end(server);
    await server.start();
    await untilRedIsWaitedFor(server);

    const back = await server.login(ann);
    const steps = await historyOf(back, match);
    assert.ok(steps.length > seq);
    assert.deepEqual((await back.call('watch', { match })).view, addUp(steps));
  });
}

test('resigning while the computer thinks ends the match there', async (t) => {
  const { server, ann, match } = await beforeTheComputersMove(t);
  const [, { seq }] = await Promise.all(['end', 'resign'].map((order) => ann.call('order', { match, order })));
  await server.stop();
  await server.start();
  const watched = await (await server.login(ann)).call('watch', { match });
  assert.deepEqual([watched.seq, watched.view.result.winner], [seq, 'blue']);
});

test("a computer's seat is not a name that a player can take", async (t) => {
  const server = await startServer(t);
  const ann = await server.register('ann');
  const { match } = await ann.call('create', { ...SKIRMISH, opponent: 'staff' });
  const { seats } = (await ann.call('watch', { match })).view;
  await fails('invalid', server.register(Object.keys(seats).find((name) => seats[name].computer)));
});
