// The match's page when the network fails, or the server is not to be trusted.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newVisitor, siteOf, SMALL } from '../support/browser.js';
import { MatchPage } from '../support/browser-match.js';
import { historyOf, serverWithMatch } from '../support/matches.js';

/** A match's page whose every message from the server passes through `alter`, which gives null to hang up instead. */
async function openThrough(t, server, match, alter, options) {
  const page = await newVisitor(t, server, { ...SMALL, ...options });
  await page.routeWebSocket(server.url, (near) => {
    const far = near.connectToServer();
    let isCut = false;
    far.onMessage((text) => {
      const altered = isCut ? null : alter(text);
      if (altered !== null) near.send(altered);
      else if (!isCut) [near, far].forEach((end) => end.close());
      isCut = altered === null;
    });
  });
  await page.goto(`${siteOf(server)}/m/${match}`);
  return new MatchPage(page).settled();
}

test('the page outlasts a lost answer and a killed server, and gives each order once', async (t) => {
  const { server, match } = await serverWithMatch(t);
  await match.toMovement('red');
  let losesNextDiff = true;
  const loseOne = (text) => (text.includes('"diff"') && losesNextDiff && !(losesNextDiff = false) ? null : text);
  const ann = await openThrough(t, server, match.id, loseOne, { login: match.red });

  await ann.pickPiece('r6inf');
  await ann.pickPlace('22-23');
  await ann.seesPiece('r6inf', '22-23');
  assert.equal(losesNextDiff, false);
  assert.equal(await ann.orders.getByRole('alert').count(), 0, 'the repeated order was not refused as a second move');

  await server.kill();
  await ann.sees('#notices', 'connection is lost');
  await ann.line.fill('move r9inf 21-20');
  await ann.line.press('Enter');
  await server.start();
  await match.reconnect(server);
  await match.call('blue', 'say', { to: 'all', text: 'back again' });
  await ann.seesPiece('r9inf', '21-20');
  await ann.sees('.talk', 'back again');
  await ann.sees('.log', '21-20');

  const moves = (await historyOf(match.red, match.id))
    .flatMap(({ events }) => events)
    .filter(({ piece }) => /^r/.test(piece));
  assert.deepEqual(
    moves.map(({ piece }) => piece),
    ['r6inf', 'r9inf'],
  );
  assert.equal(await ann.page.locator('.log [data-kind=move]').count(), 2);
  assert.doesNotMatch(await ann.page.locator('#notices').textContent(), /connection/);
});

test("a computer's long thought shows how far it has come", async (t) => {
  const { server, match } = await serverWithMatch(t);
  await match.toMovement('blue');
  // A real one comes only after a second's thought, so a notice of presence is exchanged for it.
  const thinking = JSON.stringify({
    jsonrpc: '2.0',
    method: 'thinking',
    params: { match: match.id, side: 'blue', percent: 40 },
  });
  const spectator = await openThrough(t, server, match.id, (text) =>
    text.includes('"method":"presence"') ? thinking : text,
  );
  await (await server.connect()).call('watch', { match: match.id });
  await spectator.sees('.prompt', 'Waiting for BLUE (thinking, 40%)');
  await match.order('blue', 'end');
  await spectator.sees('.prompt h2', /^Waiting for \w+$/);
});

test("a server's markup stays text, and its false dice are found out", async (t) => {
  const { server, match } = await serverWithMatch(t);
  await match.toMovement('red');
  await match.order('red', 'resign');
  const name = '<img src=x>';
  let alter = (text) => text.replaceAll('bob', name).replaceAll('BLUE', '<i>BLUE</i>');
  const spectator = await openThrough(t, server, match.id, (text) => alter(text));
  await spectator.sees('#dice', 'The dice check');
  for (const selector of ['#header', '.seats']) await spectator.sees(selector, name);
  await spectator.sees('.log', '<i>BLUE</i>');
  assert.equal(await spectator.page.locator('img[src=x], i').count(), 0);

  const { seed, commitment } = match.view('red').dice;
  for (const [lie, verdict] of [
    [
      (text) => text.replace(/"dice":\[(\d)/, (_, die) => `"dice":[${(die % 6) + 1}`),
      'roll 1 is not what the seed gives',
    ],
    [(text) => text.replaceAll(seed, '0'.repeat(64)), 'the seed is not the one committed to'],
    [(text) => text.replaceAll(commitment, '0'.repeat(64)), 'changed its commitment'],
  ]) {
    alter = lie;
    await spectator.page.reload();
    await spectator.sees('#notices [role=alert]', verdict);
  }
});
