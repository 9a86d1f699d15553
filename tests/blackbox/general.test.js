// `general` and its hints in live matches, and how their thinking shares the server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { historyOf, Match, SKIRMISH } from './support/matches.js';
import { addUp } from './support/patches.js';
import { startServer } from './support/server.js';

const NIMY = { game: 'red-poppies', scenario: 'nimy', side: 'central' };
/** Its searches are long. */
const STANDARD = { ...SKIRMISH, scenario: 'standard' };

/** Gives `auto` whenever `side` is waited for, until `done(view)`. */
async function standFastUntil(player, match, side, done) {
  for (;;) {
    await player.until(() => done(player.view(match)) || player.view(match).waiting?.[side]);
    if (done(player.view(match))) return;
    await player.call('order', { match, order: 'auto' });
  }
}

async function create(player, params) {
  const { match } = await player.call('create', params);
  await player.call('watch', { match });
  return match;
}

/** Two matches whose `general`s, as Blue, begin long searches together. */
async function setThinking(player) {
  const matches = [];
  while (matches.length < 2) matches.push(await create(player, { ...STANDARD, opponent: 'general' }));
  await Promise.all(
    matches.map((match) => standFastUntil(player, match, 'red', ({ waiting }) => waiting.blue?.kind === 'movement')),
  );
  return matches;
}

const progressOf = (player, match) => player.notices('thinking').filter((notice) => notice.match === match);

test('general plays a match to its end, and beats an enemy who never moves', async (t) => {
  const ann = await (await startServer(t)).register('ann');
  const match = await create(ann, { ...NIMY, opponent: 'general' });
  await standFastUntil(ann, match, 'central', ({ status }) => status === 'over');
  assert.equal(ann.view(match).result.winner, 'allied');
  assert.deepEqual(addUp(await historyOf(ann, match)), ann.view(match));
});

test('each game gives hints that are legal and have reasons, but only where they are allowed', async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.register('ann'), await server.register('bob')];
  for (const [game, scenario, side] of [
    ['tactics-ii', 'skirmish', 'red'],
    ['royal-tank-corps', 'first-days', 'british'],
    ['red-poppies', 'nimy', 'central'],
    ['operation-michael', 'butlers-defense', 'german'],
  ]) {
    const { match: strict, invite } = await ann.call('create', { game, scenario, side });
    await bob.call('join', { invite });
    const { text } = await fails('forbidden', ann.call('hint', { match: strict }));
    assert.match(text, /without hints/);

    const match = await create(ann, { game, scenario, side, opponent: 'staff' });
    for (let planned = 0; planned < 2; ) {
      await ann.until(() => ann.view(match).waiting[side]);
      const { order, reason } = await ann.call('hint', { match });
      assert.match(reason, /^[A-Z].* \w+.*\.$/);
      await ann.call('order', { match, order });
      if (/best of \d+ plans/.test(reason)) planned++;
    }
    await ann.call('order', { match, order: 'resign' });
  }
});

test('long searches show progress, take turns, hold up no other match, and end with the server', async (t) => {
  const server = await startServer(t);
  const ann = await server.register('ann');
  const quick = await create(ann, { ...SKIRMISH, opponent: 'staff' });
  await standFastUntil(ann, quick, 'red', ({ waiting }) => waiting.red?.kind === 'movement');
  const slow = await setThinking(ann);
  const seqs = () => slow.map((match) => ann.watched(match).seq);
  const before = seqs();

  await standFastUntil(ann, quick, 'red', ({ waiting }) => waiting.blue?.kind === 'movement');
  const { seq } = ann.watched(quick);
  await ann.until(() => ann.watched(quick).seq > seq, 'the staff to move');
  await ann.until(() => slow.every((match) => progressOf(ann, match).length));
  assert.deepEqual(seqs(), before, 'both have got on, and neither has finished');
  assert.equal(progressOf(ann, slow[0])[0].side, 'blue');

  await server.stop();
  await server.start();
  const back = await server.login(ann);
  for (const [i, match] of slow.entries()) assert.equal((await back.call('watch', { match })).seq, before[i]);
});

test('a search stops when its match ends', async (t) => {
  const ann = await (await startServer(t)).register('ann');
  const [ended, going] = await setThinking(ann);
  await ann.call('order', { match: ended, order: 'resign' });
  await ann.sync();
  const counts = () => [ended, going].map((match) => progressOf(ann, match).length);
  const [atTheEnd, clock] = counts();
  await ann.until(() => counts()[1] >= clock + 2, 'the other search to report twice');
  assert.equal(counts()[0], atTheEnd);
});

test('hints that are in hand when the match ends are stale', async (t) => {
  const server = await startServer(t);
  const players = [await server.register('ann'), await server.register('bob')];
  const match = await Match.between(...players, { ...STANDARD, hints: true });
  const side = await match.toMovement();
  const askers = [await server.login(match[side]), await server.login(match[side])];
  const hints = askers.map((asker) => fails('stale', asker.call('hint', { match: match.id })));
  await match[side].sync();
  await match.order(side, 'resign');
  await Promise.all(hints);
});
