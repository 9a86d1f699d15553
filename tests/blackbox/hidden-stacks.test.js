// Operation Michael over the network: a whole match, in which nobody is sent a buried unit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { historyOf } from './support/matches.js';
import { addUp } from './support/patches.js';
import { Random } from './support/random.js';
import { startServer } from './support/server.js';

/** Offered words, strung together at random; it fights whenever it can. */
async function chooseOrder(player, match, random) {
  let order = '';
  for (;;) {
    const options = await player.call('options', { match, prefix: order });
    if (options.complete) return order;
    const words = options.words.filter(({ meta }) => !meta).map(({ word }) => word);
    order += ` ${words.includes('attack') ? 'attack' : random.pick(words)}`;
  }
}

/** Outside a combat, a hex of another side shows one piece. */
function assertOnlyTops(view, side) {
  const others = Object.values(view.pieces).filter((piece) => piece.side !== side && piece.at);
  const idle = others.filter(({ marks = [] }) => !marks.includes('attacking') && !marks.includes('defending'));
  assert.equal(new Set(idle.map(({ at }) => at)).size, idle.length);
}

test("two outside clients play Butler's Defense to its end, and see only the tops of stacks", async (t) => {
  const server = await startServer(t);
  const players = { german: await server.register('ann'), allied: await server.register('bob') };
  const watcher = await server.connect();
  const viewers = Object.entries({ ...players, public: watcher });
  const terms = { game: 'operation-michael', scenario: 'butlers-defense', side: 'german' };
  const { match, invite } = await players.german.call('create', terms);
  await players.allied.call('join', { invite });
  for (const [, viewer] of viewers) await viewer.call('watch', { match });

  const random = new Random('hidden stacks');
  let stacked = false;
  while (watcher.view(match).status === 'playing') {
    const [side] = Object.keys(watcher.view(match).waiting);
    await players[side].call('order', { match, order: await chooseOrder(players[side], match, random) });
    for (const [audience, viewer] of viewers) {
      await viewer.sync();
      assertOnlyTops(viewer.view(match), audience);
    }
    stacked ||= Object.values(players[side].view(match).pieces).some(({ level }) => level > 1);
  }

  assert.ok(stacked, 'no unit was ever buried');
  assert.equal(watcher.view(match).turn, 4);
  assert.match(watcher.view(match).result.why, /victory point/);
  for (const [, viewer] of viewers) assert.deepEqual(viewer.view(match), addUp(await historyOf(viewer, match)));
});
