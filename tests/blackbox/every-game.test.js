// Each game played to its end over the network, by a client that knows no rule of it.
// SANDTABLE_MATCHES="royal-tank-corps/campaign red-poppies/amiens" plays others instead.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { historyOf } from './support/matches.js';
import { addUp } from './support/patches.js';
import { assertChancesAddUp } from './support/player.js';
import { Random } from './support/random.js';
import { startServer } from './support/server.js';

const MATCHES = process.env.SANDTABLE_MATCHES ?? 'royal-tank-corps/first-days red-poppies/nimy operation-michael/butlers-defense';
const ORDERS_BEFORE_THE_KILL = 25;

async function wordsOfAnOrder(call, random) {
  for (let order = ''; ; ) {
    const { words, complete } = await call('options', { prefix: order });
    const offered = words.filter(({ meta }) => !meta).map(({ word }) => word);
    if (complete && (!offered.length || random.below(3))) return order;
    assert.ok(offered.length, `'${order}' was offered, and leads nowhere`);
    order = `${order} ${random.pick(offered)}`.trim();
  }
}

/** An order of one word mostly ends the phase, so it is taken only if it comes up twice. */
async function chooseOrder(call, random) {
  const order = await wordsOfAnOrder(call, random);
  return order.includes(' ') ? order : wordsOfAnOrder(call, random);
}

/** Plays until the match is over, or for `most` orders. `players` are connections, by side. */
async function play(players, match, random, most = Infinity) {
  for (let given = 0; given < most; given++) {
    for (const player of Object.values(players)) await player.sync();
    const side = Object.keys(players).find((each) => players[each].view(match).waiting?.[each]);
    if (!side) return;
    const call = (method, params) => players[side].call(method, { match, ...params });
    const order = await chooseOrder(call, random);
    assertChancesAddUp(await call('preview', { order }));
    await call('order', { order, decision: players[side].view(match).waiting[side].decision });
  }
}

async function killAndResume(server, players, match) {
  for (const player of Object.values(players)) await player.sync();
  const views = Object.values(players).map((player) => player.view(match));
  await server.killAndRestart();
  for (const [index, side] of Object.keys(players).entries()) {
    players[side] = await server.login(players[side]);
    assert.deepEqual((await players[side].call('watch', { match })).view, views[index]);
  }
}

async function assertEveryPostReports(player, match) {
  for (const query of ['personnel', 'intelligence', 'operations', 'supply']) {
    const { sheets } = await player.call('report', { match, query });
    assert.ok(sheets.length, query);
    for (const { columns, rows } of sheets) for (const row of rows) assert.equal(row.length, columns.length, query);
  }
}

for (const [game, scenario] of MATCHES.split(' ').map((name) => name.split('/'))) {
  test(`${game} ${scenario} is played from options alone, through a kill, to its result`, async (t) => {
    const server = await startServer(t);
    const [ann, bob] = [await server.register('ann'), await server.register('bob')];
    const { sides } = (await ann.call('games')).games.find(({ id }) => id === game);
    const { match, invite } = await ann.call('create', { game, scenario, side: sides[0] });
    await bob.call('join', { invite });
    const players = { [sides[0]]: ann, [sides[1]]: bob };
    for (const player of [ann, bob]) await player.call('watch', { match });
    const { places } = await ann.call('board', { match });
    const random = new Random(scenario);

    await play(players, match, random, ORDERS_BEFORE_THE_KILL);
    await assertEveryPostReports(ann, match);
    await killAndResume(server, players, match);
    await play(players, match, random);

    for (const player of Object.values(players)) {
      const view = player.view(match);
      assert.equal(view.status, 'over');
      assert.deepEqual(addUp(await historyOf(player, match)), view);
      for (const { at } of Object.values(view.pieces)) assert.ok(!at || places[at], `${at} is not on the board`);
    }
    const { seq, view } = await players[sides[0]].call('watch', { match, as: 'all' });
    t.diagnostic(`${seq} steps, ${view.turn} turns: ${view.result.why}`);
  });
}
