// The limits that hello announces are the ones enforced, and --no-rate-limits lifts the caps.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { serverWithMatch, SKIRMISH } from './support/matches.js';
import { startServer } from './support/server.js';

const CAPPED_CALLS = {
  sign_ups_per_hour: (server, player, match, index) => server.register(`player${index}`),
  matches_per_hour: (server, player) => player.call('create', SKIRMISH),
  invitations_per_hour: (server, player, match) => player.call('invite', { match: match.id, role: 'spectator' }),
  chat_messages_per_minute: (server, player, match) => player.call('say', { match: match.id, to: 'all', text: 'Hi' }),
  team_changes_per_minute: (server, player, match) =>
    player.call('seat', { match: match.id, player: 'ann', role: 'commander' }),
};

/** The reason for each failure among `count` calls sent together. */
async function failuresAmong(count, call) {
  const outcomes = await Promise.allSettled(Array.from({ length: count }, (_, index) => call(index)));
  return outcomes.filter(({ status }) => status === 'rejected').map(({ reason: error }) => error.reason ?? error);
}

test('each cap is met with limit, troubles no match, and is lifted by --no-rate-limits', async (t) => {
  const capped = await serverWithMatch(t, {}, { rateLimits: true });
  const free = await serverWithMatch(t);
  const { limits } = await capped.ann.call('hello');
  for (const [name, call] of Object.entries(CAPPED_CALLS)) {
    const overdo = async ({ server, ann, match }) => {
      const player = await server.login(ann);
      return failuresAmong(limits[name] * 1.5, (index) => call(server, player, match, index));
    };
    assert.deepEqual([...new Set(await overdo(capped))], ['limit'], name);
    assert.deepEqual(await overdo(free), [], name);
  }
  await capped.match.toMovement();
  await capped.match.call('blue', 'say', { to: 'all', text: 'I have my own allowance' });
  await capped.bob.call('create', SKIRMISH);
});

test('a connection watches only so many matches at once', async (t) => {
  const server = await startServer(t, { rateLimits: true });
  const watcher = await server.connect();
  const { limits } = await watcher.call('hello');
  const matches = [];
  while (matches.length <= limits.watched_matches) {
    const host = await server.register(`host${matches.length}`);
    const count = Math.min(limits.matches_per_hour, limits.watched_matches + 1 - matches.length);
    matches.push(...(await Promise.all(Array.from({ length: count }, () => host.call('create', SKIRMISH)))));
  }
  const watch = (index) => watcher.call('watch', { match: matches.at(index).match });
  assert.deepEqual(await failuresAmong(matches.length, watch), ['limit']);
  await watch(0);
  await watcher.call('unwatch', { match: matches[0].match });
  await watch(-1);
});

test('a guesser of passwords meets a limit, and the owner of the token plays on', async (t) => {
  const server = await startServer(t, { rateLimits: true });
  const ann = await server.register('ann', 'the right one');
  const guesser = await server.connect();
  let reason = 'forbidden';
  for (let guess = 0; reason === 'forbidden' && guess < 100; guess++) {
    ({ reason } = await guesser.call('login', { name: 'ann', password: `guess ${guess}` }).catch((error) => error));
  }
  assert.equal(reason, 'limit');
  await (await server.login(ann)).call('create', SKIRMISH);
});

test('a value as long as hello allows is taken whole, and one byte more is not', async (t) => {
  const { server, ann, match } = await serverWithMatch(t);
  const { limits } = await ann.call('hello');
  const calls = {
    order_bytes: (length) => match.order('red', 'auto'.padStart(length)),
    chat_bytes: (length) => match.call('red', 'say', { to: 'all', text: 'x'.repeat(length) }),
    key_bytes: (length) => ann.callUnchecked('create', { ...SKIRMISH, key: 'k'.repeat(length) }),
    salt_bytes: (length) => ann.callUnchecked('create', { ...SKIRMISH, salt: 's'.repeat(length) }),
    password_bytes: (length) => server.register('cat', 'p'.repeat(length)),
    name_characters: (length) => server.register('n'.repeat(length)),
  };
  for (const [name, call] of Object.entries(calls)) {
    await fails('invalid', call(limits[name] + 1));
    await call(limits[name]);
  }
  assert.equal(ann.notices('chat')[0].text.length, limits.chat_bytes);
});
