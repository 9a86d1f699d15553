// SIGKILL at random moments under load loses nothing that anyone was told.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ConnectionClosed } from './support/connection.js';
import { sql, THOROUGH } from './support/faults.js';
import { allPages, enemyOf, historyOf, Match, SIDES, stepsSeen } from './support/matches.js';
import { addUp } from './support/patches.js';
import { chooseOrder } from './support/player.js';
import { runServerCommand } from './support/programs.js';
import { Random } from './support/random.js';
import { startServer } from './support/server.js';

const MATCHES = 4;
const KILLS = THOROUGH ? 200 : 16;
const MOST_CALLS_BETWEEN_KILLS = 30;
const CALLS_RESENT = 40;

/** A match played as fast as the server answers, with a note of every call and answer. */
class Load {
  /** Each `{ side, method, params, seqBefore, answer }`. Only the last can lack its answer. */
  #calls = [];
  #match;
  #watcher;
  #random;

  constructor(match, random) {
    this.#match = match;
    this.#random = random;
  }

  async addWatcher(server) {
    this.#watcher = await server.connect();
    await this.#watcher.call('watch', { match: this.#match.id });
  }

  async playUntilKilled(onSent) {
    try {
      for (;;) await this.#playOnce(onSent);
    } catch (error) {
      if (!(error instanceof ConnectionClosed)) throw error;
    }
  }

  /** Checks the restarted server against all that was heard before the kill. */
  async recover(server) {
    const before = [...SIDES.map((side) => this.#match[side]), this.#watcher];
    await Promise.all(before.map((connection) => connection.closed()));
    await this.#match.reconnect(server);
    await this.addWatcher(server);
    const after = [...SIDES.map((side) => this.#match[side]), this.#watcher];
    for (const [index, connection] of after.entries()) await this.#checkHistory(connection, before[index]);
    await this.#resendAnswered();
    await this.#resendUnanswered();
    await this.#checkChat(before);
  }

  get isOver() {
    return !this.#match.waitedFor;
  }

  /** The journal has one step for each order, and in their order. */
  checkJournal(server) {
    const keys = `SELECT key FROM steps JOIN matches ON id = match WHERE code = '${this.#match.id}' AND key NOT NULL`;
    const given = this.#calls.filter(({ method }) => method === 'order').map(({ params }) => params.key);
    assert.equal(sql(server, `${keys} ORDER BY number`), given.join('\n'));
    return given.length;
  }

  async #playOnce(onSent) {
    const match = this.#match;
    const side = match.waitedFor ?? 'red';
    const key = `${match.id}-${this.#calls.length}`;
    const call = { side, method: 'say', params: { to: 'all', text: key, key } };
    if (match.waitedFor && this.#random.below(5) > 0) {
      const params = { order: await chooseOrder(match, side, this.#random), key };
      Object.assign(call, { method: 'order', params, seqBefore: match[side].watched(match.id).seq });
    }
    this.#calls.push(call);
    const answered = this.#send(call);
    onSent(match[side].socket);
    call.answer = await answered;
    await match[enemyOf(side)].sync();
  }

  #send({ side, method, params }) {
    return this.#match.call(side, method, params);
  }

  async #checkHistory(connection, itsFormerSelf) {
    const { id } = this.#match;
    const steps = await historyOf(connection, id);
    for (const step of stepsSeen(itsFormerSelf, id)) assert.deepEqual(steps[step.seq - 1], step);
    assert.deepEqual(connection.view(id), addUp(steps));
  }

  async #resendAnswered() {
    const answered = this.#calls.slice(-CALLS_RESENT).filter(({ answer }) => answer);
    const answers = await Promise.all(answered.map((call) => this.#send(call)));
    assert.deepEqual(
      answers,
      answered.map(({ answer }) => answer),
    );
    for (const side of SIDES) assert.deepEqual(this.#match[side].notices('diff'), []);
  }

  /** The kill may have come before or after the last call was stored. Either way it counts once. */
  async #resendUnanswered() {
    const call = this.#calls.at(-1);
    if (!call || call.answer) return;
    call.answer = await this.#send(call);
    await this.#match[enemyOf(call.side)].sync();
    if (call.method !== 'order') return;
    assert.deepEqual(call.answer, { seq: call.seqBefore + 1 });
    assert.equal(this.#match[call.side].watched(this.#match.id).seq, call.answer.seq);
  }

  async #checkChat(formerConnections) {
    const { id } = this.#match;
    const stored = await allPages(this.#watcher, 'messages', { match: id, to: 'all', after: 0 }, 'messages');
    const said = this.#calls.filter(({ method }) => method === 'say');
    assert.deepEqual(
      stored.map(({ number, text }) => [number, text]),
      said.map((call) => [call.answer.number, call.params.text]),
    );
    for (const heard of formerConnections.flatMap((connection) => connection.notices('chat'))) {
      assert.deepEqual({ match: id, ...stored[heard.number - 1] }, heard);
    }
  }
}

/** Kills the server a random number of calls from now: some microseconds later, or as its first news arrives. */
async function killUnderLoad(server, loads, random) {
  let callsLeft = 1 + random.below(MOST_CALLS_BETWEEN_KILLS);
  let killed;
  const kill = () => (killed = server.kill());
  const onSent = (socket) => {
    if (--callsLeft !== 0) return;
    if (random.below(2) === 0) {
      socket.prependOnceListener('message', kill);
    } else {
      // A timer is too coarse to land between an order's arrival and its commit.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, random.below(3000) / 1000);
      kill();
    }
  };
  await Promise.all(loads.map((load) => load.playUntilKilled(onSent)));
  assert.ok(killed, 'the server closed the connections before it was killed');
  await killed;
}

test('after a kill, every answer and diff that anyone saw stands, and a resent key does not double', async (t) => {
  const server = await startServer(t);
  const loads = [];
  const addLoad = async () => {
    const index = loads.length;
    const match = await Match.between(await server.register(`red${index}`), await server.register(`blue${index}`));
    loads.push(new Load(match, new Random(`match ${index}`)));
    await loads[index].addWatcher(server);
  };

  const random = new Random('kills');
  for (let kill = 0; kill < KILLS; kill++) {
    const unfinished = () => loads.filter(({ isOver }) => !isOver);
    while (unfinished().length < MATCHES) await addLoad();
    const playing = unfinished();
    await killUnderLoad(server, playing, random);
    await server.start();
    await Promise.all(playing.map((load) => load.recover(server)));
  }

  const orders = loads.reduce((sum, load) => sum + load.checkJournal(server), 0);
  const { code, stdout } = await runServerCommand(t, ['admin', 'check', '--db', server.database]);
  assert.equal(code, 0, stdout);
  t.diagnostic(`${KILLS} kills among ${orders} orders in ${loads.length} matches`);
});
