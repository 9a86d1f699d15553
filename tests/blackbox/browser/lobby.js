// The browser's lobby, and the page that an invitation opens.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newVisitor, PHONE, siteOf } from '../support/browser.js';
import { Match, SKIRMISH } from '../support/matches.js';
import { startServer } from '../support/server.js';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const choose = (page, name, value) => page.locator(`select[name="${name}"]`).selectOption(value);
const rowsOf = (page, list) => page.locator(`#${list} .listing`);

test('the browser lobby', async (t) => {
  const server = await startServer(t);
  const site = siteOf(server);
  const [bob, eve] = [await server.register('bob', 'a password'), await server.register('eve')];
  const live = await Match.between(bob, eve);
  await (await server.connect()).call('watch', { match: live.id });
  const page = await newVisitor(t, server, PHONE);
  // The match's page has tests of its own.
  await page.route('**/m/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  let alter = (message) => message;
  await page.routeWebSocket('**/ws', (near) =>
    near.connectToServer().onMessage((message) => near.send(alter(message))),
  );
  let invite;

  await t.test('a stranger sees who is playing, takes a name and creates a match on his own terms', async () => {
    await page.goto(site);
    assert.match(await rowsOf(page, 'live').innerText(), /bob \(Red\) against eve \(Blue\)[^]*1 spectator\b/);
    assert.equal(await rowsOf(page, 'live').getAttribute('href'), `${site}/m/${live.id}`);
    await page.fill('[name=name]', 'BOB');
    await press(page, 'Take this name');
    await page.locator('#account').getByText(/taken/).waitFor();
    await page.fill('[name=name]', ' Zoë ');
    await press(page, 'Take this name');
    await page.locator('#who').getByText('Zoë').waitFor();

    await choose(page, 'scenario', 'overbrook');
    await choose(page, 'side', 'blue');
    await page.getByText('Optional rules').click();
    await choose(page, 'weather', 'off');
    await choose(page, 'clock', 'other');
    await page.fill('[name=other-clock]', '36h');
    await choose(page, 'expiry', 'forfeit');
    await page.check('[name=private]');
    await press(page, 'Create the match');
    invite = await page.getByLabel('Your opponent’s invitation').inputValue();
    const { scenario, side, options, clock, hints, private: isPrivate } = await bob.call('terms', { invite });
    assert.deepEqual(
      [scenario.id, side, options.weather, options.supply, clock.terms, clock.expiry, hints, isPrivate],
      ['overbrook', 'red', 'off', 'on', '36h', 'forfeit', false, true],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  });

  await t.test('dice other than those promised are denounced', async () => {
    alter = (message) => (message.includes('"protocol"') ? message.replace(/[0-9a-f]{64}/, '0'.repeat(64)) : message);
    await press(page, 'Start another');
    await press(page, 'Create the match');
    await page.getByText(/not those that the server promised/).waitFor();
    alter = (message) => message;
  });

  await t.test('a match that waits for him comes first, though it is the older', async () => {
    const { match } = await eve.call('join', { invite });
    const { view } = await eve.call('watch', { match });
    assert.match(view.dice.salts.blue, /^[0-9a-f]{32}$/);
    while (!eve.view(match).waiting.blue) await eve.call('order', { match, order: 'auto' });
    await page.locator('#mine .yours').waitFor();
    assert.equal(await rowsOf(page, 'mine').count(), 2);
    assert.equal(await rowsOf(page, 'mine').first().getAttribute('href'), `${site}/m/${match}`);
    await page.waitForFunction(() => document.title.startsWith('(1) Your turn'));
  });

  await t.test(
    'an invitation shows its terms, leaves the address, outlives a reload and seats one who logs in',
    async () => {
      page.once('dialog', (dialog) => dialog.accept());
      await press(page, 'Log out');
      const created = await eve.call('create', { ...SKIRMISH, options: { weather: 'on' } });
      await page.goto(`${created.invite}).`);
      await page.getByText('You are invited to command Blue').waitFor();
      assert.equal(page.url(), `${site}/join`);
      await page.reload();
      assert.match(await page.locator('dl').innerText(), /eve \(Red\)[^]*Weather.*: on/);
      assert.equal(await page.getByLabel('The command').inputValue(), `sandtable join '${created.invite}' --play`);
      await press(page, 'I have a name');
      await page.fill('[name=name]', 'bob');
      await page.fill('[name=password]', 'a password');
      await press(page, 'Log in');
      await press(page, 'Join the match');
      await page.waitForURL(`${site}/m/${created.match}`);
      const { view } = await eve.call('watch', { match: created.match });
      assert.equal(view.seats.bob.side, 'blue');
      assert.match(view.dice.salts.blue, /^[0-9a-f]{32}$/);

      await page.goto(`${site}/join#${'a'.repeat(26)}`);
      await page.getByText('This invitation cannot be used').waitFor();
      assert.match(await page.locator('#terms .error').innerText(), /invitation/);
    },
  );
});
