// The disk fails at each write and sync in turn: nothing false is sent, and play resumes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { atEnd } from './support/cleanup.js';
import { HOUR, TestClock } from './support/clock.js';
import { CallError, fails } from './support/connection.js';
import { Faults, sql, SYNC, THOROUGH, WRITE } from './support/faults.js';
import { historyOf, serverWithMatch, SKIRMISH } from './support/matches.js';
import { addUp } from './support/patches.js';
import { Program, SERVER } from './support/programs.js';
import { startServer } from './support/server.js';
import { TeamMatch } from './support/teams.js';
import { until } from './support/waiting.js';

const NOTHING_CHANGED = /nothing was changed/;
const IN_DOUBT = /may yet take effect/;

const FULL_DISK = { trigger: WRITE, lasting: WRITE, error: 'ENOSPC' };
const DEAD_DISK = { trigger: SYNC, lasting: WRITE | SYNC };

/** With `kills`, the server is killed after each refusal, before it is asked to store anything else. */
const SWEEPS = {
  'a disk that fills up at each write': { fault: FULL_DISK },
  'a failure of each sync': { fault: { trigger: SYNC } },
  ...(THOROUGH && {
    'a failure of each write, and a kill': { fault: { trigger: WRITE }, kills: true },
    'a failure of each sync, and a kill': { fault: { trigger: SYNC }, kills: true },
    'a disk that dies at each write or sync': { fault: { ...DEAD_DISK, trigger: WRITE | SYNC } },
  }),
};

/** Which operation fails next. A commit has two writes for each page. */
const nextAfter = (nth, { trigger }) => nth + (THOROUGH || trigger === SYNC ? 1 : 7);

const isUnavailable = (error) => error instanceof CallError && error.reason === 'unavailable';
const unlessUnavailable = (error) => assert.ok(isUnavailable(error), error);

async function faultyServer(t, params) {
  const faults = new Faults(t);
  return { faults, ...(await serverWithMatch(t, params, { env: faults.env })) };
}

/** A team match, each stage of which is tried with the fault one operation later, until it gets through. */
class Sweep {
  refusals = 0;

  static async open(t, { fault, kills }) {
    const [faults, time] = [new Faults(t), new TestClock(t)];
    const server = await startServer(t, { env: faults.env, args: time.args });
    atEnd(t, () => faults.clear());
    return Object.assign(new Sweep(), { fault, kills, faults, time, server, match: new TeamMatch(server) });
  }

  /** A player's request. Gives its answer. */
  async request(send) {
    let answer;
    await this.#sweep(async () => (answer = await send().catch((error) => this.#checkRefusal(error))));
    return answer;
  }

  call(name, method, params) {
    return this.request(() => this.match.call(name, method, { key: `after ${this.refusals}`, ...params }));
  }

  async signUp(name) {
    this.match.players[name] = await this.request(() => this.server.register(name));
  }

  async join(name, invite) {
    await this.signUp(name);
    await this.request(() => this.match.players[name].call('join', { invite }));
    await this.watch(name);
  }

  async watch(name) {
    await until(() => this.match.call(name, 'watch').catch(unlessUnavailable), 'a watch');
  }

  /** A step that the server takes by itself, once `prompt` has been called. */
  async unbidden(prompt, fault = this.fault) {
    const { players, id } = this.match;
    await this.#sweep(async () => {
      const { seq } = players.red.watched(id);
      const hasHappened = () => players.red.watched(id).seq > seq;
      prompt();
      await until(() => this.faults.struck || hasHappened(), 'the step or the fault');
      await this.#look();
      return hasHappened();
    }, fault);
  }

  #checkRefusal(error) {
    unlessUnavailable(error);
    assert.ok(this.faults.struck, 'it was refused with no fault');
    if (!(this.fault.lasting & SYNC)) assert.match(error.text, NOTHING_CHANGED);
  }

  /** `attempt` gives whether it got through. */
  async #sweep(attempt, fault = this.fault) {
    const before = await this.#look();
    for (let nth = 1; ; nth = nextAfter(nth, fault)) {
      const heard = this.#heard();
      this.faults.arm({ ...fault, nth });
      if (await attempt()) break;
      this.refusals++;
      const whileFailing = await this.#look();
      assert.deepEqual([whileFailing, this.#heard()], [before, heard]);
      if (!this.kills) continue;
      await this.restart();
      assert.deepEqual(await this.#look(), before);
    }
    this.faults.clear();
  }

  async restart() {
    await this.server.kill();
    this.faults.clear();
    await this.server.start();
    const { players, id } = this.match;
    for (const [name, former] of Object.entries(players)) {
      players[name] = await this.server.login(former);
      if (former.watched(id)) await this.watch(name);
    }
  }

  /** The notifications that tell of something stored. */
  #heard() {
    const isNews = ({ method }) => ['diff', 'chat', 'turn', 'clock'].includes(method);
    return Object.values(this.match.players).map(({ received }) => received.filter(isNews).length);
  }

  /** All that the players can find out. Reading may wait for a write that fails, so it is repeated. */
  #look() {
    const everyone = () => Promise.all(Object.keys(this.match.players).map((name) => this.#lookAs(name)));
    return until(() => everyone().catch(unlessUnavailable), 'the match to be read');
  }

  async #lookAs(name) {
    const { players, id } = this.match;
    const { matches } = await players[name].call('matches', { mine: true });
    const listed = matches.map(({ match, status, seats, waiting }) => ({ match, status, seats, waiting }));
    if (!players[name].watched(id)) return { listed };
    const chat = await this.match.call(name, 'messages', { to: 'team', after: 0 });
    const toldOf = players[name].watched(id);
    const { seq, view } = await this.match.call(name, 'watch');
    if (seq === toldOf.seq) assert.deepEqual(view, toldOf.view);
    return { listed, chat, seq, view };
  }
}

async function playEveryKindOfWrite(t, sweep) {
  const { match, server, faults, time } = sweep;
  await sweep.signUp('red');
  const created = await sweep.request(() => match.players.red.call('create', { ...SKIRMISH, clock: '1h' }));
  match.id = created.match;
  await sweep.watch('red');
  await sweep.join('blue', created.invite);
  await sweep.call('red', 'order', { order: 'auto' });
  await match.toMovement('red');
  await sweep.call('red', 'say', { to: 'team', text: 'Stay close' });
  await sweep.join('red-iic', (await sweep.call('red', 'invite', { role: 'iic' })).invite);
  await sweep.call('red-iic', 'order', { order: 'move r6inf 23-23' });
  await sweep.call('red', 'direct', { formation: 'iic', text: 'Hold the river' });
  await sweep.call('red', 'seat', { player: 'red-iic', role: 'operations' });
  await sweep.unbidden(() => time.advance(HOUR));

  // The command leaves its task in the database, and the server tries it each second, and when it starts.
  let admin;
  const prompt = () => {
    admin ??= new Program(t, SERVER, ['admin', 'end', match.id, '--db', server.database]);
    faults.skip(1);
  };
  if (sweep.kills) prompt();
  else await sweep.unbidden(prompt, { ...sweep.fault, lasting: WRITE | SYNC });
  const { code, stderr } = await admin.ended();
  assert.equal(code, 0, stderr);
}

for (const [name, plan] of Object.entries(SWEEPS)) {
  test(`through ${name}, what is refused leaves no trace and the rest is done once`, async (t) => {
    const sweep = await Sweep.open(t, plan);
    const { match } = sweep;
    await playEveryKindOfWrite(t, sweep);
    assert.ok(sweep.refusals >= 10, `only ${sweep.refusals} faults were met`);
    t.diagnostic(`${sweep.refusals} faults`);

    const view = await match.look('red');
    assert.deepEqual(
      [view.status, view.pieces.r6inf.at, view.seats['red-iic'].role, view.team.directives.iic.text],
      ['over', '23-23', 'operations', 'Hold the river'],
    );
    await sweep.restart();
    assert.deepEqual(addUp(await historyOf(match.players.red, match.id)), view);
    assert.equal((await match.call('red', 'messages', { to: 'team', after: 0 })).messages.length, 1);
    assert.equal((await match.players.red.call('matches')).matches.length, 1);
  });
}

test('an order whose sync failed does not come back after a kill, though its pages were written', async (t) => {
  const { server, match, faults } = await faultyServer(t);
  for (const fault of [{ trigger: SYNC }, { trigger: SYNC, lasting: SYNC }]) {
    const before = await historyOf(match.red, match.id);
    faults.arm(fault);
    const { text } = await fails('unavailable', match.order('red', 'resign'));
    // What a disk that never syncs will hold after a power cut, nobody can say.
    assert.match(text, fault.lasting ? IN_DOUBT : NOTHING_CHANGED);
    await server.kill();
    faults.clear();
    await server.start();
    await match.reconnect(server);
    assert.deepEqual(await historyOf(match.red, match.id), before);
  }
});

test('if the disk dies in a sync, the refusal says that the order is in doubt, and its key settles it', async (t) => {
  const { server, match, faults } = await faultyServer(t);
  const { seq } = match.red.watched(match.id);
  const resign = () => match.order('red', 'resign', { key: 'once' });
  faults.arm(DEAD_DISK);
  for (let tries = 0; tries < 2; tries++) assert.match((await fails('unavailable', resign())).text, IN_DOUBT);
  await server.kill();
  faults.clear();
  await server.start();
  await match.reconnect(server);
  assert.deepEqual(await resign(), { seq: seq + 1 });
  assert.equal((await historyOf(match.red, match.id)).length, seq + 1);
});

test('/healthz is 503 while nothing can be stored, and recovers by itself, which ends all doubt', async (t) => {
  const { server, match, faults } = await faultyServer(t);
  const health = async () => (await fetch(`http://127.0.0.1:${server.port}/healthz`)).status;
  const before = await historyOf(match.red, match.id);
  faults.arm(DEAD_DISK);
  await fails('unavailable', match.order('red', 'resign'));
  faults.arm(FULL_DISK);
  faults.skip(2);
  await until(() => faults.struck, 'the server to try the disk again');
  assert.equal(await health(), 503);

  faults.clear();
  faults.skip(2);
  await until(async () => (await health()) === 200, 'the server to recover');
  await server.killAndRestart();
  await match.reconnect(server);
  assert.deepEqual(await historyOf(match.red, match.id), before);
  assert.deepEqual(server.log.match(/commit_failed|commits_resumed/g), ['commit_failed', 'commits_resumed']);
});

test('the computer moves once the disk is mended, though nobody asks again', async (t) => {
  const faults = new Faults(t);
  const ann = await (await startServer(t, { env: faults.env })).register('ann');
  const { match } = await ann.call('create', { ...SKIRMISH, opponent: 'random' });
  await ann.call('watch', { match });
  const myTurn = () => ann.until(() => ann.view(match).waiting.red && !ann.view(match).waiting.blue);
  while (!faults.struck) {
    await myTurn();
    faults.arm({ trigger: SYNC, nth: 2, lasting: WRITE }); // The first is that of her own order.
    await ann.call('order', { match, order: 'auto' });
    await until(() => faults.struck || !ann.view(match).waiting.blue, "the computer's order");
  }
  faults.clear();
  await myTurn();
  assert.deepEqual(addUp(await historyOf(ann, match)), ann.view(match));
});

test('a disk that dies as the server folds its log into the database at SIGTERM loses nothing', async (t) => {
  const { server, match, faults } = await faultyServer(t);
  let said = 0;
  for (let nth = 1, struck = true; struck && (THOROUGH || nth < 2); nth++) {
    await match.call('red', 'say', { to: 'all', text: `Message ${++said}` });
    const before = await historyOf(match.red, match.id);
    faults.arm({ ...DEAD_DISK, trigger: WRITE | SYNC, nth: THOROUGH ? nth : 5 });
    await server.stop();
    struck = faults.struck;
    assert.ok(struck || nth > 1, 'it stopped without writing');
    faults.clear();
    await server.start();
    await match.reconnect(server);
    assert.deepEqual(await historyOf(match.red, match.id), before);
    assert.equal(sql(server, 'SELECT count(*) FROM messages; PRAGMA integrity_check'), `${said}\nok`);
    if (THOROUGH) sql(server, 'PRAGMA wal_checkpoint(TRUNCATE)'); // Or each round would have more to fold.
  }
});
