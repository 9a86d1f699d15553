// Clients that stall, vanish or trickle, a log that nobody reads, and no descriptors left: play goes on.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, openSync, readFileSync, readSync, writeSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { makeCertificate } from './support/certificates.js';
import { atEnd, scratchFolder } from './support/cleanup.js';
import { Connection, ConnectionClosed } from './support/connection.js';
import { Faults } from './support/faults.js';
import { historyOf, Match, serverWithMatch } from './support/matches.js';
import { startServer } from './support/server.js';
import { orHang, until } from './support/waiting.js';

// From docs/hosting.md, in seconds.
const TIME_FOR_A_REQUEST = 10;
const TIME_BEFORE_A_PING = 300;
const TIME_FOR_A_PONG = 10;

/** Gives a function that makes a move in the match and takes it back. */
async function playing(match) {
  const side = await match.toMovement();
  const move = await match.quietMove(side);
  return async () => {
    await match.order(side, move.order);
    assert.equal(match.view('red').pieces[move.piece].at, move.to);
    await match.order(side, 'undo');
  };
}

async function openSocket(t, port) {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true }).on('error', () => {});
  atEnd(t, () => socket.destroy());
  await orHang(once(socket, 'connect'), 'a socket');
  return socket;
}

/** A way to the server by which each byte goes in a packet of its own. Gives its URL. */
async function trickleTo(t, server) {
  const relay = createServer(async (client) => {
    const onward = await openSocket(t, server.port);
    onward.pipe(client.on('error', () => {}));
    for await (const bytes of client.iterator({ destroyOnReturn: false })) {
      for (const byte of bytes) await new Promise((sent) => onward.write(Buffer.of(byte), sent)).then(nextTurn);
    }
    client.destroy();
  });
  atEnd(t, () => relay.close());
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return server.url.replace(`:${server.port}`, `:${relay.address().port}`);
}

const connectedTo = (match) => match.red.notices('presence').at(-1).presence;

/** Each is given `{ t, server, faults, match, play, signUp, options }`. */
const CLIENTS = {
  async 'sends a byte at a time, and is served'({ t, server, match, play, options }) {
    const slow = await Connection.open(t, await trickleTo(t, server), options);
    const talk = async () => {
      await slow.call('register', { name: 'slow' });
      await slow.call('say', { match: match.id, to: 'spectators', text: 'Привет 👋' });
      return slow.call('messages', { match: match.id, to: 'spectators', after: 0 });
    };
    const [{ messages }] = await Promise.all([talk(), play()]);
    assert.equal(messages[0].text, 'Привет 👋');
    await slow.close();
  },

  async 'stops reading for a while, and misses nothing'({ server, match, play, options }) {
    const reader = await server.connect(options);
    const board = JSON.stringify(await reader.call('board', { match: match.id }));
    await reader.call('watch', { match: match.id });
    reader.socket.pause();
    const count = Math.ceil(3.5e6 / board.length); // More than sockets hold, and less than the limit.
    const answers = Array.from({ length: count }, () => reader.call('board', { match: match.id }));
    await play();
    reader.socket.resume();
    for (const answer of await Promise.all(answers)) assert.equal(JSON.stringify(answer), board);
    assert.equal(reader.watched(match.id).seq, (await historyOf(reader, match.id)).length);
    await reader.close();
  },

  async 'never finishes its handshake, and is dropped'({ t, server, faults, play }) {
    const beginnings = ['', server.url.startsWith('wss') ? '\x16\x03\x01\x02\x00\x01' : 'GET /ws HTTP/1.1\r\nHo'];
    const sockets = await Promise.all(Array.from({ length: 40 }, () => openSocket(t, server.port)));
    sockets.forEach((socket, index) => socket.resume().write(beginnings[index % 2], 'latin1'));
    await play();
    await (await openSocket(t, server.port)).end().resume();
    await until(() => {
      faults.skip(TIME_FOR_A_REQUEST / 2);
      return sockets.every((socket) => socket.destroyed);
    }, 'them to be dropped');
  },

  async 'is gone without a word, and is found out by a ping'({ server, faults, match, play, options }) {
    const ghost = await server.connect(options);
    await ghost.call('watch', { match: match.id });
    ghost.socket.send('{"jsonrpc":', { fin: false });
    ghost.socket.pause();
    await play();
    assert.equal(connectedTo(match).spectators, 1);
    const pings = [match.red, match.blue].map(({ socket }) => once(socket, 'ping'));
    faults.skip(TIME_BEFORE_A_PING);
    await orHang(Promise.all(pings), 'pings');
    await play();
    await until(() => {
      faults.skip(TIME_FOR_A_PONG / 2);
      return connectedTo(match).spectators === 0;
    }, 'it to be dropped');
  },

  async 'has stalled, and does not hold up SIGTERM'({ t, server, match, options }) {
    const stalled = await server.connect(options);
    stalled.socket.pause();
    for (let id = 0; id < 200; id++) stalled.socket.send(JSON.stringify({ jsonrpc: '2.0', id, method: 'board', params: { match: match.id } }));
    await openSocket(t, server.port);
    await match.red.sync();
    await server.stop();
    assert.equal(await match.red.closed(), 1001);
  },
};

for (const secure of [false, true]) {
  test(`clients that misbehave ${secure ? 'over TLS' : 'in clear'}`, async (t) => {
    const faults = new Faults(t);
    const { certificate, key } = secure ? makeCertificate(t, 'IP:127.0.0.1') : {};
    const args = secure ? ['--tls-cert', certificate, '--tls-key', key] : [];
    const options = secure ? { ca: readFileSync(certificate) } : {};
    const server = await startServer(t, { args, env: faults.env });
    const [ann, bob] = await Promise.all([server.connect(options), server.connect(options)]);
    await ann.call('register', { name: 'ann' });
    await bob.call('register', { name: 'bob' });
    const match = await Match.between(ann, bob);
    const play = await playing(match);
    for (const [name, misbehave] of Object.entries(CLIENTS)) {
      await t.test(`play goes on while one ${name}`, async () => {
        await play();
        await misbehave({ t, server, faults, match, play, options });
      });
    }
  });
}

test('at SIGTERM an order is answered and stored, or neither, and each connection is told', async (t) => {
  const { server, match } = await serverWithMatch(t);
  const side = await match.toMovement();
  const { order } = await match.quietMove(side);
  const player = match[side];
  const { seq } = player.watched(match.id);
  const calls = Array.from({ length: 200 }, (_, index) => match.call(side, 'order', { order: index % 2 ? 'undo' : order }));
  const outcomes = Promise.allSettled(calls);
  await calls[0];
  await server.stop();
  const unanswered = (await outcomes).filter(({ reason }) => reason);
  assert.ok(unanswered.every(({ reason }) => reason instanceof ConnectionClosed));
  assert.deepEqual([await match.red.closed(), await match.blue.closed()], [1001, 1001]);
  await server.start();
  await match.reconnect(server);
  assert.equal(match[side].watched(match.id).seq, seq + calls.length - unanswered.length);
});

/** Repeats a read or a write until the pipe would block. */
function untilBlocked(transfer) {
  try {
    for (;;) transfer();
  } catch (error) {
    assert.equal(error.code, 'EAGAIN');
  }
}

test('a log that nobody reads stops nothing, and later says how many lines it lost', async (t) => {
  const path = join(scratchFolder(t), 'log');
  execFileSync('mkfifo', [path]);
  const pipe = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
  atEnd(t, () => closeSync(pipe));
  untilBlocked(() => writeSync(pipe, Buffer.alloc(4096)));
  const { server, match } = await serverWithMatch(t, {}, { under: ['sh', '-c', 'exec "$@" 2>"$0"', path] });
  await (await playing(match))();

  const buffer = Buffer.alloc(4096);
  untilBlocked(() => readSync(pipe, buffer));
  await server.register('cat');
  assert.match(buffer.toString('utf8', 0, readSync(pipe, buffer)), /^time=.* player=cat .* lines_dropped=[1-9]\d*\n$/);
});

test('out of descriptors, it turns newcomers away, sleeps, and serves those whom it has', async (t) => {
  const limit = 64;
  const { server, match } = await serverWithMatch(t, {}, { under: ['prlimit', `--nofile=${limit}`] });
  const play = await playing(match);
  const tries = await Promise.allSettled(Array.from({ length: 2 * limit }, () => server.connect()));
  const admitted = tries.flatMap(({ value }) => value ?? []);
  assert.ok(admitted.length > 0 && admitted.length < limit, `${admitted.length} were let in`);
  // One that the server could not accept would have been left waiting, and would keep it awake.
  for (const { reason } of tries) assert.match(reason?.code ?? 'EPIPE', /ECONNRESET|EPIPE/);
  await until(() => /\) S /.test(readFileSync(`/proc/${server.pid}/stat`, 'utf8')), 'the server to sleep');
  await play();
  await match.call('red', 'export');
  await until(() => server.log.includes('connection_refused limit=descriptors'), 'the log to say why');

  await Promise.all(admitted.map((connection) => connection.close()));
  await until(() => server.connect().catch(() => null), 'room for a newcomer');
});
