// Other people's libraries speak JSON-RPC and WebSocket in many lawful ways.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import WebSocket from 'ws';
import { atEnd } from './support/cleanup.js';
import { serverWithMatch, SKIRMISH } from './support/matches.js';
import { startServer } from './support/server.js';
import { orHang } from './support/waiting.js';

const request = (fields) => JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'matches', ...fields });

/** A bare socket, which checks nothing. */
async function openSocket(t, server, subprotocols) {
  const socket = new WebSocket(server.url, subprotocols);
  atEnd(t, () => socket.terminate());
  await orHang(once(socket, 'open'), `a connection that offers ${subprotocols}`);
  return socket;
}

async function ask(socket, text) {
  socket.send(text);
  const [data] = await orHang(once(socket, 'message'), `an answer to ${text}`);
  return JSON.parse(data);
}

test('an id of any kind comes back as it was, and no parameters may be written in any way', async (t) => {
  const socket = await openSocket(t, await startServer(t));
  const ids = [0, -1, Number.MAX_SAFE_INTEGER, 0.8444218515250481, 1e300, '', 'a "string"', null];
  for (const fields of [...ids.map((id) => ({ id })), ...[{}, [], null].map((params) => ({ params }))]) {
    const { id } = { id: 1, ...fields };
    assert.deepEqual(await ask(socket, request(fields)), { jsonrpc: '2.0', id, result: { matches: [] } });
  }
});

test('a request with no id is carried out, and not answered', async (t) => {
  const { ann, match } = await serverWithMatch(t);
  await ann.sync();
  const heard = ann.received.length;
  for (const order of ['charge', 'draw']) {
    ann.socket.send(request({ id: undefined, method: 'order', params: { match: match.id, order } }));
  }
  await ann.sync();
  assert.deepEqual(
    ann.received.slice(heard, -1).map(({ method }) => method),
    ['diff'],
  );
  assert.equal(match.view('red').draw, 'red');
});

test('null is the same as leaving a parameter out, under a key too', async (t) => {
  const ann = await (await startServer(t)).connect();
  await ann.callUnchecked('register', { name: 'ann', password: null });
  const unset = { opponent: null, clock: null, private: null, salt: null, options: { 'turn-limit': null } };
  const created = await ann.callUnchecked('create', { ...SKIRMISH, ...unset, key: 'k' });
  assert.deepEqual(await ann.call('create', { ...SKIRMISH, options: {}, key: 'k' }), created);
  assert.deepEqual(await ann.callUnchecked('matches', { mine: null, after: null }), await ann.call('matches'));
});

test('a whole number may be written with a decimal point', async (t) => {
  const socket = await openSocket(t, await startServer(t));
  // JSON.stringify would drop the point, so such a number starts as a string and loses its quotes.
  const unquoted = (text) => text.replace(/"(\d+\.0)"(?=})/, '$1');
  const call = async (method, params) => (await ask(socket, unquoted(request({ method, params })))).result;
  await call('register', { name: 'ann' });
  const { match } = await call('create', { ...SKIRMISH, scenario: 'short', options: { 'turn-limit': '12.0' } });
  assert.equal((await call('board', { match })).options['turn-limit'], '12');
  assert.deepEqual(await call('history', { match, after: '1.0' }), { steps: [] });
});

test('whatever subprotocol is asked for, or none, gets the one protocol', async (t) => {
  const server = await startServer(t);
  for (const offered of [['jsonrpc'], [], ['json-rpc-2.0', 'sandtable'], ['sandtable']]) {
    const socket = await openSocket(t, server, offered);
    assert.equal(socket.protocol, offered[0] ?? '');
    assert.deepEqual((await ask(socket, request())).result, { matches: [] });
  }
});

test('a client that keeps reading may ask at once for far more than it may leave unread', async (t) => {
  const { server, ann, match } = await serverWithMatch(t, { scenario: 'standard' });
  const { limits } = await ann.call('hello');
  const boardBytes = JSON.stringify(await match.call('red', 'board')).length;
  const asked = Math.ceil((8 * limits.unread_bytes) / boardBytes);
  const socket = await openSocket(t, server);
  let answered = 0;
  const outcome = new Promise((resolve) => {
    socket.on('close', resolve);
    socket.on('message', (data) => {
      JSON.parse(data); // Which makes it a slower reader than the server is a writer.
      if (++answered === asked) resolve('all answered');
    });
  });
  for (let id = 0; id < asked; id++) socket.send(request({ id, method: 'board', params: { match: match.id } }));
  assert.equal(await orHang(outcome, 'the boards'), 'all answered');
});
