// Red Poppies over the network: reaction fire across a restart, and a whole scenario.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { historyOf } from './support/matches.js';
import { addUp } from './support/patches.js';
import { Random } from './support/random.js';
import { startServer } from './support/server.js';

const SIDES = ['allied', 'central'];

/** `players` has each side's connection. */
async function startMatch(t, scenario) {
  const server = await startServer(t);
  const players = { allied: await server.register('ann'), central: await server.register('bob') };
  const { match, invite } = await players.allied.call('create', { game: 'red-poppies', scenario, side: 'allied' });
  await players.central.call('join', { invite });
  const call = (side, method, params) => players[side].call(method, { match, ...params });
  const watch = () => Promise.all(SIDES.map((side) => call(side, 'watch')));
  const view = (side) => players[side].view(match);
  const order = async (side, text, params) => {
    await call(side, 'order', { order: text, ...params });
    for (const each of SIDES) await players[each].sync();
  };
  const waitedFor = () => SIDES.find((side) => view(side).waiting?.[side]);
  await watch();
  return { server, players, match, call, watch, view, order, waitedFor };
}

test('an open window survives a kill, refuses a stale answer, and hides the rest of the path', async (t) => {
  const { server, players, watch, view, order, waitedFor } = await startMatch(t, 'nimy');
  while (view('central').waiting.central?.kind !== 'command') await order(waitedFor(), 'auto');
  await order('central', 'move gi3 E04 E05 F05');
  const { decision, kind } = view('allied').waiting.allied;
  assert.equal(kind, 'move-fire');
  assert.equal(view('central').tracks.path, 'E05 F05');
  assert.equal(view('allied').tracks.path, undefined);

  await server.killAndRestart();
  for (const side of SIDES) players[side] = await server.login(players[side]);
  await watch();
  await order('allied', 'end', { decision });
  assert.equal(view('allied').pieces.gi3.at, 'E05');
  await fails('stale', order('allied', 'fire bi1', { decision }));

  await order('allied', 'standing move-fire hold');
  await order('allied', 'end');
  assert.equal(view('allied').pieces.gi3.at, 'F05');
  assert.equal(waitedFor(), 'central');
});

async function randomOrder(call, side, random) {
  for (let prefix = ''; ; ) {
    const { words, complete } = await call(side, 'options', { prefix });
    if (complete) return prefix;
    prefix = `${prefix} ${random.pick(words.filter(({ meta }) => !meta)).word}`.trim();
  }
}

test('amiens is played to its end, and a side on standing orders is asked only for its own commands', async (t) => {
  const { players, match, call, view, order, waitedFor } = await startMatch(t, 'amiens');
  const random = new Random('amiens');
  await order('central', 'standing registration auto');
  await order('central', 'standing set-up auto');
  await order('central', 'standing all auto');
  for (let side = waitedFor(); side; side = waitedFor()) {
    const { kind, decision } = view(side).waiting[side];
    if (side === 'central') assert.match(kind, /^(command|action|halt)$/);
    const text = await randomOrder(call, side, random);
    await call(side, 'preview', { order: text });
    await order(side, text, { decision });
  }
  for (const side of SIDES) {
    assert.deepEqual(addUp(await historyOf(players[side], match)), view(side));
    assert.equal(view(side).status, 'over');
    assert.equal(view(side).turn, 12);
  }
  await call('allied', 'board');
  for (const query of ['personnel', 'intelligence', 'operations', 'supply', 'sight E05', 'sight E05 A01']) {
    assert.ok((await call('allied', 'report', { query })).sheets.length > 0);
  }
});
