// Players who are away: the host's notifier, the list of what waits, and catching up.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from './support/cleanup.js';
import { DAY, HOUR, MINUTE, timedMatch } from './support/clock.js';
import { fails } from './support/connection.js';
import { enemyOf, historyOf, serverWithMatch } from './support/matches.js';
import { until } from './support/waiting.js';

function script(folder, name, body) {
  writeFileSync(join(folder, name), `#!/bin/sh\ncd "$(dirname "$0")"\n${body}\n`, { mode: 0o755 });
  return join(folder, name);
}

/** A match at the first movement phase, whose notifier writes down what it is given. */
async function notifiedMatch(t, params) {
  const folder = scratchFolder(t);
  const program = script(folder, 'notifier', '[ -e broken ] && exit 3\ncat >> heard');
  const scene = await timedMatch(t, params, ['--notifier', program]);
  const mover = await scene.match.toMovement();
  const file = join(folder, 'heard');
  const heard = () => (existsSync(file) ? readFileSync(file, 'utf8') : '').split('\n').slice(0, -1).map(JSON.parse);
  const queued = () => Number(execFileSync('sqlite3', [scene.server.database, 'SELECT count(*) FROM notices']));
  return { ...scene, folder, mover, other: enemyOf(mover), heard, queued };
}

async function handOver(match, side) {
  while (match.view(side).waiting[side]) await match.call(side, 'order', { order: 'auto' });
}

test('an absent player who opted in is told that he is waited for, and when time is short', async (t) => {
  const { time, server, match, mover, other, heard } = await notifiedMatch(t, { clock: '2d' });
  assert.deepEqual(await match[other].call('notices'), { on: false, available: true });
  assert.deepEqual(await match[other].call('notices', { on: true }), { on: true, available: true });
  await match[other].close();
  await handOver(match, mover);
  time.advance(MINUTE);
  await until(() => heard().length === 1, 'the first notice');
  const common = {
    player: match[other].name,
    match: match.id,
    game: 'tactics-ii',
    scenario: 'skirmish',
    side: other,
    url: `http://127.0.0.1:${server.port}/m/${match.id}`,
  };
  const text = `Tactics II, match ${match.id}: it is waiting for you.`;
  const { seconds_left: left, ...first } = heard()[0];
  assert.deepEqual(first, { kind: 'turn', text, ...common });
  assert.equal(left, (2 * DAY - MINUTE) / 1000);

  time.advance(36 * HOUR - MINUTE);
  await until(() => heard().length === 2, 'the warning');
  assert.deepEqual([heard()[1].kind, heard()[1].seconds_left], ['time', (12 * HOUR) / 1000]);
});

test('a notice that fails is kept through a crash and tried again', async (t) => {
  const { time, server, match, folder, mover, other, heard, queued } = await notifiedMatch(t);
  writeFileSync(join(folder, 'broken'), '');
  await match[other].call('notices', { on: true });
  await match[other].close();
  await handOver(match, mover);
  time.advance(MINUTE);
  await until(() => /notifier_failed .* retry=yes why="it exited with 3/.test(server.log), 'the failure');
  await server.killAndRestart();
  rmSync(join(folder, 'broken'));
  time.advance(HOUR);
  await until(() => queued() === 0, 'the queue to empty');
  assert.deepEqual(heard().map(({ player }) => player), [match[other].name]);
});

test('nobody is told who did not opt in, is watching, or has answered meanwhile', async (t) => {
  const { time, match, mover, other, heard, queued } = await notifiedMatch(t);
  const settle = async () => {
    time.advance(MINUTE);
    await until(() => queued() === 0, 'the queue to empty');
  };
  await match[other].call('notices', { on: true });
  await handOver(match, mover);
  assert.equal(queued(), 1);
  await settle();

  await match.call(mover, 'unwatch');
  await match[other].sync();
  await handOver(match, other);
  assert.equal(queued(), 0);

  await match.call(mover, 'watch');
  await handOver(match, mover);
  await match[other].sync();
  await handOver(match, other);
  await match.call(other, 'unwatch');
  await settle();
  assert.deepEqual(heard(), []);
});

test("the example notifiers send only to the host's list", (t) => {
  const folder = scratchFolder(t);
  for (const name of ['sendmail', 'curl']) script(folder, name, `{ printf '[%s]' "$@"; cat; } > sent`);
  writeFileSync(join(folder, 'list'), '\ufeffAnn first\r\n\r\nbob second\r\n');
  const list = join(folder, 'list');
  const env = { PATH: `${folder}:${process.env.PATH}`, SANDTABLE_ADDRESSES: list, SANDTABLE_TOPICS: list };
  const send = (notifier, player) => {
    writeFileSync(join(folder, 'sent'), '');
    const input = JSON.stringify({ kind: 'turn', player, text: 'It waits.', url: 'http://host/m/1' });
    execFileSync(new URL(`../../deploy/notify-${notifier}.sh`, import.meta.url).pathname, { env, input });
    return readFileSync(join(folder, 'sent'), 'utf8');
  };
  assert.match(send('mail', 'ann'), /^\[-i\]\[--\]\[first\]To: first\nSubject: It waits\.\n[^]*http:\/\/host\/m\/1\n$/);
  assert.match(send('ntfy', 'bob'), /\[Click: http:\/\/host\/m\/1\]\[--data-raw\]\[It waits\.\]\[--url\]\[second\]$/);
  assert.deepEqual([send('mail', 'cy'), send('ntfy', 'cy')], ['', '']);
});

test('a list marks the matches that wait for you, and for nobody else', async (t) => {
  const { server, match } = await serverWithMatch(t);
  const side = await match.toMovement();
  const turnOf = async (connection) => (await connection.call('matches')).matches[0].your_turn;
  const callers = [match[side], match[enemyOf(side)], await server.connect()];
  assert.deepEqual(await Promise.all(callers.map(turnOf)), [true, undefined, undefined]);
  assert.deepEqual(await match[side].call('notices'), { on: false, available: false });
});

test('a proposal is a turn for the commander who must answer it, until it is answered or withdrawn', async (t) => {
  const { match } = await timedMatch(t, { clock: '2d' });
  const mover = await match.toMovement();
  const other = match[enemyOf(mover)];
  const isHisTurn = async () => (await other.call('matches')).matches[0].your_turn ?? false;
  for (const [side, ending] of [[mover, 'withdraw'], [enemyOf(mover), 'decline']]) {
    const before = other.notices('turn').length;
    await match.call(mover, 'order', { order: 'pause' });
    assert.equal(await isHisTurn(), true);
    assert.equal(other.notices('turn').length, before + 1);
    await match.call(side, 'order', { order: `pause ${ending}` });
    assert.equal(await isHisTurn(), false);
  }
});

test('a player who returns gets what he has not read, as his side saw it, until he has read it', async (t) => {
  const { server, match } = await serverWithMatch(t);
  const mover = await match.toMovement();
  const away = enemyOf(mover);
  await match.call(mover, 'say', { to: 'all', text: 'before' });
  const { seq: since } = await match.call(away, 'watch');
  await match.call(away, 'read', { seq: since, all: 1 });
  assert.deepEqual(await match.call(away, 'catchup'), { since, seq: since, events: [], omitted: 0, messages: [] });

  for (let moves = 0; moves < 2; moves++) await match.order(mover, (await match.quietMove(mover)).order);
  await match.call(mover, 'say', { to: 'all', text: 'your go' });
  await match.call(mover, 'say', { to: 'team', text: 'ours alone' });
  await match.call(away, 'say', { to: 'all', text: 'my own' });
  await server.killAndRestart();
  await match.reconnect(server);
  const account = await match.call(away, 'catchup');
  const missed = await historyOf(match[away], match.id, { after: since });
  assert.equal(account.summary, 'Since you last looked: 2 moves.');
  assert.deepEqual(account.events, missed.flatMap(({ events }) => events));
  assert.deepEqual(account.messages, [{ number: 2, from: match[mover].name, to: 'all', text: 'your go' }]);

  await match.call(away, 'read', { seq: 1e9, all: 1e9 });
  await match.call(away, 'read', { seq: 1 });
  assert.equal((await match.call(away, 'catchup')).since, account.seq);
  await match.autoUntil(() => match.view(away).status === 'over');
  const long = await match.call(away, 'catchup');
  assert.ok(long.events.length === 12 && long.omitted > 0);
  await fails('forbidden', (await server.register('cat')).call('catchup', { match: match.id }));
});
