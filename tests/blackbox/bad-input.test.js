// Whatever one connection sends or fails to read, a bystander plays on untroubled.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { atEnd } from './support/cleanup.js';
import { CallError, ConnectionClosed, fails } from './support/connection.js';
import { Match, serverWithMatch, SKIRMISH } from './support/matches.js';

const MAX_MESSAGE_BYTES = 64 * 1024;
const CLOSE = { unsupportedData: 1003, invalidText: 1007, tooBig: 1009 };
const CODE = { parseError: -32700, invalidRequest: -32600, methodNotFound: -32601, invalidParams: -32602 };

// A bell, an escape sequence, line breaks, DEL, a C1 control, and direction overrides and isolates.
const UNPRINTABLE = ['\u0007', '\u001b[2J', '\r', '\n', '\u007f', '\u009b', '\u202e', '\u202d', '\u2066', '\u2028'];
const hasUnprintable = (text) => /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u.test(text);

const request = (fields) => JSON.stringify({ jsonrpc: '2.0', id: 'raw', method: 'hello', ...fields });

/** Runs `misbehave(server, eve)` while two others play, and once more after it. */
function testBesideBystanders(name, misbehave, serverOptions) {
  test(name, async (t) => {
    const { server, match } = await serverWithMatch(t, {}, serverOptions);
    const side = await match.toMovement();
    const move = await match.quietMove(side);
    const play = async () => {
      await match.order(side, move.order);
      assert.equal(match.view('red').pieces[move.piece].at, move.to);
      await match.order(side, 'undo');
    };
    const eve = await server.register('eve');
    await Promise.all([misbehave(server, eve, t), play().then(play)]);
    await play();
  });
}

/** Sends text as it is, and gives the message that answers it. */
function answerTo(connection, text) {
  const count = connection.received.length;
  connection.socket.send(text);
  return connection.until(() => connection.received[count], `an answer to ${text.slice(0, 60)}`);
}

async function assertInvalid(connection, text, codes) {
  const { id, error } = await answerTo(connection, text);
  assert.equal(error?.data.reason, 'invalid', text.slice(0, 80));
  assert.ok(codes.includes(error.code), `${error.code} for ${text.slice(0, 80)}`);
  return id;
}

testBesideBystanders('what is not JSON gets a parse error', async (server, eve) => {
  for (const text of ['', 'hello', '{', request().slice(0, -1), `${request()} x`, `${request()}\0`, '{"id":1\0}']) {
    assert.equal(await assertInvalid(eve, text, [CODE.parseError]), null);
  }
  await eve.sync();
});

testBesideBystanders('JSON that is not a request is invalid', async (server, eve) => {
  for (const text of [
    'null',
    '7',
    '[]',
    '{}',
    request({ jsonrpc: '1.0' }),
    request({ jsonrpc: undefined }),
    request({ method: 7 }),
    request({ method: undefined }),
    request({ id: {} }),
    request({ id: undefined, params: 7 }),
    `[${request()}]`,
    request({ params: ['by', 'position'] }),
    request({ params: 'text' }),
    request({ method: 'hello\0' }),
    request({ method: '\ud800' }),
    '{"jsonrpc":"2.0","id":1,"method":"hello","method":"games"}',
    '{"jsonrpc":"2.0","id":123456789012345678901234567890,"method":"hello"}',
  ]) {
    await assertInvalid(eve, text, [CODE.parseError, CODE.invalidRequest, CODE.invalidParams]);
  }
  const { id, error } = await answerTo(eve, request({ method: 'cheat' }));
  assert.deepEqual([id, error.code], ['raw', CODE.methodNotFound]);
  assert.match(error.message, /cheat/);
});

testBesideBystanders('a missing, mistyped or unknown parameter is named, and changes nothing', async (server, eve) => {
  const { match, invite } = await eve.call('create', SKIRMISH);
  const before = await eve.call('matches', { mine: true });
  const rejects = async (method, params, culprit) => {
    const { code, text } = await fails('invalid', eve.callUnchecked(method, params));
    assert.equal(code, CODE.invalidParams, text);
    assert.ok(text.includes(culprit), `${method}: '${text}' does not name '${culprit}'`);
  };
  for (const [method, required, optional] of [
    ['register', { name: 'mallory' }, { password: 'long enough' }],
    ['login', { token: eve.token }, {}],
    ['create', SKIRMISH, { options: {}, opponent: 'staff', private: true, salt: 's', key: 'k' }],
    ['create', SKIRMISH, { hold: true, absence: 1 }],
    ['invite', { match, role: 'spectator' }, { key: 'k' }],
    ['join', { invite }, { salt: 's', key: 'k' }],
    ['matches', {}, { mine: true }],
    ['board', { match }, {}],
    ['watch', { match }, { as: 'red' }],
    ['unwatch', { match }, { as: 'red' }],
    ['options', { match, prefix: '' }, { as: 'red' }],
    ['preview', { match, order: 'auto' }, { as: 'red' }],
    ['order', { match, order: 'auto' }, { decision: 1, as: 'red', key: 'k' }],
    ['history', { match, after: 0 }, { limit: 1, as: 'red' }],
    ['say', { match, to: 'all', text: 'Hello' }, { key: 'k' }],
    ['messages', { match, to: 'all', after: 0 }, {}],
    ['invitations', { match }, { key: 'k' }],
    ['revoke', { match }, { invite, role: 'iic', side: 'red', key: 'k' }],
    ['seat', { match, player: 'eve', role: 'iic' }, { side: 'red', key: 'k' }],
    ['unseat', { match }, { player: 'eve', key: 'k' }],
    ['computer', { match, role: 'iic' }, { side: 'red', level: 'staff', key: 'k' }],
    ['deputy', { match }, { player: 'eve', side: 'red', key: 'k' }],
    ['command', { match, action: 'take' }, { key: 'k' }],
    ['ready', { match }, { ready: true, key: 'k' }],
    ['start', { match }, { key: 'k' }],
    ['direct', { match, formation: 'iic' }, { text: 'Hold', as: 'red', key: 'k' }],
    ['mark', { match }, { place: '20-22', to: '20-23', text: 'Here', as: 'red', key: 'k' }],
    ['erase', { match, mark: 1 }, { as: 'red', key: 'k' }],
    ['report', { match }, { query: 'supply', as: 'red' }],
  ]) {
    await rejects(method, { ...required, colour: 'green' }, 'colour');
    for (const name of Object.keys(required)) {
      for (const nothing of [undefined, null]) await rejects(method, { ...required, [name]: nothing }, name);
    }
    for (const [name, good] of Object.entries({ ...required, ...optional })) {
      for (const bad of [[good], 1.5, typeof good === 'string' ? true : 'text']) {
        await rejects(method, { ...required, [name]: bad }, name);
      }
    }
  }
  assert.deepEqual(await eve.call('matches', { mine: true }), before);
});

testBesideBystanders('a value out of range is invalid, and a large number does not wrap round', async (server, eve) => {
  const match = await Match.between(eve, await server.register('mallory'));
  const long = 'x'.repeat(60_000);
  for (const [method, params] of [
    ['history', { match: match.id, after: -1 }],
    ['history', { match: match.id, after: 0, limit: 0 }],
    ['messages', { match: match.id, to: 'all', after: -1 }],
    ['say', { match: match.id, to: 'nobody', text: 'Hello' }],
    ['say', { match: match.id, to: 'all', text: '' }],
    ['create', { ...SKIRMISH, salt: long }],
    ['create', { ...SKIRMISH, key: long }],
    ['create', { ...SKIRMISH, options: { reserve: ['free'] } }],
    ['register', { name: '' }],
    ['register', { name: long }],
  ]) {
    await fails('invalid', eve.callUnchecked(method, params));
  }
  for (const order of [long, 'move '.repeat(10_000), 'é'.repeat(30_000)]) {
    await fails('invalid', match.order('red', order));
    await fails('refused', match.order('red', order.slice(0, 2000)));
  }
  const { decision } = match.view('red').waiting.red;
  await fails('stale', match.order('red', 'auto', { decision: decision + 2 ** 32 }));
  assert.deepEqual(await match.call('red', 'history', { after: 2 ** 32 }), { steps: [] });
});

testBesideBystanders('deep nesting is invalid', async (server, eve) => {
  for (const depth of [100, 2000, 30_000]) {
    const text = request({ params: { nest: 'HERE' } }).replace('"HERE"', '['.repeat(depth) + ']'.repeat(depth));
    await assertInvalid(eve, text, [CODE.parseError, CODE.invalidParams]);
  }
  await assertInvalid(eve, '{"a":'.repeat(13_000), [CODE.parseError]);
});

testBesideBystanders('a message may fill 64 KiB, in however many pieces, and no more', async (server, eve) => {
  const sendInPieces = (connection, text) => {
    for (const piece of text.match(/.{1,1000}/g)) connection.socket.send(piece, { fin: false });
    connection.socket.send('');
  };
  const largest = request({ method: 'cheat' }).padEnd(MAX_MESSAGE_BYTES);
  assert.equal((await answerTo(eve, largest)).error.code, CODE.methodNotFound);
  sendInPieces(eve, largest);
  await eve.sync();
  assert.equal(eve.received.at(-2).error.code, CODE.methodNotFound);

  for (const send of [
    (connection) => connection.socket.send(`${largest} `),
    (connection) => sendInPieces(connection, `${largest} `),
  ]) {
    const connection = await server.connect();
    send(connection);
    assert.equal(await connection.closed(), CLOSE.tooBig);
  }
  eve.socket.send(largest.repeat(100));
  await eve.closed();
});

testBesideBystanders('a binary message, or text that is not UTF-8, gets a clean close', async (server) => {
  for (const [data, binary, closeCode] of [
    [Buffer.from(request()), true, CLOSE.unsupportedData],
    [Buffer.from([0x22, 0xc3, 0x28, 0x22]), false, CLOSE.invalidText],
  ]) {
    const connection = await server.connect();
    connection.socket.send(data, { binary });
    assert.equal(await connection.closed(), closeCode);
  }
});

testBesideBystanders('control characters and direction overrides reach nobody', async (server, eve) => {
  const mallory = await server.register('mallory');
  const match = await Match.between(eve, mallory);
  for (const [index, bad] of UNPRINTABLE.entries()) {
    await fails('invalid', server.register(`eve${bad}${index}`));
    await fails('invalid', match.call('red', 'say', { to: 'all', text: `Good${bad}luck` }));
    await fails('invalid', eve.call('create', { ...SKIRMISH, salt: `sa${bad}lt` }));
    await assert.rejects(match.order('red', `mo${bad}ve`), CallError);
    await assert.rejects(eve.call('create', { ...SKIRMISH, scenario: `a${bad}b` }), CallError);
    await assert.rejects(eve.callUnchecked('games', { [`a${bad}b`]: 1 }), CallError);
    await assert.rejects(eve.callUnchecked(`a${bad}b`, {}), CallError);
  }
  assert.deepEqual(await match.call('blue', 'messages', { to: 'all', after: 0 }), { messages: [] });

  for (const text of [...eve.transcript, ...mallory.transcript]) {
    JSON.parse(text, (name, value) => {
      assert.ok(typeof value !== 'string' || !hasUnprintable(value), text.slice(0, 300));
      return value;
    });
  }
  assert.ok(!hasUnprintable(server.log.replaceAll('\n', '')), server.log);
});

testBesideBystanders('peers that vanish in mid-call, or speak no HTTP, are forgotten', async (server, eve, t) => {
  for (const [method, params] of [
    ['register', { name: 'mallory', password: 'slow to hash' }],
    ['create', { ...SKIRMISH, opponent: 'random' }],
    ['matches', {}],
  ]) {
    const connection = await server.login(eve);
    await new Promise((sent) => connection.socket.send(request({ method, params }), sent));
    connection.socket.terminate();
  }
  const unfinished = await server.connect();
  unfinished.socket.send('{"jsonrpc":', { fin: false });

  for (const bytes of ['\0\xff\x16\x03 nonsense\r\n\r\n', 'GET /ws HTTP/1.1\r\nHost: x\r\nUpgr']) {
    const socket = connect(server.port, '127.0.0.1').on('error', () => {});
    atEnd(t, () => socket.destroy());
    await once(socket, 'connect');
    socket.write(bytes, 'latin1');
  }
  await eve.sync();
});

testBesideBystanders('a reader that has stopped is dropped', async (server, eve) => {
  const mallory = await server.register('mallory');
  const match = await Match.between(eve, mallory, { scenario: 'standard' });
  const asked = 1000; // Over 100 MB of boards, far more than any socket's buffers hold.
  eve.socket.pause();
  const boards = Promise.allSettled(Array.from({ length: asked }, () => match.call('red', 'board')));
  await mallory.until(() => mallory.notices('presence').some(({ presence }) => !presence.connected.includes('eve')));

  eve.socket.resume();
  const outcomes = await boards;
  assert.ok(outcomes.at(-1).reason instanceof ConnectionClosed);
  assert.equal((await (await server.login(eve)).call('watch', { match: match.id })).audience, 'red');
});

testBesideBystanders(
  "a flood is answered with limit before any close, and leaves its neighbours' allowance alone",
  async (server, eve) => {
    const failures = [];
    for (let burst = 0; eve.closeCode === null; burst++) {
      assert.ok(burst < 100, 'the flood was never cut off');
      const outcomes = await Promise.allSettled(Array.from({ length: 2000 }, () => eve.call('hello')));
      failures.push(...outcomes.filter(({ status }) => status === 'rejected').map(({ reason }) => reason));
      await (await server.connect()).sync();
    }
    assert.equal(failures[0].reason, 'limit');
    await (await server.register('newcomer')).call('create', SKIRMISH);
  },
  { rateLimits: true },
);
