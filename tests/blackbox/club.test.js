// Club nights: the organiser, the held start, and taking command from one who has dropped out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { SKIRMISH } from './support/matches.js';
import { TeamMatch } from './support/teams.js';

const TAKE = { action: 'take' };
const RETURN = { action: 'return' };

async function gather(t, names, params) {
  const match = await TeamMatch.organise(t, params);
  for (const name of names) await match.join(name);
  return match;
}

test("an organiser gets every seat's invitation, takes no side and sees only the public view", async (t) => {
  const match = await TeamMatch.organise(t, { private: true });
  const roles = ['1army', 'iic', 'personnel', 'intelligence', 'operations', 'supply'];
  const seatsOf = ({ invites }) => invites.map(({ side, role }) => `${side} ${role}`);
  const teams = ['red', 'blue'].flatMap((side) => roles.map((role) => `${side} ${role}`));
  assert.deepEqual(seatsOf(match.created), ['red commander', 'blue commander', ...teams]);
  assert.equal(match.created.invite, match.invites.red);
  assert.match((await fails('forbidden', match.join('host', match.invites.red))).text, /no side/);
  await fails('invalid', match.invite('host', 'iic'));
  await match.join('red');
  await fails('forbidden', match.invite('red', 'commander', 'blue'));
  await match.join('blue', await match.invite('host', 'commander'));
  assert.deepEqual(seatsOf(await match.call('host', 'invitations')), teams);

  const { view, audience, presence, absence } = await match.call('host', 'watch');
  assert.deepEqual([view.status, audience, absence], ['playing', 'public', 300]);
  assert.deepEqual(view.seats.host, { side: 'none', role: 'organiser' });
  assert.deepEqual(presence.connected, ['blue', 'host', 'red']);
  for (const [method, params] of [
    ['watch', { as: 'red' }],
    ['history', { as: 'all', after: 0 }],
    ['messages', { to: 'team', after: 0 }],
    ['order', { order: 'auto', as: 'red' }],
    ['report', { as: 'blue' }],
    ['seat', { player: 'host', side: 'red', role: 'supply' }],
    ['unseat', {}],
    ['command', TAKE],
  ]) {
    await fails('forbidden', match.call('host', method, params));
  }
  await match.call('host', 'say', { to: 'all', text: 'Tea at nine' });
  const [{ side, role, seats }] = (await match.players.host.call('matches', { mine: true })).matches;
  assert.deepEqual({ side, role, seats }, { side: 'none', role: 'organiser', seats: view.seats });
  for (const params of [{ hold: true }, { side: 'none', opponent: 'staff' }, { absence: 1e9 }]) {
    await fails('invalid', match.players.host.call('create', { ...SKIRMISH, ...params }));
  }
});

test('a held match starts when all have said that they are ready, across a kill', async (t) => {
  const match = await gather(t, ['red', 'blue', 'red-iic'], { hold: true });
  await match.call('host', 'computer', { side: 'blue', role: 'iic' });
  for (const name of ['red', 'red-iic']) await match.call(name, 'ready');
  await match.call('red', 'ready', { ready: false });
  await match.call('blue', 'ready');
  await match.call('host', 'seat', { player: 'red-iic', role: 'supply' });
  await match.killAndResume();
  await match.call('red', 'ready');
  const { status, held, seats } = await match.look('host');
  assert.deepEqual([status, held], ['open', true]);
  assert.deepEqual(
    Object.keys(seats).filter((name) => seats[name].ready),
    ['red', 'blue'],
  );
  assert.equal((await match.players.host.call('matches')).matches[0].held, true);
  await fails('refused', match.order('red', 'end'));

  await match.call('red-iic', 'ready');
  const view = await match.look('host');
  assert.deepEqual([view.status, view.held, view.seats.red.ready], ['playing', undefined, undefined]);
  assert.deepEqual(view.dice.salts, { red: 'red', blue: 'blue' });
  await fails('forbidden', match.call('red', 'ready'));
});

test('the organiser starts a held match once it has commanders, of whom one may be the computer', async (t) => {
  const match = await gather(t, ['red', 'blue-iic'], { hold: true });
  assert.match((await fails('forbidden', match.call('host', 'start'))).text, /blue has no commander/);
  await fails('forbidden', match.call('blue-iic', 'command', TAKE));
  await match.call('host', 'computer', { side: 'blue', role: 'commander' });
  await match.call('host', 'seat', { player: 'red', role: '1army' });
  await fails('forbidden', match.call('host', 'computer', { side: 'red', role: 'commander' }));
  await match.call('host', 'seat', { player: 'red', role: 'commander' });
  await fails('forbidden', match.call('red', 'start'));
  await match.call('host', 'start');
  await match.order('red', 'end');
  assert.equal(match.view('red').waiting.blue.kind, 'set-up', 'the computer waits for its officer');
  await match.order('blue-iic', 'ready');
  await match.players.red.until(() => match.view('red').turn === 1 && match.view('red').phase !== 'set-up');
});

test('the organiser moves a player to the other side only until his own has a secret', async (t) => {
  const match = await gather(t, ['red', 'blue', 'red-iic', 'blue-iic'], { hold: true });
  const cross = (player, side, role) => match.call('host', 'seat', { player, side, role });
  await cross('red-iic', 'blue', 'iic');
  await match.call('red', 'say', { to: 'team', text: 'We go north' });
  await match.players['red-iic'].sync();
  assert.equal(match.players['red-iic'].notices('unwatched').length, 1);
  assert.deepEqual(match.players['red-iic'].notices('chat'), []);
  assert.equal((await match.call('red-iic', 'watch')).audience, 'blue');
  await fails('forbidden', match.call('red-iic', 'watch', { as: 'red' }));

  await match.killAndResume();
  await fails('forbidden', cross('blue-iic', 'blue', 'supply'));
  assert.match((await fails('forbidden', cross('red-iic', 'red', 'iic'))).text, /^blue-iic cannot change sides/);
  await match.call('blue', 'mark', { text: 'We go south' });
  await fails('forbidden', cross('red-iic', 'red', 'supply'));

  const begun = await gather(t, ['red', 'blue', 'red-iic']);
  await fails('forbidden', begun.call('host', 'seat', { player: 'red-iic', side: 'blue', role: 'iic' }));
  await begun.call('host', 'unseat', { player: 'red-iic' });
  await fails('forbidden', begun.join('red-iic', begun.invites['blue-iic']));
});

test('a deputy takes command in the middle of a decision, and gives it back, across a kill', async (t) => {
  const match = await gather(t, ['red', 'blue', 'red-1army', 'red-iic'], { absence: 0 });
  await match.call('red', 'deputy', { player: 'red-iic' });
  await match.toMovement('red');
  const { decision } = match.view('red').waiting.red;
  assert.match((await fails('forbidden', match.call('red-iic', 'command', TAKE))).text, /red is here/);
  await match.dropOut('red', 'red-iic');
  assert.match((await fails('forbidden', match.call('red-1army', 'command', TAKE))).text, /red-iic comes before/);
  await match.call('red-iic', 'command', TAKE);

  await match.killAndResume();
  const { seats, waiting } = match.view('red');
  assert.deepEqual(seats['red-iic'], { side: 'red', role: 'commander', deputy: true, own_role: 'iic' });
  assert.deepEqual([seats.red.role, waiting.red.decision], ['relieved', decision]);
  await fails('forbidden', match.order('red', 'end'));
  await fails('forbidden', match.call('red-iic', 'unseat', { player: 'red' }));
  await fails('forbidden', match.call('red-iic', 'seat', { player: 'red', role: 'supply' }));
  assert.match((await fails('forbidden', match.invite('host', 'iic', 'red'))).text, /kept for red-iic/);
  await fails('forbidden', match.call('red-1army', 'command', RETURN));
  await match.order('red-iic', 'end');
  await match.call('red-iic', 'command', RETURN);
  const after = (await match.look('host')).seats;
  assert.deepEqual([after.red.role, after['red-iic']], ['commander', { side: 'red', role: 'iic', deputy: true }]);
});

test('with the deputy away too the senior player acts, and the commander takes his own place back', async (t) => {
  const names = ['red-supply', 'red-iic', 'red-1army', 'red-personnel'];
  const match = await gather(t, ['red', 'blue', ...names], { absence: 0 });
  const before = await match.roles('host');
  await match.call('host', 'deputy', { player: 'red-personnel' });
  for (const name of ['red', 'red-personnel']) await match.dropOut(name, 'host');
  await fails('forbidden', match.call('red-iic', 'command', TAKE));
  await match.call('red-1army', 'command', TAKE);
  await match.dropOut('red-1army', 'host');
  await fails('forbidden', match.call('red-supply', 'command', TAKE));
  await match.call('red-iic', 'command', TAKE);
  assert.deepEqual(await match.roles('host'), { ...before, red: 'relieved', 'red-iic': 'commander' });
  await match.comeBack('red');
  await match.call('red', 'command', TAKE);
  assert.deepEqual(await match.roles('host'), before);
});

test('the absence that a match sets has to run out first', async (t) => {
  const match = await gather(t, ['red', 'blue', 'red-iic'], { absence: 3600 });
  await match.killAndResume(['red-iic']);
  assert.match((await fails('forbidden', match.call('red-iic', 'command', TAKE))).text, /taken in 60 min/);
});
