// Exported records: what they hold, and that both programs' `verify` pass a true one and no other.
import assert from 'node:assert/strict';
import { createHash, createHmac } from 'node:crypto';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from './support/cleanup.js';
import { DAY, TestClock } from './support/clock.js';
import { fails } from './support/connection.js';
import { enemyOf, historyOf, SKIRMISH } from './support/matches.js';
import { run, SERVER } from './support/programs.js';
import * as records from './support/records.js';
import { startServer } from './support/server.js';
import { TeamMatch } from './support/teams.js';
import { annAgainstBob, User } from './support/user.js';

const { checkDice, eventsOf, openMatch, reReferee, saved, SCENARIOS, throwsSeen } = records;

const anotherFace = (die) => (die % 6) + 1;

/** By the formula in docs/protocol.md, leaving aside the one hash in a billion that is tried again. */
function dieFor({ seed, salts, board }, number, faces = 6) {
  const key = createHmac('sha256', Buffer.from(seed, 'hex'))
    .update(board.sides.map(({ id }) => salts[id]).join('\n'))
    .digest();
  return (createHmac('sha256', key).update(`${number}:0`).digest().readUInt32BE() % faces) + 1;
}

/** A copy of the record, changed at its last step with dice. `throwIn` gives an audience's event of it. */
function forge(record, change) {
  const copy = structuredClone(record);
  const step = copy.steps.findLast(({ dice }) => dice);
  const eventsIn = (audience) => copy.histories[audience][step.sent[audience] - 1].events;
  const throwIn = (audience) => eventsIn(audience).findLast(({ dice }) => dice);
  change({ copy, step, eventsIn, throwIn, everyThrow: Object.keys(step.sent).map(throwIn) });
  return copy;
}

function changeRoll({ step, everyThrow }) {
  for (const { dice } of [step, ...everyThrow]) dice.push(anotherFace(dice.pop()));
}

async function assertCaught(t, checks, record, change, message) {
  const { number } = record.steps.findLast(({ dice }) => dice);
  for (const check of checks) {
    const report = await check(t, forge(record, change));
    assert.deepEqual([report.code, report.ok, report.step], [1, false, number], `${change}\n${report.message}`);
    assert.match(report.message, new RegExp(`^step ${number}\\b.*${message}`));
  }
}

async function assertWhollyRefereed(t, record) {
  const report = await reReferee(t, record);
  assert.equal(report.code, 0, report.message);
  assert.deepEqual([report.refereed, report.not_refereed], [record.steps.length, []]);
  return report;
}

/** Gives the referee the last order that had dice, in the true position. */
async function replayLastThrow(t, match, record) {
  const step = record.steps.findLast(({ dice, order }) => dice && order);
  const { position, reproduces } = await match.call('ann', 'position', { step: step.sent.all, as: 'all' });
  assert.deepEqual([position.order, position.dice], [`${step.side}: ${step.order}`, step.dice]);
  const args = ['referee', record.game, record.scenario, '--position', saved(t, position)];
  const { diffs } = JSON.parse((await run(t, SERVER, args, { input: position.order })).stdout);
  const told = (events) => events.map(({ text, dice }) => [text, dice]);
  return { reproduces, made: told(diffs.public.events), seen: told(record.histories.public[step.sent.public - 1].events) };
}

/** The computer plays against one who gives only defaults, until he has seen a few throws or a turn pass. */
async function sufferAttack(server, players, { game, scenario, sides }) {
  const side = game === 'red-poppies' ? sides[0] : sides[1];
  const match = Object.assign(new TeamMatch(server), { players });
  await match.create('ann', { game, scenario, side, opponent: 'staff', salt: 'grain of ü' });
  for (;;) {
    await players.ann.until(() => match.view('ann').waiting[side]);
    const throws = throwsSeen(match, 'ann');
    if (throws >= 3 || (throws && match.view('ann').turn > 1)) break;
    await match.order('ann', 'auto');
  }
  return { match, side, enemy: sides.find((each) => each !== side) };
}

const finished = {};

test('a record of each game', async (suite) => {
  const server = await startServer(suite);
  const players = {};
  const stranger = await server.connect();
  for (const terms of SCENARIOS) {
    await suite.test(`${terms.game}: it keeps secrets in play; at the end it verifies, and a step replays`, async (t) => {
      const { match, side, enemy } = await sufferAttack(server, players, terms);
      const during = await match.call('ann', 'export');
      assert.deepEqual(during.histories, {
        [side]: await historyOf(players.ann, match.id),
        public: await historyOf(stranger, match.id),
      });
      const { histories, ...heading } = await stranger.call('export', { match: match.id });
      assert.deepEqual(Object.keys(histories), ['public']);
      assert.deepEqual({ ...heading, histories: during.histories }, during);

      await match.order('ann', 'resign');
      const record = (finished[terms.game] = await stranger.call('export', { match: match.id }));
      assert.deepEqual(record.salts, { [side]: 'grain of ü', [enemy]: '' });
      assert.equal(createHash('sha256').update(Buffer.from(record.seed, 'hex')).digest('hex'), during.commitment);
      const dice = record.steps.flatMap((step) => step.dice ?? []);
      assert.deepEqual(
        dice,
        dice.map((_, index) => dieFor(record, index + 1)),
      );

      const { code, rolls, luck, seen_at_start } = await checkDice(t, record);
      assert.deepEqual([code, rolls, seen_at_start], [0, dice.length, false]);
      assert.ok(luck[enemy].dice > 0 && luck[side].dice + luck[enemy].dice <= rolls);
      assert.deepEqual((await assertWhollyRefereed(t, record)).custom_data, []);
      await assertCaught(t, [checkDice, reReferee], record, changeRoll, 'but the seed gives');
      const { reproduces, made, seen } = await replayLastThrow(t, match, record);
      assert.deepEqual([reproduces, made], [true, seen]);
    });
  }
});

test('a roll that is changed, dropped or added anywhere is caught, with its step', async (t) => {
  const record = finished['tactics-ii'];
  const addRoll = ({ step, everyThrow }) => {
    for (const { dice } of [step, ...everyThrow]) dice.push(dieFor(record, step.counters.rolls + 1));
  };
  const forgeries = [
    [({ step }) => (step.dice[0] = anotherFace(step.dice[0])), "in the step's dice, but the seed gives"],
    [({ step }) => step.dice.pop(), "missing from the step's dice"],
    [({ step }) => step.dice.push(6), 'the step lists'],
    [({ throwIn }) => (throwIn('blue').text = 'No effect.'), 'differs between the histories of blue and all'],
    [({ eventsIn }) => eventsIn('public').splice(0), 'missing from the history of public'],
    [({ eventsIn, throwIn }) => eventsIn('red').push(throwIn('red')), 'red has a roll that was never made'],
    [addRoll, 'the step counts'],
    [({ copy, step }) => copy.steps.splice(step.number - 1, 1), 'missing or out of place'],
  ];
  for (const [change, message] of forgeries) await assertCaught(t, [checkDice], record, change, message);
});

test('a result or an order that the rules do not give is caught by the server, with its step', async (t) => {
  const record = finished['tactics-ii'];
  const forgeries = [
    [({ everyThrow }) => everyThrow.forEach((event) => (event.text = 'No effect.')), '"No effect." at events'],
    [({ step }) => (step.delta.turn = [1, 9]), 'at delta.turn'],
    [({ step }) => (step.side = enemyOf(step.side)), 'the referee refuses it'],
    [({ copy, step }) => (copy.histories.blue[step.sent.blue - 1].patch.turn = 9), 'history of blue has 9'],
  ];
  for (const [change, message] of forgeries) await assertCaught(t, [reReferee], record, change, message);

  const [[digest, text]] = Object.entries(record.data);
  const doctored = await reReferee(t, { ...record, data: { [digest]: text.replace('"AE"', '"DE"') } });
  assert.deepEqual([doctored.code, doctored.step], [1, 1]);
  assert.match(doctored.message, /game data .* has been changed/);
});

test('another seed, salt or winner is caught, and so is what is no record', async (t) => {
  const record = finished['tactics-ii'];
  for (const [changed, message] of [
    [{ ...record, seed: '00'.repeat(32) }, /seed is not the one that the commitment promised/],
    [{ ...record, salts: { ...record.salts, blue: '' } }, /another value of 'salts'/],
    [{ ...record, result: { ...record.result, winner: 'draw' } }, /another result/],
    [{ ...record, steps: [null, 7] }, /^step 1: it is missing/],
    [[], /not the record of a match/],
  ]) {
    const { code, message: said } = await checkDice(t, changed);
    assert.equal(code, 1);
    assert.match(said, message);
  }
});

test('steps of another revision are not re-refereed, and not called forged; their dice are checked', async (t) => {
  const { number, revision } = finished['tactics-ii'].steps.findLast(({ dice }) => dice);
  const older = forge(finished['tactics-ii'], ({ copy, everyThrow }) => {
    for (const step of copy.steps.slice(0, number)) step.revision = revision - 1;
    for (const event of everyThrow) event.text = 'As it was ruled then.';
  });
  const { code, stdout } = await run(t, SERVER, ['verify', saved(t, older)]);
  assert.equal(code, 0);
  assert.ok(stdout.includes(`${older.steps.length - number} of ${older.steps.length} steps were re-refereed`), stdout);
  assert.ok(stdout.includes(`Steps 1 to ${number} were not re-refereed: made under revision ${revision - 1}`), stdout);
  await assertCaught(t, [reReferee], older, changeRoll, 'but the seed gives');
});

test('what is taken on trust is never played on from, unless play could have left it', async (t) => {
  const pieces = Object.keys(finished['tactics-ii'].histories.all[0].patch.pieces);
  const heaped = Object.fromEntries(pieces.map((piece) => [piece, { at: [null, '20-20'] }]));
  for (const [spoil, reason] of [
    [(step) => (step.papers = { red: { under: { commander: 'commander' } } }), /chain of command/],
    [(step) => (step.accord = { proposal: { kind: 'pause' } }), /cannot be read/],
    [(step) => (step.delta.pieces = heaped), /share a square/],
  ]) {
    const spoiled = forge(finished['tactics-ii'], ({ copy, step }) => {
      for (const earlier of copy.steps.slice(0, step.number)) earlier.revision = 0;
      spoil(step);
    });
    const { code, refereed, not_refereed } = await reReferee(t, spoiled);
    assert.deepEqual([code, refereed, not_refereed.at(-1).to], [0, 0, spoiled.steps.length]);
    assert.match(not_refereed.at(-1).why, reason);
  }
});

test('luck weighs each die by what it was worth to its roller', async (t) => {
  const record = structuredClone(finished['royal-tank-corps']);
  const throws = (audience) => eventsOf(record.histories[audience]).filter(({ dice }) => dice);
  // One die of each side's counts: the British fell on the only good face, the German on the only bad one.
  const rollerOf = (side, die, value) => ({ side, worth: [1, 2, 3, 4, 5, 6].map((face) => (face === die ? value : 0)) });
  for (const audience of Object.keys(record.histories)) {
    for (const event of throws(audience)) delete event.rollers;
    const [first, second] = throws(audience);
    first.rollers = [rollerOf('british', first.dice[0], 1)];
    second.rollers = [rollerOf('german', second.dice[0], -3)];
  }
  const { luck } = await checkDice(t, record);
  const [die] = throws('all')[0].dice;
  const faces = [1, 2, 3, 4, 5, 6].map((face) => Number(face === die));
  assert.deepEqual(luck.british, { dice: 1, faces, average: die, expected: 3.5, sigmas: 2.24 }); // the root of 5
  assert.equal(luck.german.sigmas, -2.24);
});

test("a die on Tactics II's table is worth what its row gives the attacker", async (t) => {
  const position = saved(t, {
    phase: 'movement',
    only: true,
    pieces: { r1inf: '10-10', b1inf: '10-11' },
    map: { fill: 'clear', roads: [], rivers: [] },
  });
  const args = ['referee', 'tactics-ii', 'standard', '--position', position];
  const { stdout } = await run(t, SERVER, args, { input: 'red: end\nred: auto\nred: auto' });
  const events = stdout.match(/.+/g).flatMap((line) => JSON.parse(line).diffs?.public?.events ?? []);
  const { text, rollers } = events.find(({ kind }) => kind === 'combat');
  assert.match(text, /^1-1/);
  // That column reads DE, EX, DB2, AB2, AE, AE.
  assert.deepEqual(rollers, [{ side: 'red', worth: [4, 2, 3, 1, 0, 0] }]);
});

test('teams, computers, standing orders, expiry, agreements, cards and new data are all re-refereed', async (t) => {
  const [time, data] = [new TestClock(t), scratchFolder(t)];
  const server = await startServer(t, { args: [...time.args, '--data', data] });
  const terms = { scenario: 'standard', clock: '2d', options: { weather: 'on' } };
  const match = await TeamMatch.open(t, ['red-ic'], terms, server);
  await match.call('blue', 'computer', { role: 'ic' });
  await match.call('red', 'direct', { formation: 'ic', text: 'Hold the river.' });
  await match.call('red-ic', 'mark', { place: '11-23', text: 'Here.' });
  await match.order('blue', 'standing set-up auto');
  await match.toMovement('red');
  await match.order('red-ic', 'move r1inf 11-23; undo; move r1inf 11-23');
  for (const proposal of ['takeback', 'adjust remove r2inf', 'pause']) {
    await match.order('red', proposal);
    await match.order('blue', `${proposal.split(' ')[0]} accept`);
  }
  await match.order('blue', 'pause end');

  const charts = JSON.parse(readFileSync(new URL('../../server/games/tactics-ii/data/charts.json', import.meta.url)));
  charts.combat.results[0][0] = 'AB2';
  mkdirSync(join(data, 'tactics-ii'));
  writeFileSync(join(data, 'tactics-ii', 'charts.json'), JSON.stringify(charts));
  await match.killAndResume();
  await match.order('red', 'adjust data');
  await match.order('blue', 'adjust accept');
  time.advance(2 * DAY);
  await match.players.red.until(() => eventsOf(match.players.red.notices('diff')).some(({ kind }) => kind === 'clock'));
  await match.order('red', 'resign');

  const record = await match.call('red', 'export');
  const kinds = new Set(record.steps.flatMap(({ kind, agreed, by }) => [kind, agreed, by?.split('-')[0]]));
  for (const kind of ['seating', 'paper', 'takeback', 'adjust', 'pause', 'adoption', 'expiry', 'standing', 'computer'])
    assert.ok(kinds.has(kind), kind);
  assert.ok(eventsOf(record.histories.all).some(({ faces }) => faces));
  assert.equal(Object.keys(record.data).length, 2);
  assert.deepEqual((await assertWhollyRefereed(t, record)).custom_data, ['charts.json']);

  const { position, reproduces } = await match.call('red', 'position', { step: record.histories.red.length });
  assert.deepEqual([position.charts, reproduces], [{ combat: { results: charts.combat.results } }, true]);
});

test('the client exports, replays and verifies, and holds the server to the commitment that it saw', async (t) => {
  const { ann, bob, match } = await annAgainstBob(t);
  const file = join(scratchFolder(t), "ann's match.json");
  assert.match(await ann.does(['export', match, file]), /not over/);
  assert.match(await ann.failsTo(['verify', file]), /seed of its dice is still secret/);
  assert.match(await ann.failsTo(['export', match, join(file, 'below')]), /Cannot write .*Not a directory/);

  await bob.call('order', { match, order: 'resign' });
  await ann.does(['export', match, file]);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  const record = JSON.parse(readFileSync(file, 'utf8'));
  assert.deepEqual(record, await bob.call('export', { match }));
  const offline = new User(t, null, { XDG_CONFIG_HOME: ann.env.XDG_CONFIG_HOME });
  assert.match(await offline.does(['verify', file]), /this client saw at the start, and your salt was mixed in/);
  const replayed = await offline.does(['replay', file, '--json']);
  assert.equal(replayed.trimEnd().split('\n').length, record.histories.all.length);

  const { message } = JSON.parse(
    (await offline.run(['verify', '--json', saved(t, { ...finished['tactics-ii'], match })])).stdout,
  );
  assert.match(message, new RegExp(`not the one that this client saw at the start, which was ${record.commitment}`));
});

test("a position is the same whatever the enemy's secrets are, and holds none of his orders", async (t) => {
  const server = await startServer(t);
  const players = {};
  const answers = [];
  for (const hasSecret of [false, true]) {
    const match = await openMatch(server, SCENARIOS[0], {}, players);
    const moveInSetUp = async (side) => {
      const firstWord = async (prefix) => (await match.call(side, 'options', { prefix })).words[0].word;
      const piece = await firstWord('move');
      return match.order(side, `move ${piece} ${await firstWord(`move ${piece}`)}`);
    };
    if (hasSecret) await moveInSetUp('blue');
    await match.order('blue', 'end');
    const { seq } = await moveInSetUp('red');
    const [his, hers] = [
      await match.call('red', 'position', { step: seq - 1 }),
      await match.call('red', 'position', { step: seq }),
    ];
    assert.deepEqual([his.position.order, his.reproduces, hers.reproduces], [undefined, false, true]);
    answers.push(JSON.stringify([his, hers]).replaceAll(match.id, ''));
    await fails('forbidden', match.call('red', 'position', { step: 1, as: 'blue' }));
    await fails('not-found', match.call('red', 'position', { step: seq + 1 }));
  }
  assert.equal(answers[0], answers[1]);
});

test('export --position prints a command that replays the step', async (t) => {
  const { ann, bob, match } = await annAgainstBob(t);
  await bob.call('order', { match, order: 'end' });
  await ann.does(['order', match, 'end']);
  const file = join(scratchFolder(t), "it's wrong.json");
  const said = await ann.does(['export', match, file, '--position', '4']);
  assert.match(said, /This replays the step:/);
  const env = { ...ann.env, PATH: `${dirname(SERVER)}:${ann.env.PATH}` };
  const { stdout } = await run(t, 'sh', ['-c', said.trimEnd().split('\n').at(-1)], { env });
  assert.deepEqual(JSON.parse(stdout).diffs.public.events, (await historyOf(bob, match, { as: 'public' }))[3].events);
  assert.match(await ann.failsTo(['export', match, '--position', 'last'], '', 2), /number of a step/);
});

test('a record gets through though it is larger than the output that may wait unread', async (t) => {
  const { server, ann, bob, match } = await annAgainstBob(t);
  const { limits } = await bob.call('hello');
  await bob.call('unwatch', { match });
  const [{ id: formation }] = (await bob.call('board', { match })).formations.filter((f) => f.side === 'blue' && f.under);
  const directives = Array.from({ length: 500 }, (_, i) => String(i).padEnd(limits.directive_bytes, '"'));
  await Promise.all(directives.map((text) => bob.call('direct', { match, formation, text })));
  await bob.call('order', { match, order: 'resign' });
  const file = join(scratchFolder(t), 'long.json');
  await ann.does(['export', match, file]);
  assert.ok(statSync(file).size > limits.unread_bytes, `${statSync(file).size} bytes`);
  assert.doesNotMatch(server.log, /dropping/);
});

test('exports are rationed, and a private match has none for a stranger', async (t) => {
  const server = await startServer(t, { rateLimits: true });
  const ann = await server.register('ann');
  const { match } = await ann.call('create', { ...SKIRMISH, private: true });
  await fails('not-found', (await server.connect()).call('export', { match }));
  const { limits } = await ann.call('hello');
  // With no id there is no reply to send, but the cost is the same.
  const unanswered = JSON.stringify({ jsonrpc: '2.0', method: 'export', params: { match } });
  for (let sent = 0; sent < 2 * limits.exports_per_minute; sent++) ann.socket.send(unanswered);
  await ann.until(() => ann.received.some(({ error }) => /too many exports/.test(error?.message)));
});
