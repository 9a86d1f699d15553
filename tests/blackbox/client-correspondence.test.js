// The terminal client for a player who comes and goes: the list, waiting, and catching up.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from './support/cleanup.js';
import { HOUR, TestClock } from './support/clock.js';
import { run, SERVER } from './support/programs.js';
import { Relay } from './support/relay.js';
import { startServer } from './support/server.js';
import { Terminal } from './support/terminal.js';
import { annAgainstBob, NEW_SKIRMISH, User } from './support/user.js';
import { until } from './support/waiting.js';

const NEW_NIMY = ['new', 'red-poppies', 'nimy'];

/** Nimy, in which `bob` (allied, an outside connection) sets up first, and `ann` uses the client. */
async function bobToSetUp(t, route = (server) => server) {
  const server = await startServer(t);
  const way = await route(server);
  const ann = new User(t, way);
  const { match, invite } = await ann.json([...NEW_NIMY, '--side', 'central', '--clock', '2d', '--name', 'ann']);
  const bob = await server.register('bob');
  await bob.call('join', { invite });
  return { server, way, ann, bob, match };
}

/** Starts `wait` through a relay, and returns once the server has told it that nothing waits. */
async function startWaiting(user, relay, args) {
  const waiting = user.start(['wait', ...args]);
  let listed = false;
  relay.onAnswer = (message) => ((listed ||= Boolean(message.result?.matches)), message);
  await until(() => listed, 'the list to be read');
  return waiting;
}

test('the list has first what waits for you, the least time first, and counts watchers', async (t) => {
  const time = new TestClock(t);
  const server = await startServer(t, { args: time.args });
  const [ann, bob] = [new User(t, server), await server.register('bob')];
  const start = async (...flags) => {
    const { match, invite } = await ann.json([...NEW_NIMY, ...flags, '--name', 'ann']);
    await bob.call('join', { invite });
    return match;
  };
  const [urgent, later, untimed] = [await start('--clock', '12h'), await start('--clock', '3d'), await start()];
  const bobs = await start('--clock', '2d', '--side', 'central');
  const { match: open } = await ann.json(NEW_NIMY);
  await (await server.connect()).call('watch', { match: later });
  time.advance(2 * HOUR);

  const rows = (await ann.does(['list'])).trimEnd().split('\n');
  assert.deepEqual(rows.map((row) => row.split(' ')[0]), ['Match', urgent, later, untimed, open, bobs]);
  assert.match(rows[1], /your move +10h 00m left/);
  assert.match(rows[2], /your move +2d 22h left/);
  assert.match(rows[5], /turn 1 +allied 1d 22h/);

  const live = await new User(t, server).does(['list', '--live']);
  assert.match(live, new RegExp(`Watching[^]*^${later} .* 1 +ann .*\n${urgent} .* 0 +ann `, 'm'));
  assert.doesNotMatch(live, new RegExp(open));
});

test('wait outlasts a restart, leaves the player absent, and hands a command only data', async (t) => {
  const { server, way, ann, bob, match } = await bobToSetUp(t, (to) => Relay.to(t, to));
  const [heard, planted] = ['heard', 'planted'].map((name) => join(ann.env.HOME, name));
  const command = 'printf "%s\\n" "$SANDTABLE_MATCH" "$SANDTABLE_SIDE" "$SANDTABLE_SCENARIO" >"$HOME/heard"; cat >>"$HOME/heard"';
  const waiting = await startWaiting(ann, way, ['--exec', command]);
  assert.deepEqual((await bob.call('watch', { match })).presence.connected, ['bob']);

  const hostile = `$(touch ${planted})'; touch ${planted}; '`;
  way.onAnswer = (message) => (message.result?.matches?.forEach((entry) => (entry.scenario = hostile)), message);
  await server.killAndRestart();
  assert.equal(waiting.exit, null);
  await (await server.login(bob)).call('order', { match, order: 'auto' });
  const { code, stdout } = await waiting.ended();
  assert.equal(code, 0);
  assert.match(stdout, new RegExp(`^Match ${match} .* waits for you, with \\dd \\d+h left\\.\n$`));
  const lines = readFileSync(heard, 'utf8').split('\n');
  assert.deepEqual(lines.slice(0, 3), [match, 'central', hostile]);
  assert.equal(JSON.parse(lines[3]).player, 'ann');
  assert.ok(!existsSync(planted));

  assert.equal((await ann.json(['wait', match, '--exec', 'echo aside'])).match, match);
  assert.match(await ann.failsTo(['wait', '--exec', 'exit 3']), /exited with 3/);
});

test('wait --forever tells of each turn once, and ends with the match that it was given', async (t) => {
  const { way, ann, bob, match } = await bobToSetUp(t, (to) => Relay.to(t, to));
  assert.match(await ann.failsTo(['wait', 'nosuch']), /ann plays in no match 'nosuch'/);
  const waiting = await startWaiting(ann, way, [match, '--forever', '--json']);
  const bobPlays = async () => {
    while ((await bob.call('watch', { match })).view.waiting.allied) await bob.call('order', { match, order: 'auto' });
  };
  await bobPlays();
  await waiting.printed(/^.+\n$/);
  while ((await bob.call('watch', { match })).view.waiting.central) await ann.does(['order', match, 'auto']);
  await bobPlays();
  await waiting.printed(/^.+\n.+\n$/);
  await bob.call('order', { match, order: 'resign' });
  const { code, stdout, stderr } = await waiting.ended();
  assert.equal(code, 1);
  assert.match(stderr, /is over: central won/);
  assert.deepEqual(stdout.trimEnd().split('\n').map((line) => JSON.parse(line).kind), ['turn', 'turn', undefined]);
});

test('show, order and play each tell once what was missed, and a glance at the public view does not', async (t) => {
  const { ann, bob, match } = await annAgainstBob(t);
  await ann.does(['show', match]);
  let number = 0;
  for (const [args, input] of [[['show', match]], [['order', match, 'auto']], [['play', match], 'quit\n']]) {
    await bob.call('order', { match, order: 'draw' });
    await bob.call('order', { match, order: 'draw withdraw' });
    await bob.call('say', { match, to: 'all', text: `note ${++number}` });
    assert.doesNotMatch(await ann.does(['show', match, '--as', 'public']), /Since you|note/);
    const shown = await ann.does(args, input);
    assert.match(shown, new RegExp(`^Since you last looked: 2 events\\.\nBLUE offers.*\nBLUE withdraws.*\n<bob> note ${number}$`, 'm'));
    assert.equal(shown.match(/<bob>/g).length, 1);
    assert.equal((await ann.json(['show', match])).missed, undefined, `${args[0]} left something unread`);
  }

  await bob.call('say', { match, to: 'all', text: 'last' });
  await ann.failsTo(['order', match, 'nonsense', '--json']);
  assert.deepEqual((await ann.json(['order', match, 'draw'])).missed.messages.map(({ text }) => text), ['last']);
  assert.equal((await ann.json(['show', match])).missed, undefined);
});

test('clocks and a proposal stand beside the question, with how to answer', async (t) => {
  const time = new TestClock(t);
  const { ann, bob, match } = await annAgainstBob(t, { terms: ['--clock', '2d'], args: time.args });
  time.advance(5.5 * HOUR);
  await bob.call('order', { match, order: 'pause' });
  const asked = /^Clocks: RED 1d 18h \(running\), BLUE 1d 18h \(running\)\.\nBLUE asks to pause the clocks\. Answer 'pause accept' or 'pause decline'\.$/m;
  assert.match(await ann.does(['show', match]), asked);
  assert.match(await ann.does(['play', match]), asked);
  assert.match(await ann.does(['order', match, 'pause accept']), /^Clocks, paused: RED 1d 18h, BLUE 1d 18h\. 'pause end'/m);
  assert.match(await ann.does(['list']), /your move +paused/);
  assert.equal((await ann.json(['show', match])).clock.paused, true);
  await ann.does(['order', match, 'pause end']);
  assert.match(await ann.does(['order', match, 'pause']), /'pause withdraw' takes it back/);
});

test('when corrected data are adopted, a sitting takes the new board', async (t) => {
  const folder = scratchFolder(t);
  await run(t, SERVER, ['data', 'tactics-ii', folder]);
  const { server, ann, bob, match } = await annAgainstBob(t, { args: ['--data', folder] });
  const file = join(folder, 'tactics-ii/scenarios.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('A teaching game', 'A mended game'));
  await server.killAndRestart();
  await (await server.login(bob)).call('order', { match, order: 'adjust data' });
  assert.match(await ann.does(['play', match], 'adjust accept\nbriefing\n'), /^A teaching game[^]*^A mended game/m);
});

test('spectators talk among themselves, and the players read it afterwards', async (t) => {
  const { server, ann, bob, match } = await annAgainstBob(t);
  const cat = new User(t, server);
  await cat.does(['login', 'cat']);
  assert.match(await cat.does(['say', match, 'go left']), /Said to the spectators/);
  await bob.call('say', { match, to: 'all', text: 'hello' });
  await bob.call('say', { match, to: 'team', text: 'our plan' });
  assert.equal(await cat.does(['chat', match]), '<bob> hello\n<cat to the spectators> go left\n');
  assert.doesNotMatch(await ann.does(['play', match], 'chat\n'), /go left|our plan/);
  await ann.does(['say', match, '--team', 'for us']);
  assert.doesNotMatch(await ann.does(['play', match, '--as', 'public'], 'chat\n'), /for us/);
  await bob.call('order', { match, order: 'resign' });
  assert.deepEqual((await ann.json(['chat', match])).messages.map(({ text }) => text), ['hello', 'for us', 'go left']);
});

test('a rematch swaps the sides, on the server of the last match', async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [new User(t, server), new User(t)];
  const { match, invite } = await ann.json([...NEW_SKIRMISH, '--clock', '36h', '--name', 'ann']);
  await bob.does(['join', invite, '--name', 'bob']);
  assert.match(await ann.failsTo(['rematch', match]), /is not over/);
  await bob.does(['order', match, 'resign']);
  const next = await ann.json(['rematch', match]);
  assert.equal(next.side, 'blue');
  assert.match(await bob.does(['show', match]), new RegExp(`ann has asked for a rematch.* sandtable rematch ${match}`));
  assert.match(await bob.does(['rematch', match]), new RegExp(`is ${next.match}, and you play red`));
  const { view, clock } = await bob.json(['show', next.match]);
  assert.deepEqual([view.status, clock.kind], ['playing', 'correspondence']);
  await ann.does(['rematch', match]);
  for (const [player, side] of [[ann, 'blue'], [bob, 'red']]) {
    const kept = readFileSync(join(player.env.XDG_CONFIG_HOME, 'sandtable', 'commitments'), 'utf8').trimEnd().split('\n');
    assert.match(kept[0], new RegExp(`^${match} \\w{64} \\w{32}$`));
    assert.deepEqual(kept.slice(1), [`${next.match} ${view.dice.commitment} ${view.dice.salts[side]}`]);
  }
});

test('the terms can be read before joining, and are shown on joining', async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [new User(t, server), new User(t)];
  const flags = ['--private', '--clock', '36h', '--expiry', 'forfeit', '--option', 'turn-limit=6', '--name', 'ann'];
  const { match, invite } = await ann.json([...NEW_SKIRMISH, ...flags]);
  const { clock } = await ann.json(['terms', match]);
  assert.equal(clock.expiry, 'forfeit');
  const [before, on] = [await bob.does(['terms', invite]), await bob.does(['join', invite, '--name', 'bob'])];
  for (const printed of [before, on]) assert.ok(printed.includes(`Private. No hints. ${clock.text}\nOption turn-limit=6.`), printed);
  assert.match(before, /The invitation is to play blue, as commander/);
  assert.match(await bob.failsTo(['hint', match]), /hints/);
});

test('a teaching scenario gives its tips one at a time, and a cited rule is explained', async (t) => {
  const { ann, bob, match } = await annAgainstBob(t);
  const { tips } = (await bob.call('board', { match })).scenario;
  const { stdout, stderr } = await ann.run(['play', match], 'move r2arm 13-35\ndraw\ndraw withdraw\n');
  const given = stdout.match(/(?<=^Tip: ).*/gm);
  const apt = tips.filter(({ kind, side = 'red' }) => kind === bob.view(match).waiting.red.kind && side === 'red');
  assert.deepEqual(given, apt.slice(0, 3).map(({ text }) => text));

  const [, number] = stderr.match(/Refused \((.+?)\)/);
  const { rule, text } = await bob.call('rule', { game: 'tactics-ii', number });
  assert.deepEqual(await ann.json(['rule', match, number]), { rule, text });
  assert.equal(await ann.does(['rule', 'Tactics II', `[${number}]`]), `${rule}: ${text}\n`);
  assert.match(await ann.failsTo(['rule', 'chess', number]), /no game or match 'chess'. The games are: tactics-ii/);
});

test("the prompt counts down your time, and follows a computer's thought", async (t) => {
  let relay;
  const route = async (server) => (relay = await Relay.to(t, server));
  const { server, ann, match } = await annAgainstBob(t, { route, terms: ['--clock', '50m'] });
  const terminal = await Terminal.open(t, ann, ['play', match, '--plain']);
  const [first] = await terminal.shows(/red \d\d:\d\d>$/);
  await terminal.type('en');
  await terminal.shows(new RegExp(`\n(?!${first})red \\d\\d:\\d\\d> en$`));
  await terminal.type('d\n');
  await terminal.shows(/^Clocks: RED [\d:]+, BLUE [\d:]+ \(running\)[^]*waiting>$/m);

  const thinking = { jsonrpc: '2.0', method: 'thinking', params: { match, side: 'blue', percent: 40 } };
  relay.onAnswer = (message) => (message.method === 'presence' ? thinking : message);
  await (await server.connect()).call('watch', { match });
  await terminal.shows(/waiting \(BLUE is thinking: 40%\)>$/);
  await terminal.press('C-d');
  await terminal.exitsCleanly();
});

test('notices are switched on and off', async (t) => {
  const ann = new User(t, await startServer(t));
  await ann.does(['login', 'ann']);
  assert.match(await ann.does(['notices', 'ON']), /^Notices are on\.\nThis server has no notifier/);
  assert.deepEqual(await ann.json(['notices']), { on: true, available: false });
  assert.equal((await ann.json(['notices', 'off'])).on, false);
  await ann.failsTo(['notices', 'sometimes'], '', 2);
});

test('Red Poppies is played to its result by one-shot commands, one player at a time, across restarts', async (t) => {
  const time = new TestClock(t);
  const server = await startServer(t, { args: time.args });
  const players = { allied: new User(t, server), central: new User(t) };
  const { match, invite } = await players.allied.json([...NEW_NIMY, '--clock', '2d', '--hints', 'yes', '--name', 'ann']);
  await players.central.does(['join', invite, '--name', 'bob']);

  const ADVISED_ORDERS = 4; // After these the defaults will do, and cost less.
  let [orders, visits, restarts, printed] = [0, 0, 0, ''];
  for (let side = 'allied'; !/The match is over/.test(printed); side = side === 'allied' ? 'central' : 'allied') {
    const player = players[side];
    time.advance(20 * HOUR);
    if (visits++ > 0 && restarts < 4) {
      await (++restarts % 2 ? server.kill() : server.stop());
      await server.start();
    }
    assert.equal((await player.json(['wait', match])).side, side);
    do {
      const order = orders++ < ADVISED_ORDERS ? (await player.json(['hint', match])).order : 'auto';
      printed = await player.does(['order', match, order]);
    } while (!/^(Waiting for|The match is over)/m.test(printed));
  }

  assert.equal(restarts, 4);
  const { view } = await players.allied.json(['show', match]);
  assert.match(printed, new RegExp(`The match is over.*${view.result.winner === 'draw' ? 'drawn' : `${view.result.winner} wins`}`, 'i'));
  const story = await players.central.does(['replay', match]);
  assert.match(story, /^Central commands /m);
  assert.doesNotMatch(story, /time (has )?r[ua]n/i);
});
