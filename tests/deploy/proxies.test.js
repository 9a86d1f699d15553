// Caddy and nginx as deploy/ configures them, but on loopback and with a certificate made here.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { MatchPage } from '../blackbox/support/browser-match.js';
import { makeCertificate } from '../blackbox/support/certificates.js';
import { atEnd, scratchFolder } from '../blackbox/support/cleanup.js';
import { Connection } from '../blackbox/support/connection.js';
import { Program } from '../blackbox/support/programs.js';
import { startServer } from '../blackbox/support/server.js';
import { NEW_SKIRMISH, User } from '../blackbox/support/user.js';
import { until } from '../blackbox/support/waiting.js';
import { adapted, hostEnvironment, SOURCE } from './support.js';

async function freePort() {
  const listener = createServer();
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** Each writes a configuration to `folder`, and gives the proxy's arguments. */
const PROXIES = {
  caddy({ folder, port, server, certificate, key }) {
    const file = join(folder, 'Caddyfile');
    const text = adapted(join(SOURCE, 'deploy/Caddyfile'), [
      // Without these it would turn to a certificate authority.
      ['admin off', 'admin off\nauto_https off\nocsp_stapling off'],
      ['play.example.org {', `https://127.0.0.1:${port} {\nbind 127.0.0.1\ntls "${certificate}" "${key}"`],
      ['127.0.0.1:1917', `127.0.0.1:${server.port}`],
    ]);
    writeFileSync(file, text);
    return ['run', '--config', file];
  },

  nginx({ folder, port, server, certificate, key }) {
    const file = join(folder, 'nginx.conf');
    const site = adapted(join(SOURCE, 'deploy/nginx.conf'), [
      ['listen 443', `listen 127.0.0.1:${port}`],
      ['listen [::]:443 ssl;', ''],
      ['/etc/letsencrypt/live/play.example.org/fullchain.pem', `"${certificate}"`],
      ['/etc/letsencrypt/live/play.example.org/privkey.pem', `"${key}"`],
      ['127.0.0.1:1917', `127.0.0.1:${server.port}`],
    ]);
    const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
    const process = 'daemon off; master_process off; pid pid; error_log stderr; events {}';
    writeFileSync(file, `${process} http { access_log off; ${spools.join(' ')}\n${site}}`);
    return ['-e', 'stderr', '-p', folder, '-c', file];
  },
};

/** A server behind the proxy of that name. Its `metrics` take in loopback, so only the proxy keeps them private. */
async function startSite(t, name) {
  const server = await startServer(t, { args: ['--trusted-proxy', '127.0.0.1', '--metrics', '127.0.0.0/8'] });
  const { certificate, key } = makeCertificate(t, 'IP:127.0.0.1');
  const [port, ca] = [await freePort(), readFileSync(certificate)];
  const args = PROXIES[name]({ folder: scratchFolder(t), port, server, certificate, key });
  const proxy = new Program(t, name, args, { env: hostEnvironment(t) });
  atEnd(t, () => proxy.kill('SIGTERM'));
  const statusOf = async (path) => {
    const [reply] = await once(get({ host: '127.0.0.1', port, path, ca, agent: false }), 'response');
    return reply.resume().statusCode;
  };
  await until(
    async () => proxy.exit || (await statusOf('/healthz').catch(() => 0)) === 200,
    () => `${name} to answer\n${proxy.stderr}`,
  );
  assert.equal(proxy.exit, null, proxy.stderr);
  return { server, statusOf, certificate, ca, url: `wss://127.0.0.1:${port}/ws` };
}

for (const name of Object.keys(PROXIES)) {
  test(`behind ${name}`, async (t) => {
    const site = await startSite(t, name);
    const { server, url, ca } = site;

    await t.test('the metrics are private', async () => {
      assert.equal((await fetch(`http://127.0.0.1:${server.port}/metrics`)).status, 200);
      for (const path of ['/metrics', '/metrics?', '/%6detrics', '//metrics', '/m/../metrics', '/./metrics']) {
        assert.equal(await site.statusOf(path), 404, path);
      }
    });

    await t.test('the server learns the true address, whatever the client claims', async () => {
      const headers = { 'X-Forwarded-For': '192.0.2.9' };
      const eve = await Connection.open(t, url, { ca, localAddress: '127.0.0.2', headers });
      await eve.call('register', { name: 'eve' });
      await until(() => server.log.includes('player=eve'), 'the log');
      assert.match(server.log, /player=eve address=127\.0\.0\.2\n/);
    });

    // With no public-url, the page's origin is admitted only if the proxy has passed Host on.
    await t.test('the terminal client plays a browser', async () => {
      const ann = new User(t, site, { SANDTABLE_CA_FILE: site.certificate });
      const { match, invite } = await ann.json([...NEW_SKIRMISH, '--name', 'ann']);
      const bob = await Connection.open(t, url, { ca });
      const login = await bob.call('register', { name: 'bob' });
      await bob.call('join', { invite });
      const page = await MatchPage.open(t, site, match, { login, ignoreHTTPSErrors: true });

      await ann.does(['say', match, 'good luck']);
      await page.sees('body', 'good luck');
      await page.line.fill('resign');
      await page.settled();
      page.page.on('dialog', (dialog) => dialog.accept());
      await page.line.press('Enter');
      await bob.call('watch', { match });
      await until(() => bob.view(match).status === 'over', 'his resignation');
      assert.equal(bob.view(match).result.winner, 'red');

      await server.stop();
      await server.start();
      assert.match(await ann.does(['chat', match]), /good luck/);
    });
  });
}
