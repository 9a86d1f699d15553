// Clocks: who is charged, what expiry does, and what a restart or a pause does not charge.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { DAY, HOUR, MINUTE, SECOND, TestClock, timedMatch } from './support/clock.js';
import { fails } from './support/connection.js';
import { enemyOf, historyOf, SKIRMISH } from './support/matches.js';
import { startServer } from './support/server.js';
import { until } from './support/waiting.js';

const clockOf = async (match) => (await match.call('red', 'watch')).clock;
const leftOf = async (match, side) => (await clockOf(match)).sides[side].left;
const lapsesIn = (steps) => steps.flatMap(({ events }) => events).filter(({ kind }) => kind === 'clock');

test('a bank charges the side that is waited for, and grows when it has answered', async (t) => {
  const { time, match } = await timedMatch(t, { clock: ' 20 Min + 10s ' });
  const side = await match.toMovement();
  const before = await clockOf(match);
  assert.deepEqual([before.kind, before.terms, before.expiry], ['bank', '20m+10s', 'defaults']);
  time.advance(3 * MINUTE);
  await match.order(side, (await match.quietMove(side)).order);
  time.advance(MINUTE);
  assert.deepEqual((await clockOf(match)).sides, {
    [side]: { left: before.sides[side].left - 4 * MINUTE, running: true },
    [enemyOf(side)]: { left: before.sides[enemyOf(side)].left, running: false },
  });

  await match.autoUntil(() => match.waitedFor !== side);
  const { sides } = match[enemyOf(side)].notices('clock').at(-1).clock;
  assert.deepEqual(sides[side], { left: before.sides[side].left - 4 * MINUTE + 10 * SECOND, running: false });
  assert.equal(sides[enemyOf(side)].running, true);
});

test('T54: when three minutes for the turn run out, movement ends; the next turn has three more', async (t) => {
  const { time, match } = await timedMatch(t, { clock: '3m/turn' });
  const side = await match.toMovement();
  const { turn } = match.view(side);
  time.advance(3 * MINUTE - 1);
  await match.order(side, (await match.quietMove(side)).order);
  time.advance(1);
  await match[side].until(() => match.view(side).waiting[enemyOf(side)]?.kind === 'movement');
  await match[enemyOf(side)].sync();
  assert.ok(lapsesIn(await historyOf(match[enemyOf(side)], match.id)).length > 0);
  await match.autoUntil(() => match.view(side).turn > turn);
  assert.equal(await leftOf(match, side), 3 * MINUTE);
});

test('a deadline fires with nobody connected and the match not in memory, and downtime is free', async (t) => {
  const { time, server, match } = await timedMatch(t, { clock: '2d', expiry: 'forfeit' });
  const side = await match.toMovement();
  time.advance(DAY);
  await server.stop();
  time.advance(30 * DAY);
  await server.start();
  const outsider = await server.connect();
  const listed = async () => (await outsider.call('matches')).matches[0]; // which loads no match
  assert.deepEqual((await listed()).clock.sides[side], { left: DAY, running: true });

  time.advance(DAY);
  const { result, clock } = await until(async () => (await listed()).result && listed(), 'the forfeit');
  assert.equal(result.winner, enemyOf(side));
  assert.match(result.why, /time/);
  assert.deepEqual([clock.sides.red.running, clock.sides.blue.running], [false, false]);
});

test('the time that was used before a crash stays used', async (t) => {
  const { time, server, match } = await timedMatch(t, { clock: '2d' });
  const side = await match.toMovement();
  time.advance(5 * HOUR);
  const stored = () => Number(execFileSync('sqlite3', [server.database, 'SELECT * FROM running_time']));
  await until(() => stored() >= 5 * HOUR, 'the time to be stored');
  await server.kill();
  time.advance(9 * DAY);
  await server.start();
  await match.reconnect(server);
  assert.equal(await leftOf(match, side), 2 * DAY - 5 * HOUR);
});

test('an order that races the deadline is carried out or defaulted, never both', async (t) => {
  const { time, match } = await timedMatch(t, { clock: '1h' });
  for (const deadlineFirst of [true, false, true, false]) {
    const side = await match.toMovement();
    const { order, piece, from, to } = await match.quietMove(side);
    const { decision } = match.view(side).waiting[side];
    if (deadlineFirst) time.advance(HOUR);
    const sent = match.call(side, 'order', { order, decision }).catch((error) => error);
    if (!deadlineFirst) time.advance(HOUR);
    const { reason } = await sent;
    await match[side].until(() => !match.view(side).waiting[side]);
    assert.ok(reason === 'stale' || (!reason && !deadlineFirst), `the order was ${reason ?? 'accepted'}`);
    assert.equal(match.view(side).pieces[piece].at, reason ? from : to);
    await match[enemyOf(side)].sync();
  }
});

test('a pause needs both commanders, and charges nobody until either ends it', async (t) => {
  const { time, server, match } = await timedMatch(t, { clock: '1h', expiry: 'forfeit' });
  const side = await match.toMovement();
  await match.order(side, 'pause');
  time.advance(10 * MINUTE);
  await match.order(enemyOf(side), 'pause accept');
  time.advance(DAY);
  await server.killAndRestart();
  await match.reconnect(server);
  time.advance(DAY);
  const { paused, sides } = await clockOf(match);
  assert.deepEqual([paused, sides[side]], [true, { left: 50 * MINUTE, running: false }]);
  await match.order(enemyOf(side), 'pause end');
  time.advance(MINUTE);
  assert.equal(await leftOf(match, side), 49 * MINUTE);
});

test('a secret order tells the enemy nothing through the clock', async (t) => {
  const { time, match } = await timedMatch(t, { clock: '20m+10s' });
  const side = await match.toMovement();
  const [piece] = await match.words(side, 'hide');
  await match.order(side, `hide ${piece}`);
  const { order } = await match.quietMove(side);
  const heard = match[enemyOf(side)].notices('clock').length;
  time.advance(MINUTE);
  await match.order(side, 'standing all auto');
  await match.order(side, order);
  assert.equal(match[enemyOf(side)].notices('clock').length, heard);
});

test('the computer is not timed, and terms that cannot be read are refused by name', async (t) => {
  const time = new TestClock(t);
  const ann = await (await startServer(t, { args: time.args })).register('ann');
  const create = (params) => ann.call('create', { ...SKIRMISH, ...params });
  assert.match((await fails('invalid', create({ clock: 'soon' }))).text, /'clock' cannot be 'soon'.*20m\+10s/);
  assert.match((await fails('invalid', create({ clock: '1d', expiry: 'later' }))).text, /defaults or forfeit/);
  await fails('invalid', create({ expiry: 'forfeit' }));

  const { match } = await create({ clock: '5m', opponent: 'staff' });
  await ann.call('watch', { match });
  for (let answers = 0; answers < 3; answers++) {
    await ann.until(() => ann.view(match).waiting.red);
    await ann.call('order', { match, order: 'auto' });
  }
  assert.ok(ann.notices('clock').length > 0);
  assert.ok(ann.notices('clock').every(({ clock }) => !clock.sides.blue.running));
});
