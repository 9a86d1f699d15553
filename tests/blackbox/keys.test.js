// Repeating a call under its key returns the first answer and does nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { allPages, historyOf, Match, serverWithMatch, SKIRMISH } from './support/matches.js';

// For each method: ann's parameters, and other parameters that would be good under another key.
const CALLS = {
  create: () => [SKIRMISH, { ...SKIRMISH, side: 'blue' }],
  async join({ bob }) {
    const invitations = [await bob.call('create', SKIRMISH), await bob.call('create', SKIRMISH)];
    return invitations.map(({ invite }) => ({ invite }));
  },
  async invite({ ann, match }) {
    const other = await ann.call('create', SKIRMISH);
    return [match.id, other.match].map((id) => ({ match: id, role: 'spectator' }));
  },
  order: ({ match }) => ['auto', 'resign'].map((order) => ({ match: match.id, order })),
  say: ({ match }) => ['Hello', 'Goodbye'].map((text) => ({ match: match.id, to: 'all', text })),
};

/** All that a keyed call could have changed. */
async function everything(player) {
  const matches = await allPages(player, 'matches', {}, 'matches');
  const histories = await Promise.all(matches.map(({ match }) => historyOf(player, match)));
  const chats = await Promise.all(matches.map(({ match }) => player.call('messages', { match, to: 'all', after: 0 })));
  return { matches, histories, chats };
}

for (const [method, prepare] of Object.entries(CALLS)) {
  test(`${method} under one key is done once: pipelined, from two connections, and after a restart`, async (t) => {
    const fixture = await serverWithMatch(t);
    const { server, ann } = fixture;
    const [params, otherParams] = await prepare(fixture);
    const send = (player, these = params) => player.call(method, { ...these, key: 'once' });

    const laptop = await server.login(ann);
    const [answer, ...repeats] = await Promise.all([send(ann), send(ann), send(laptop), send(ann)]);
    assert.deepEqual(repeats, [answer, answer, answer]);
    const after = await everything(ann);
    await fails('invalid', send(ann, otherParams));

    await server.killAndRestart();
    const back = await server.login(ann);
    assert.deepEqual(await send(back), answer);
    assert.deepEqual(await send(back, Object.fromEntries(Object.entries(params).reverse())), answer);
    await fails('invalid', send(back, otherParams));
    assert.deepEqual(await everything(back), after);
  });
}

test('a key belongs to one account and one method, in whichever match', async (t) => {
  const { ann, bob, match } = await serverWithMatch(t);
  const chat = { to: 'all', text: 'Good luck', key: 'k' };
  assert.deepEqual(await match.call('red', 'say', chat), { number: 1 });
  assert.deepEqual(await match.call('blue', 'say', chat), { number: 2 });
  await match.order('red', 'auto', { key: 'k' });
  assert.equal(match.view('red').waiting.red, undefined);

  const other = await Match.between(ann, bob);
  await fails('invalid', other.order('red', 'auto', { key: 'k' }));
});

test('a refused call does not use up its key', async (t) => {
  const { match } = await serverWithMatch(t);
  await fails('refused', match.order('red', 'charge', { key: 'k' }));
  await match.order('red', 'auto', { key: 'k' });
  assert.equal(match.view('red').waiting.red, undefined);
});

test('a repeated order gets its first answer though its decision has closed and the match is over', async (t) => {
  const { match } = await serverWithMatch(t);
  const params = { key: 'k', decision: match.view('red').waiting.red.decision };
  const answer = await match.order('red', 'auto', params);
  await match.order('blue', 'resign');
  const diffs = match.red.notices('diff').length;
  assert.deepEqual(await match.order('red', 'auto', params), answer);
  assert.equal(match.red.notices('diff').length, diffs);
});
