// What keeps a visitor safe, as Chromium itself enforces it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newVisitor, siteOf, SMALL } from '../support/browser.js';
import { MatchPage } from '../support/browser-match.js';
import { SKIRMISH } from '../support/matches.js';
import { proxyTo } from '../support/proxy.js';
import { startServer } from '../support/server.js';

const opensSocket = (page, url) =>
  page.evaluate(
    (address) =>
      new Promise((resolve) => {
        Object.assign(new WebSocket(address), { onopen: () => resolve(true), onerror: () => resolve(false) });
      }),
    url,
  );

test('a visitor is kept safe', async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await server.register('ann'), await server.register('bob')];
  const proxy = await proxyTo(t, server);
  const page = await newVisitor(t, proxy, { login: bob, ...SMALL });

  await t.test("an invitation's secret reaches no log and no referrer, and stays in no address", async () => {
    const { match, invite } = await ann.call('create', { ...SKIRMISH, private: true });
    const secret = invite.split('#')[1];
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.goto(`${siteOf(proxy)}/join#${secret}`);
    await page.getByRole('button', { name: 'Join the match' }).click();
    await new MatchPage(page).sees('.prompt', 'Set up');
    assert.equal(page.url(), `${siteOf(proxy)}/m/${match}`);
    assert.ok(page.sent.some((text) => text.includes(secret)));
    assert.ok(proxy.log.some((line) => line.startsWith('/club/join ')));
    const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.referrer]));
    for (const record of [proxy.log.join('\n'), server.log, kept]) assert.ok(!record.includes(secret));
    assert.deepEqual(
      asked.filter((url) => !url.startsWith(`${siteOf(proxy)}/`)),
      [],
    );
  });

  await t.test('the page can neither parse markup nor load from another origin', async () => {
    const breaches = await page.evaluate(
      (elsewhere) =>
        new Promise((resolve) => {
          const directives = [];
          document.addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
            if (directives.push(effectiveDirective) === 2) resolve(directives.sort());
          });
          try {
            document.body.innerHTML = '<u>parsed</u>';
          } catch {
            // The policy throws, and also reports.
          }
          document.body.append(
            Object.assign(document.createElement('img'), { src: `${elsewhere}/web/common/icon.svg` }),
          );
        }),
      siteOf(server),
    );
    assert.deepEqual(breaches, ['img-src', 'require-trusted-types-for']);
    assert.equal(await page.locator('u').count(), 0);
    assert.deepEqual(
      page.faults.splice(0).filter((fault) => !/Content Security Policy|TrustedHTML/.test(fault)),
      [],
    );
  });

  await t.test('a page of another origin cannot open the WebSocket', async () => {
    // The proxy's port makes it another origin, and this page of it has no policy of its own.
    await page.goto(`${siteOf(proxy)}/plain`);
    assert.equal(await opensSocket(page, proxy.url), true);
    assert.equal(await opensSocket(page, server.url), false);
  });
});
