// A commander runs his team from the match's page, behind a proxy that puts the server under a path.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { siteOf, SMALL } from '../support/browser.js';
import { MatchPage } from '../support/browser-match.js';
import { Match } from '../support/matches.js';
import { proxyTo } from '../support/proxy.js';
import { startServer } from '../support/server.js';

const MARKUP = '<u>hold</u> the bridge';

test('a commander invites, directs, marks, sets standing orders and removes a player', async (t) => {
  const server = await startServer(t);
  const [ann, bob, cat] = await Promise.all(['ann', 'bob', 'cat'].map((name) => server.register(name)));
  const match = await Match.between(ann, bob, { private: true });
  await match.toMovement('red');
  const proxy = await proxyTo(t, server);
  const commander = await MatchPage.open(t, proxy, match.id, { login: ann, ...SMALL });
  const { page } = commander;
  const formation = (await match.call('red', 'board')).formations.find(({ side, under }) => side === 'red' && under);
  const team = () => match.view('red').team ?? {};

  await commander.openTab('Seats');
  assert.equal(await page.getByLabel('Address of this match').inputValue(), `${siteOf(proxy)}/m/${match.id}`);
  await commander.press(`Fill ${formation.title}`);
  await commander.press('Invite someone');
  const invite = await page.getByLabel('Invitation', { exact: true }).inputValue();
  await page.keyboard.press('Escape');
  assert.equal((await cat.call('join', { invite })).role, formation.id);
  await cat.call('watch', { match: match.id });
  await commander.sees('.seats', 'cat (awaited)');

  await commander.openTab('Plans');
  await page.getByLabel('Directive', { exact: true }).fill(MARKUP);
  await commander.press('Direct');
  await page.getByLabel('Text of the mark').fill(MARKUP);
  await commander.press('Draw an arrow');
  for (const place of ['22-24', '18-27']) await commander.pickPlace(place);
  await commander.press('Give a standing order');
  for (const word of ['retreat', 'auto']) await commander.pickWord(word);
  await commander.press('Confirm');
  await ann.until(() => team().standing);
  assert.deepEqual(team().standing, { retreat: { all: 'auto' } });
  assert.equal(team().directives[formation.id].text, MARKUP);
  assert.deepEqual(Object.values(team().plans), [
    { by: 'ann', kind: 'arrow', places: ['22-24', '18-27'], text: MARKUP, turn: 1 },
  ]);
  await commander.sees('.items', MARKUP);
  assert.equal(await page.locator('u').count(), 0);

  await commander.openTab('Reports');
  await page.getByRole('button', { name: /^personnel/ }).click();
  await commander.sees('dialog table', 'Infantry');
  await page.keyboard.press('Escape');

  await commander.openTab('Seats');
  await commander.press(`Change ${formation.title}`);
  for (let asked = 0; asked < 2; asked++) await commander.press('Remove');
  await cat.until(() => cat.notices('unwatched').length > 0);

  const secret = invite.split('#')[1];
  assert.ok(proxy.log.some((line) => line.startsWith('/club/ws')));
  assert.deepEqual(
    proxy.log.filter((line) => !line.startsWith('/club/') || /referer/i.test(line)),
    [],
  );
  for (const log of [proxy.log.join('\n'), server.log]) assert.ok(!log.includes(secret) && !log.includes(ann.token));
});
