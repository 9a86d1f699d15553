// A turn of each other game, played by pointing, with no knowledge of its rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, SMALL } from '../support/browser.js';
import { MatchPage } from '../support/browser-match.js';
import { startServer } from '../support/server.js';

const MOST_CLICKS = 30;

const middle = (items) => items[items.length >> 1];

/** Points until there is an order to confirm, or it has gone by itself. */
async function pointsAnOrder(player, hasGone) {
  for (let clicks = 0; !(await hasGone()); clicks++) {
    assert.ok(clicks < MOST_CLICKS, `pointing leads nowhere from '${await player.line.inputValue()}'`);
    if (await player.orders.locator('.primary:enabled').count()) await player.press('Confirm', player.orders);
    else await player.pointOnward(middle);
  }
}

/**
 * The first time that a kind of question comes to him, he answers it by pointing. Everything else, on either side, gets
 * its default through another connection, which costs far less. Gives the orders that the page sent.
 */
async function playsATurn(t, terms, device) {
  const server = await startServer(t);
  const [ann, bob] = [await server.register('ann'), await server.register('bob')];
  const { match, invite } = await ann.call('create', terms);
  await bob.call('join', { invite });
  await ann.call('watch', { match });
  const player = await MatchPage.open(t, server, match, { login: ann, ...device });
  const met = new Set();
  while (ann.view(match).turn < 2) {
    const { seq, view } = ann.watched(match);
    const question = view.waiting[terms.side];
    if (question && !met.has(question.kind)) {
      met.add(question.kind);
      await player.reaches(seq);
      const canPoint = (await player.orders.getByText('Pick something').count()) > 0;
      if (canPoint) await pointsAnOrder(player, () => ann.sync().then(() => ann.watched(match).seq > seq));
      else await player.answer('Auto');
    } else {
      await (question ? ann : bob).call('order', { match, order: 'auto' });
    }
    await ann.sync();
  }
  await player.sees('.moment', 'Turn 2');
  return player.page.sent
    .map((text) => JSON.parse(text))
    .flatMap(({ method, params }) => (method === 'order' ? params.order : []));
}

function assertGave(orders, ...patterns) {
  for (const pattern of patterns) assert.match(orders.join('\n'), pattern);
}

test('a turn of Royal Tank Corps by pointing', async (t) => {
  const orders = await playsATurn(t, { game: 'royal-tank-corps', scenario: 'first-days', side: 'british' }, SMALL);
  assertGave(orders, /^bombard b\w+ .*\d/m, /^(barrage|interdict) b\w+ \d+$/m, /^(move|attack) /m);
});

test('a turn of Red Poppies by pointing, on a phone', async (t) => {
  const orders = await playsATurn(t, { game: 'red-poppies', scenario: 'nimy', side: 'central' }, PHONE);
  assertGave(orders, /^move g\w+ .*[A-Z]\d\d$/m);
});

test('a turn of Operation Michael by pointing', async (t) => {
  const orders = await playsATurn(t, { game: 'operation-michael', scenario: 'butlers-defense', side: 'german' }, SMALL);
  assertGave(orders, /^barrage \d\d\.\d\d /m, /^move .* \d\d\.\d\d$/m);
});
