// What both commanders must agree to: docs/agreements.md.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { agree, matchOf, SCENARIOS } from './support/any-game.js';
import { scratchFolder } from './support/cleanup.js';
import { fails } from './support/connection.js';
import { enemyOf, historyOf } from './support/matches.js';
import { addUp } from './support/patches.js';
import { run, SERVER } from './support/programs.js';
import { startServer } from './support/server.js';
import { TeamMatch } from './support/teams.js';

const eventsOf = async (connection, match) => (await historyOf(connection, match.id)).flatMap(({ events }) => events);
const rollsOf = async (match) => (await eventsOf(match.red, match)).filter(({ roll }) => roll);
const offers = async (match, prefix) => (await match.call('red', 'options', { prefix })).words.map(({ word }) => word);

async function threePlayers(t, options) {
  const server = await startServer(t, options);
  const [ann, bob, cat] = await Promise.all(['ann', 'bob', 'cat'].map((name) => server.register(name)));
  return { server, ann, bob, cat };
}

async function restart(server, matches) {
  await server.killAndRestart();
  for (const match of matches) await match.reconnect(server);
}

test('in each game a piece is removed and restored by consent, in sight of all, across a crash', async (t) => {
  const { server, ann, bob, cat } = await threePlayers(t);
  const pieces = new Map();
  for (const game of Object.keys(SCENARIOS)) {
    const match = await matchOf(ann, bob, game);
    await fails('refused', match.order('red', 'adjust data'));
    while (!(await offers(match, 'adjust')).length) await match.order(match.waitedFor, 'auto');
    const [piece] = await offers(match, 'adjust remove');
    pieces.set(match, [piece, match.view('red').pieces[piece].at]);
    await match.order('red', `adjust remove ${piece}`);
    await fails('refused', match.order('red', 'adjust accept'));
  }
  await restart(server, pieces.keys());
  const spectator = await server.login(cat);
  for (const [match, [piece, place]] of pieces) {
    const seenAt = async () => (await spectator.call('watch', { match: match.id })).view.pieces[piece].at;
    assert.equal(match.view('blue').proposal.kind, 'adjust');
    assert.equal(await seenAt(), place);
    await match.order('blue', 'adjust accept');
    assert.equal(await seenAt(), undefined);
    await agree(match, 'blue', `adjust restore ${piece} ${place}`);
    assert.equal(await seenAt(), place);
    const done = (await eventsOf(spectator, match)).filter(({ text }) => text.startsWith('Done by agreement'));
    assert.deepEqual(done.map((event) => event.piece), [piece, piece]);
    await match.order(match.waitedFor, 'auto');
  }
});

test('a takeback passes a die, and its rolls are not used again after a crash', async (t) => {
  const { server, ann, bob } = await threePlayers(t);
  const match = await matchOf(ann, bob, 'red-poppies');
  let side, before;
  while (!(await rollsOf(match)).length) {
    side = match.waitedFor;
    before = structuredClone(match.view(side));
    await match.order(side, 'auto');
  }
  const used = await rollsOf(match);
  await fails('refused', match.order(side, 'undo'));
  await match.order(side, 'takeback');
  await match.order(enemyOf(side), 'takeback decline');
  assert.notEqual(match.view(side).phase, before.phase);

  await restart(server, [match]);
  await agree(match, side, 'takeback');
  await restart(server, [match]);
  for (const part of ['phase', 'pieces', 'places', 'tracks']) assert.deepEqual(match.view(side)[part], before[part]);
  await match.order(side, 'auto');
  const [next] = (await rollsOf(match)).slice(used.length);
  assert.equal(next.roll, used.at(-1).roll + used.at(-1).dice.length);
});

test('a pause needs a clock, outlasts play while it is proposed, and stops no order', async (t) => {
  const { ann, bob } = await threePlayers(t);
  const untimed = await matchOf(ann, bob, 'tactics-ii');
  assert.match((await fails('refused', untimed.order('red', 'pause'))).message, /no clock/);
  const match = await matchOf(ann, bob, 'tactics-ii', { clock: '2d' });
  await match.order('red', 'pause');
  await match.order('blue', 'auto');
  assert.equal(match.view('red').paused, undefined);
  await match.order('blue', 'pause accept');
  await match.toMovement();
  assert.equal(match.view('red').paused, true);
  await match.order('red', 'pause end');
  assert.equal(match.view('blue').paused, undefined);
});

test('a running match keeps its data until both commanders adopt the corrected set', async (t) => {
  const folder = scratchFolder(t);
  assert.equal((await run(t, SERVER, ['data', 'tactics-ii', folder])).code, 0);
  const { server, ann, bob } = await threePlayers(t, { args: ['--data', folder] });
  const match = await matchOf(ann, bob, 'tactics-ii');
  const side = await match.toMovement();
  const file = join(folder, 'tactics-ii/counters.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"2nd Armored"', '"Old Ironsides"'));
  const name = () => match.view('blue').pieces.r2arm.name;

  await restart(server, [match]);
  await match.order('red', 'adjust data');
  assert.match(match.view('blue').proposal.text, /counters\.json/);
  assert.equal(name(), '2nd Armored');
  await match.order('blue', 'adjust accept');
  await match.blue.until(() => name() === 'Old Ironsides');
  assert.ok((await eventsOf(match.red, match)).some(({ kind }) => kind === 'data'));

  await restart(server, [match]);
  assert.equal(name(), 'Old Ironsides');
  await fails('refused', match.order('red', 'adjust data'));
  await match.order(side, (await match.quietMove(side)).order);
  assert.deepEqual(addUp(await historyOf(match.blue, match.id)), match.view('blue'));
});

test('a computer commander lets a proposal pass only while it has no people under it', async (t) => {
  const match = await TeamMatch.organise(t, { hold: true });
  await match.join('red');
  await match.call('host', 'computer', { role: 'commander', side: 'blue' });
  await match.join('blue-iic');
  await match.call('host', 'start');
  await match.call('red', 'order', { order: 'auto' });
  const refusal = await fails('refused', match.call('red', 'order', { order: 'takeback' }));
  assert.match(refusal.message, /cannot agree for the people under it/);
  await match.call('host', 'unseat', { player: 'blue-iic' });
  await match.call('red', 'order', { order: 'takeback' });
  assert.ok((await eventsOf(match.players.red, match)).some(({ text }) => /No other player's consent/.test(text)));
});
