// The hidden reserve over the network: an ambush through a kill, and the twin test.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { historyOf, Match, serverWithMatch, SIDES, SKIRMISH } from './support/matches.js';
import { addUp } from './support/patches.js';
import { startServer } from './support/server.js';

// Blue's 7th Infantry lies in wait beside the east end of a bridge, which Red's 6th then crosses.
const LAIR = '17-28';
const WEST_END = '18-26';
const EAST_END = '18-27';
const CROSSING = `move r6inf 18-25 ${WEST_END} ${EAST_END} 19-28`;

/** Springs the ambush, and kills the server while Blue has yet to answer. */
async function ambushThroughAKill(t) {
  const { server, match } = await serverWithMatch(t, { scenario: 'standard' });
  await match.toMovement('blue');
  for (const order of ['hide b7inf', `move b7inf ${LAIR}`]) await match.order('blue', order);
  await match.toMovement('red');
  const { at, seen } = match.view('red').pieces.b7inf;
  assert.deepEqual({ at, seen }, { at: undefined, seen: '17-30' });
  assert.equal(match.view('blue').pieces.b7inf.at, LAIR);

  assert.equal((await match.call('red', 'preview', { order: CROSSING })).route.at(-1), '19-28');
  await match.order('red', CROSSING);
  const views = SIDES.map((side) => match.view(side));
  for (const { pieces, waiting } of views) {
    assert.deepEqual([pieces.r6inf.at, pieces.b7inf.at], [EAST_END, LAIR]);
    assert.deepEqual([Object.keys(waiting), waiting.blue.kind], [['blue'], 'ambush']);
  }

  await server.killAndRestart();
  await match.reconnect(server);
  assert.deepEqual(
    SIDES.map((side) => match.view(side)),
    views,
  );
  for (const order of ['undo', 'end', 'release']) await fails('refused', match.order('red', order));
  assert.deepEqual((await match.words('blue', '')).sort(), ['auto', 'fight', 'release']);
  return { server, match, decision: views[1].waiting.blue.decision };
}

test('an ambush outlasts a kill; released, the mover goes back', async (t) => {
  const { server, match, decision } = await ambushThroughAKill(t);
  await match.order('blue', 'release', { decision });
  assert.deepEqual(match.red.notices('turn'), [{ match: match.id, side: 'red' }]);
  await server.killAndRestart();
  await match.reconnect(server);
  assert.deepEqual((await match.words('red', '')).sort(), ['auto', 'back', 'stay']);

  await match.order('red', 'back');
  const { pieces, waiting } = addUp(await historyOf(await server.connect(), match.id));
  assert.deepEqual([pieces.r6inf.at, pieces.b7inf.at, waiting.red.kind], [WEST_END, LAIR, 'movement']);
  await fails('refused', match.order('red', 'move r6inf 18-25'));
});

test('an ambush outlasts a kill; held, the mover must attack', async (t) => {
  const { match, decision } = await ambushThroughAKill(t);
  await match.order('blue', 'fight', { decision });
  await fails('refused', match.order('red', 'undo'));
  const before = match.blue.watched(match.id).seq;
  await match.toMovement('blue');
  const events = (await historyOf(match.blue, match.id, { after: before })).flatMap((step) => step.events);
  assert.ok(
    events.some(({ dice, text }) => dice && /1-1/.test(text)),
    JSON.stringify(events),
  );
});

/** Two matches with the same public past. Live dice cannot be set, so this waits for a repeat. */
async function createTwins(red, blue, options) {
  const byEvents = new Map();
  for (;;) {
    const { match, invite } = await red.call('create', { ...SKIRMISH, scenario: 'standard', options, salt: 'r' });
    await blue.call('join', { invite, salt: 'b' });
    for (const player of [red, blue]) await player.call('order', { match, order: 'auto' });
    const events = JSON.stringify((await historyOf(red, match)).map((step) => step.events));
    if (byEvents.has(events)) return [byEvents.get(events), match];
    byEvents.set(events, match);
  }
}

/** Asks whatever might tell Red or the public where Blue's reserve is. The answers stay in their transcripts. */
async function pry(match, watcher, suspects) {
  const orders = [
    ...suspects.flatMap((place) => [`fly r1para ${place}`, `move r2arm ${place}`, `move b7inf ${place}`]),
    ...['show b7inf', 'move b7inf', 'move b7imf', 'attack b7inf with r6inf', CROSSING, 'auto', 'undo'],
  ];
  const asked = [
    ...['', 'move', 'move r6inf', 'move r2arm', 'fly r1para', 'hide', 'show', ...orders].map((prefix) =>
      match.call('red', 'options', { prefix }),
    ),
    ...orders.map((order) => match.call('red', 'preview', { order })),
    ...suspects.map((place) => match.call('red', 'order', { order: `move b7inf ${place}` })),
    match.call('red', 'order', { order: 'end', decision: 1000 }),
    match.call('red', 'messages', { to: 'team', after: 0 }),
  ];
  await Promise.allSettled(asked);
  for (const viewer of [match.red, watcher]) {
    await viewer.call('watch', { match: match.id });
    await historyOf(viewer, match.id);
  }
}

/** Plays a twin, with Blue's secret orders for each of two turns. Gives all that Red and the public were told. */
async function playTwin(server, players, id, { secretTurns, suspects }) {
  const match = await Match.resume(server, { id, ...players });
  const [watcher, redLobby, publicLobby] = [
    await server.connect(),
    await server.login(players.red),
    await server.connect(),
  ];
  await watcher.call('watch', { match: id });
  const lists = () => Promise.all([redLobby, publicLobby].map((lobby) => lobby.call('matches')));
  const entries = [];

  await match.toMovement('blue');
  for (const piece of ['b7inf', 'b2arm']) await match.order('blue', `hide ${piece}`);
  for (const [index, secretOrders] of secretTurns.entries()) {
    await match.toMovement('blue');
    const listsBefore = await lists();
    for (const order of secretOrders) {
      await match.call('blue', 'order', { order });
      await match.call('blue', 'say', { to: 'team', text: order });
    }
    assert.deepEqual(await lists(), listsBefore);
    await pry(match, watcher, suspects);

    await match.toMovement('red');
    await pry(match, watcher, suspects);
    await match.order('red', `move r2arm ${20 + index}-22`);
    await fails('refused', match.order('red', 'undo'));
    entries.push((await lists()).map(({ matches }) => matches.find((entry) => entry.match === id)));
  }

  await watcher.sync();
  const anonymous = (text) => text.replaceAll(id, 'MATCH').replaceAll(match.view('red').dice.commitment, 'COMMITMENT');
  const told = [...match.red.transcript, ...watcher.transcript, JSON.stringify(entries)].map(anonymous);
  return { told, lairs: ['b7inf', 'b2arm'].map((piece) => match.view('blue').pieces[piece].at) };
}

/** Shows only the neighbourhood of the first difference, for a view runs to many kilobytes. */
function assertSameText(actual = '', expected) {
  if (actual === expected) return;
  let at = 0;
  while (actual[at] === expected[at]) at++;
  const around = (text) => text.slice(Math.max(0, at - 200), at + 100);
  assert.fail(`the twins part at:\n${around(actual)}\n${around(expected)}`);
}

for (const [reserve, quiet, restless] of [
  ['march', `move b7inf ${LAIR}`, ['move b7inf 16-29', 'undo', 'move b7inf 19-28', 'move b2arm 16-33']],
  ['free', 'move b7inf 25-15', ['move b7inf 16-29', 'undo', 'move b7inf 19-28', 'move b2arm 33-9']],
]) {
  test(`twins that differ only in a hidden reserve's moves tell others the same bytes (reserve=${reserve})`, async (t) => {
    const server = await startServer(t);
    const players = { red: await server.register('ann'), blue: await server.register('bob') };
    const [first, second] = await createTwins(players.red, players.blue, { reserve });
    const suspects = [...new Set([quiet, ...restless].join(' ').match(/\d+-\d+/g))];
    const one = await playTwin(server, players, first, { suspects, secretTurns: [[quiet], []] });
    const other = await playTwin(server, players, second, { suspects, secretTurns: [restless, ['move b7inf 20-27']] });

    assert.ok(
      one.lairs.every((lair, index) => lair !== other.lairs[index]),
      'the twins do differ',
    );
    for (const sign of ['"diff"', '"turn"', '"steps"', '"words"', '"route"', '"refused"', '"stale"']) {
      assert.ok(
        one.told.some((text) => text.includes(sign)),
        `nothing with ${sign} was compared`,
      );
    }
    one.told.forEach((text, index) => assertSameText(other.told[index], text));
    assert.equal(other.told.length, one.told.length);
  });
}
