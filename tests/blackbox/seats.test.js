// Invitations to a team, moving and removing its players, and keeping each account to one side.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { historyOf, SKIRMISH } from './support/matches.js';
import { startServer } from './support/server.js';
import { TeamMatch } from './support/teams.js';

test('an invitation to a role is used once, and a revoked or wrong one is refused, across a kill', async (t) => {
  const match = await TeamMatch.open(t, []);
  const [used, spare] = [await match.invite('red', ' IIC '), await match.invite('red', 'iic')];
  const [revoked, kept] = [await match.invite('red', 'supply'), await match.invite('red', 'supply')];
  await match.invite('red', '1army');
  const byRole = await match.invite('red', '1army');
  const seat = { match: match.id, side: 'red', role: 'iic' };
  assert.deepEqual(await match.join('cat', used), seat);
  await fails('forbidden', match.call('blue', 'revoke', { invite: revoked }));
  await fails('forbidden', match.call('cat', 'revoke', { invite: revoked }));
  await fails('invalid', match.call('red', 'revoke'));
  await fails('not-found', match.call('red', 'revoke', { invite: `${revoked}x` }));
  assert.deepEqual(await match.call('red', 'revoke', { invite: revoked }), { revoked: 1 });
  assert.deepEqual(await match.call('red', 'revoke', { role: '1army' }), { revoked: 2 });

  await match.killAndResume();
  assert.deepEqual(await match.join('cat', used), seat);
  assert.match((await fails('forbidden', match.join('cat', kept))).text, /'iic' already/);
  await match.call('cat', 'unseat');
  for (const name of ['cat', 'dan']) assert.match((await fails('forbidden', match.join(name, used))).text, /been used/);
  for (const invite of [spare, revoked, byRole]) {
    assert.match((await fails('forbidden', match.join('dan', invite))).text, /revoked/);
  }
  await fails('not-found', match.join('dan', `${kept}x`));
  assert.equal((await match.join('dan', kept)).role, 'supply');
});

test('only the commander invites, to a free seat of his own side', async (t) => {
  const match = await TeamMatch.open(t, ['red-iic']);
  await fails('forbidden', match.invite('red-iic', '1army'));
  await fails('forbidden', match.call('red-iic', 'invitations'));
  assert.match((await fails('forbidden', match.invite('red', 'iic'))).text, /taken, by red-iic/);
  for (const role of ['ivc', 'organiser', 'relieved']) {
    assert.match((await fails('invalid', match.invite('red', role))).text, /commander, 1army, iic, personnel/);
  }
  await fails('invalid', match.invite('red', '1army', 'green'));
  const { invites } = await match.call('red', 'invitations');
  assert.deepEqual(
    invites.map(({ side, role }) => `${side} ${role}`),
    ['red 1army', 'red personnel', 'red intelligence', 'red operations', 'red supply'],
  );
  const spectators = await match.invite('red-iic', 'spectator');
  await fails('forbidden', match.call('blue', 'revoke', { invite: spectators }));
  assert.deepEqual(await match.call('blue', 'revoke', { role: 'spectator' }), { revoked: 0 });
  assert.deepEqual(await match.call('red-iic', 'revoke', { role: 'spectator' }), { revoked: 1 });
  await fails('forbidden', match.join('cat', spectators));
});

test('a commander has no way to put himself or a team-mate on the other side', async (t) => {
  const match = new TeamMatch(await startServer(t));
  const { invite } = await match.create('red');
  const spare = await match.invite('red', 'commander');
  await match.recruit('red-iic');
  const everyWayIsBarred = async () => {
    await fails('forbidden', match.invite('red', 'iic', 'blue'));
    await fails('forbidden', match.invite('red-iic', 'commander'));
    await fails('forbidden', match.call('red', 'computer', { role: 'commander', side: 'blue' }));
    for (const player of ['red', 'red-iic']) {
      for (const role of ['commander', 'supply']) {
        await fails('forbidden', match.call('red', 'seat', { player, role, side: 'blue' }));
      }
      await fails('forbidden', match.join(player, spare));
      for (const method of ['watch', 'report']) await fails('forbidden', match.call(player, method, { as: 'blue' }));
    }
  };
  await everyWayIsBarred();
  await match.join('blue', invite);
  await match.recruit('blue-iic');
  await everyWayIsBarred();
  await fails('forbidden', match.invite('red', 'commander', 'blue'));
  await fails('forbidden', match.call('red', 'seat', { player: 'blue-iic', role: 'supply', side: 'red' }));
  for (const method of ['unseat', 'deputy']) {
    await fails('forbidden', match.call('red', method, { player: 'blue-iic' }));
  }

  await match.call('blue', 'unseat');
  await fails('forbidden', match.join('puppet', spare));
  await match.call('red-iic', 'unseat');
  await match.killAndResume();
  const turncoats = await match.invite('blue-iic', 'supply');
  assert.match((await fails('forbidden', match.join('red-iic', turncoats))).text, /have played red/);
  assert.equal((await match.join('blue', turncoats)).role, 'supply');
});

test('a solitaire match is marked so, and has no other seat', async (t) => {
  const match = new TeamMatch(await startServer(t));
  await match.create('ann', { side: 'both' });
  const stranger = await match.server.connect();
  const { match: ordinary } = await match.players.ann.call('create', SKIRMISH);
  const { matches } = await stranger.call('matches');
  assert.deepEqual(Object.fromEntries(matches.map((entry) => [entry.match, entry.solitaire])), {
    [match.id]: true,
    [ordinary]: undefined,
  });
  assert.equal((await stranger.call('watch', { match: match.id })).view.solitaire, true);
  await fails('forbidden', match.invite('ann', 'iic', 'red'));
  await fails('forbidden', match.call('ann', 'unseat'));
  await match.call('ann', 'mark', { as: 'blue', place: '20-22' });
  assert.equal(match.view('ann').team, undefined);
  assert.ok((await match.call('ann', 'watch', { as: 'blue' })).view.team.plans);
});

test('the commander moves and swaps players and hands over command; decision and dice stay', async (t) => {
  const match = await TeamMatch.open(t, ['red-iic', 'red-supply']);
  await match.join('Émile', await match.invite('red', 'personnel'));
  await match.toMovement('red');
  const { dice, waiting } = match.view('red');
  await fails('forbidden', match.call('red-iic', 'seat', { player: 'red-iic', role: '1army' }));
  await fails('not-found', match.call('red', 'seat', { player: 'nobody', role: '1army' }));
  await fails('forbidden', match.call('red', 'seat', { player: 'red', role: '1army' }));
  await match.call('red', 'seat', { player: ' éMILE ', role: '1Army' });
  const swap = { player: 'red-supply', role: 'iic', key: 'swap' };
  const answer = await match.call('red', 'seat', swap);
  await fails('forbidden', match.order('red-iic', 'move r6inf 23-23'));
  await match.order('red-supply', 'move r6inf 23-23');
  await match.call('red', 'seat', { player: 'Émile', role: 'commander' });

  await match.killAndResume();
  assert.deepEqual(await match.call('red', 'seat', swap), answer);
  const roles = { red: '1army', blue: 'commander', 'red-iic': 'supply', 'red-supply': 'iic', Émile: 'commander' };
  assert.deepEqual(await match.roles('blue'), roles);
  assert.deepEqual([match.view('red').dice, match.view('red').waiting.red.decision], [dice, waiting.red.decision]);
  await fails('forbidden', match.order('red', 'end'));
  await fails('forbidden', match.invite('red', 'operations'));
  await match.order('Émile', 'end; resign');
  await fails('forbidden', match.call('Émile', 'unseat', { player: 'red' }));
});

for (const isPrivate of [false, true]) {
  test(`a removed player hears and reads no more of his side (private: ${isPrivate})`, async (t) => {
    const match = await TeamMatch.open(t, ['red-iic', 'red-supply'], { private: isPrivate });
    const connections = [match.players['red-iic'], await match.server.login(match.players['red-iic'])];
    await connections[1].call('watch', { match: match.id });
    await fails('forbidden', match.call('red-supply', 'unseat', { player: 'red-iic' }));
    await match.call('red', 'unseat', { player: 'red-iic' });
    await match.call('red', 'say', { to: 'team', text: 'Now that he has gone' });
    await match.order('red', 'move r6inf 23-23');
    for (const connection of connections) {
      await connection.sync();
      assert.equal(connection.received.findLast(({ method }) => method).method, 'unwatched');
    }
    assert.deepEqual(await match.awaited('red'), ['red']);
    assert.deepEqual(match.players.red.notices('presence').at(-1).presence.connected, ['blue', 'red', 'red-supply']);

    const isShutOut = async () => {
      for (const [method, params] of [
        ['watch', { as: 'red' }],
        ['unwatch', { as: 'red' }],
        ['history', { as: 'red', after: 0 }],
        ['messages', { to: 'team', after: 0 }],
        ['say', { to: 'team', text: 'Hello?' }],
        ['options', { prefix: '' }],
        ['order', { order: 'ready' }],
        ['report', {}],
        ['mark', { place: '20-22' }],
      ]) {
        await fails(isPrivate ? 'not-found' : 'forbidden', match.call('red-iic', method, params));
      }
      assert.deepEqual((await match.players['red-iic'].call('matches', { mine: true })).matches, []);
      assert.equal((await match.players['red-iic'].call('matches')).matches.length, isPrivate ? 0 : 1);
    };
    await isShutOut();
    await match.server.killAndRestart();
    match.players['red-iic'] = await match.server.login(connections[0]);
    await isShutOut();
  });
}

test('a commander who leaves is succeeded, and his invitations go with him', async (t) => {
  const match = await TeamMatch.open(t, ['red-supply', 'red-iic', 'red-1army']);
  const wayBack = await match.invite('red', 'personnel');
  await match.call('red', 'deputy', { player: 'red-iic' });
  for (const [leaver, heir] of [
    ['red', 'red-iic'],
    ['red-iic', 'red-1army'],
    ['red-1army', 'red-supply'],
  ]) {
    await match.call(leaver, 'unseat');
    assert.deepEqual((await match.look('blue')).seats[heir], { side: 'red', role: 'commander' });
  }
  assert.match((await fails('forbidden', match.call('red-supply', 'unseat'))).text, /resign/);
  await fails('forbidden', match.join('red', wayBack));
  const events = (await historyOf(match.players.blue, match.id)).flatMap((step) => step.events);
  assert.deepEqual(events.at(-1), { kind: 'seat', text: 'red-1army leaves RED. red-supply is in command.' });
});
