// Valgrind sees what AddressSanitizer does not: reads of memory never set, and faults inside the libraries.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { matchOf, SCENARIOS } from '../blackbox/support/any-game.js';
import { makeCertificate } from '../blackbox/support/certificates.js';
import { fails } from '../blackbox/support/connection.js';
import { Faults, SYNC } from '../blackbox/support/faults.js';
import { historyOf, Match, SKIRMISH } from '../blackbox/support/matches.js';
import { chooseOrder } from '../blackbox/support/player.js';
import { Random } from '../blackbox/support/random.js';
import { startServer } from '../blackbox/support/server.js';

const VALGRIND = ['valgrind', '--error-exitcode=99', '--leak-check=full', '--errors-for-leak-kinds=definite,indirect,possible'];
const RANDOM_ORDERS = 150;

async function stopClean(server) {
  await server.stop();
  assert.match(server.log, /ERROR SUMMARY: 0 errors from 0 contexts[^\n]*\n$/);
}

test('the server is clean through start, a whole match, a failed commit and shutdown', async (t) => {
  const faults = new Faults(t);
  const server = await startServer(t, { under: VALGRIND, env: faults.env, rateLimits: true });
  const [ann, bob] = [await server.register('ann', 'a password'), await server.register('bob')];
  const match = await Match.between(ann, bob, { clock: '1d' });
  await (await server.connect()).call('watch', { match: match.id });
  await match.call('red', 'say', { to: 'all', text: 'Good luck' });
  faults.arm({ trigger: SYNC });
  await fails('unavailable', match.order('red', 'resign'));

  const random = new Random('valgrind');
  for (let given = 0; match.waitedFor && given < RANDOM_ORDERS; given++) {
    await match.order(match.waitedFor, await chooseOrder(match, match.waitedFor, random), { key: `${given}` });
  }
  await match.autoUntil(() => !match.waitedFor);
  assert.equal(match.view('red').status, 'over');
  await historyOf(ann, match.id, { as: 'all' });
  await match.call('red', 'export');
  await match.call('red', 'position', { step: 5 });

  for (const game of Object.keys(SCENARIOS)) {
    const other = await matchOf(ann, bob, game);
    for (let given = 0; given < 10; given++) await other.order(other.waitedFor, 'auto');
  }
  await ann.call('create', { ...SKIRMISH, opponent: 'staff' });
  await stopClean(server);
});

test('it is clean over TLS', async (t) => {
  const { certificate, key } = makeCertificate(t, 'IP:127.0.0.1');
  const server = await startServer(t, { under: VALGRIND, args: ['--tls-cert', certificate, '--tls-key', key] });
  const ann = await server.connect({ ca: readFileSync(certificate) });
  await ann.call('register', { name: 'ann' });
  const { match } = await ann.call('create', { ...SKIRMISH, side: 'both' });
  await ann.call('watch', { match });
  await ann.call('order', { match, order: 'auto' });
  await stopClean(server);
});
