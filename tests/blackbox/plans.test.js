// A side's own business: talk, directives, plan marks and reports, and that nobody else gets any of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { historyOf } from './support/matches.js';
import { startServer } from './support/server.js';
import { TeamMatch } from './support/teams.js';

const TEAM = ['red-1army', 'red-iic', 'red-operations'];

test("T38: a superior's directive stays in the side's view until it is replaced or withdrawn", async (t) => {
  const match = await TeamMatch.open(t, TEAM);
  const direct = (name, formation, text) => match.call(name, 'direct', { formation, text });
  const directives = async () => (await match.look('red-operations')).team?.directives;
  for (const [name, formation] of [
    ['red-iic', 'iic'],
    ['red-iic', '1army'],
    ['red-operations', 'iic'],
    ['red', 'commander'],
  ]) {
    await fails('forbidden', direct(name, formation, 'Retire'));
  }
  assert.match((await fails('invalid', direct('red', 'ivc', 'Retire'))).text, /1army, iic/);
  await fails('invalid', direct('red', 'iic', 'Clear \u001b[2J'));
  await fails('not-found', direct('red', 'iic'));
  await match.toMovement('red');
  await direct('red', ' IIC', 'Hold the bridge');
  await direct('red', '1army', "100% of it, '); --");
  await match.toMovement('blue');
  await match.killAndResume();
  const standing = { '1army': { from: 'red', text: "100% of it, '); --", turn: 1 } };
  assert.deepEqual(await directives(), { ...standing, iic: { from: 'red', text: 'Hold the bridge', turn: 1 } });
  await direct('red-1army', 'iic', 'Cross it');
  assert.equal((await directives()).iic.from, 'red-1army');
  await direct('red', 'iic', ' ');
  assert.deepEqual(await directives(), standing);
});

test('anyone marks a place, an arrow or a note, and its author or a superior erases it', async (t) => {
  const match = await TeamMatch.open(t, TEAM);
  await match.toMovement('red');
  const mark = async (name, params) => (await match.call(name, 'mark', params)).mark;
  const erase = (name, number) => match.call(name, 'erase', { mark: number });
  await match.order('red-iic', 'move r6inf 23-23');
  const place = await mark('red-iic', { place: '020 – 22' });
  const arrow = await mark('red-1army', { place: '20-22', to: '18-27', key: 'arrow' });
  const note = await mark('red-operations', { text: 'Watch for paratroops' });
  for (const params of [{}, { to: '20-22' }, { place: '20-22', to: '20-22' }, { place: '1-1' }, { place: 'Paris' }]) {
    await fails('invalid', mark('red', params));
  }
  await match.killAndResume();
  assert.equal(await mark('red-1army', { place: '20-22', to: '18-27', key: 'arrow' }), arrow);
  assert.deepEqual((await match.look('red')).team.plans, {
    [place]: { by: 'red-iic', kind: 'place', places: ['20-22'], turn: 1 },
    [arrow]: { by: 'red-1army', kind: 'arrow', places: ['20-22', '18-27'], turn: 1 },
    [note]: { by: 'red-operations', kind: 'note', places: [], text: 'Watch for paratroops', turn: 1 },
  });
  await fails('forbidden', erase('red-iic', arrow));
  await fails('forbidden', erase('red-operations', place));
  await fails('forbidden', erase('red-1army', note));
  await fails('not-found', erase('blue', note));
  await erase('red-1army', place);
  await erase('red-1army', arrow);
  await erase('red', note);
  await fails('not-found', erase('red', note));
  assert.equal(match.view('red').team, undefined);
  await match.order('red-iic', 'undo');
});

test('directives and marks have the limits that hello gives', async (t) => {
  const posts = ['1army', 'iic', 'personnel', 'intelligence', 'operations', 'supply'];
  const match = await TeamMatch.open(t, []);
  for (const post of posts) await match.join(post, await match.invite('red', post));
  const names = ['red', ...posts];
  for (const name of names) await match.call(name, 'unwatch');
  const { limits } = await match.players.red.call('hello');
  for (const [method, params, most] of [
    ['direct', { formation: 'iic' }, limits.directive_bytes],
    ['mark', {}, limits.note_bytes],
  ]) {
    await fails('invalid', match.call('blue', method, { ...params, text: 'x'.repeat(most + 1) }));
    await match.call('blue', method, { ...params, text: 'x'.repeat(most) });
  }
  const accepted = [];
  for (const name of names) {
    const marks = Array.from({ length: limits.marks_per_player + 1 }, () => match.call(name, 'mark', { text: 'x' }));
    const outcomes = await Promise.allSettled(marks);
    assert.equal(outcomes.at(-1).reason.reason, 'limit');
    accepted.push(outcomes.filter(({ status }) => status === 'fulfilled').length);
  }
  assert.equal(accepted[0], limits.marks_per_player);
  assert.equal(
    accepted.reduce((sum, count) => sum + count),
    limits.marks_per_side,
  );
});

test("every game's reports are open to the whole side, and are the same for all of it", async (t) => {
  const match = new TeamMatch(await startServer(t));
  const { games } = await (await match.player('red')).call('games');
  let compared = 0;
  for (const { id: game, scenarios, sides } of games) {
    const { invite } = await match.create('red', { game, scenario: scenarios[0].id, side: sides[0] });
    await match.join('blue', invite);
    await match.recruit('red-supply');
    const { sheets } = await match.call('red-supply', 'report');
    const usages = sheets[0].rows.map(([usage]) => usage.replace(/ ?\[.*\]/, ''));
    for (const query of usages.filter((usage) => !usage.includes(' '))) {
      const report = await match.call('red', 'report', { query });
      assert.equal(report.report, query);
      assert.deepEqual(await match.call('red-supply', 'report', { query: query.toUpperCase() }), report);
      compared++;
    }
    assert.match((await fails('refused', match.call('red', 'report', { query: 'gossip' }))).text, /gossip/);
  }
  assert.ok(compared > 0);
});

test("the enemy, the organiser and the public get no byte of a side's team business", async (t) => {
  const match = await TeamMatch.organise(t);
  for (const name of ['red', 'blue', 'blue-iic', ...TEAM]) await match.join(name);
  const stranger = await match.server.connect();
  await stranger.call('watch', { match: match.id });
  await match.toMovement('red');
  const outsiders = [stranger, ...['host', 'blue', 'blue-iic'].map((name) => match.players[name])];
  const pry = (outsider) =>
    Promise.all([
      outsider.call('watch', { match: match.id }),
      historyOf(outsider, match.id),
      outsider.call('matches'),
      outsider.call('board', { match: match.id }),
      ...[
        ['messages', { to: 'all', after: 0 }],
        ['messages', { to: 'team', after: 0 }],
        ['options', { prefix: 'assign' }],
        ['report', { query: 'intelligence' }],
      ].map(([method, params]) => outsider.call(method, { match: match.id, ...params }).catch(({ text }) => text)),
    ]);
  const before = await Promise.all(outsiders.map(pry));
  const heard = outsiders.map(({ transcript }) => transcript.length);

  await match.call('red-operations', 'say', { to: 'team', text: 'Go north' });
  await match.call('red', 'direct', { formation: 'iic', text: 'Go north' });
  const { mark } = await match.call('red-iic', 'mark', { place: '20-22', to: '18-27' });
  await match.call('red-operations', 'mark', { text: 'Go north' });
  await match.call('red', 'erase', { mark });
  await match.call('red', 'revoke', { invite: await match.invite('red', 'supply') });
  await match.call('red', 'report');
  await match.order('red', 'assign r6inf 1army; standing all auto');
  await match.order('red-iic', 'ready; resume; ready');

  for (const name of ['red', ...TEAM]) {
    const { team } = await match.look(name);
    assert.deepEqual(Object.keys(team).sort(), ['assigned', 'directives', 'plans', 'standing']);
    assert.deepEqual(
      match.players[name].notices('chat').map(({ text }) => text),
      ['Go north'],
    );
  }
  for (const [at, outsider] of outsiders.entries()) {
    await outsider.sync();
    assert.equal(outsider.transcript.length, heard[at] + 1, 'only the answer to the sync');
  }
  assert.deepEqual(await Promise.all(outsiders.map(pry)), before);
});
