// The validator that every other test leans on does reject what is wrong.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { WebSocketServer } from 'ws';
import { Connection } from './support/connection.js';
import { applyPatch } from './support/patches.js';
import { checkIncoming, checkRequest, checkView, SCHEMAS } from './support/schemas.js';

const DIGEST = 'ab'.repeat(32);
const VIEW = {
  status: 'playing',
  turn: 3,
  phase: 'movement',
  waiting: { red: { decision: 17, kind: 'movement', prompt: 'Move.', seats: ['ann'] } },
  pieces: { r1arm: { side: 'red', name: '1st Armored', label: '1a', kind: 'armor', face: '2-7', at: '15-8' } },
  places: { '23-43': { control: 'blue' } },
  tracks: { first: 'red' },
  seats: { ann: { side: 'red', role: 'commander' } },
  dice: { commitment: DIGEST, salts: { red: '', blue: '' } },
};
const ORDER = { jsonrpc: '2.0', id: 1, method: 'order', params: { match: 'm', order: 'end' } };
const REPLY = { jsonrpc: '2.0', id: 1, result: { seq: 7 } };
const REFUSAL = {
  jsonrpc: '2.0',
  id: 1,
  error: { code: -32001, message: 'No.', data: { reason: 'refused', rule: 'T9' } },
};
const DIFF = {
  jsonrpc: '2.0',
  method: 'diff',
  params: { match: 'm', audience: 'red', seq: 2, patch: { turn: 4 }, events: [{ kind: 'turn', text: 'Turn 4.' }] },
};

/** `good` passes, and fails once any one of the patches has spoiled it. */
function assertStrict(check, good, patches) {
  check(good);
  for (const patch of patches) assert.throws(() => check(applyPatch(good, patch)), /breaks/, JSON.stringify(patch));
}

test('the schemas reject a wrong view', () => {
  assertStrict(checkView, VIEW, [
    { secret: 1 },
    { status: 'paused' },
    { status: 'over' },
    { waiting: { red: null } },
    { result: { winner: 'red', why: 'Too early.' } },
    { dice: { seed: DIGEST } },
    { pieces: { r1arm: { path: ['15-7'] } } },
    { pieces: { r1arm: { label: 'long' } } },
    { pieces: { r1arm: { marks: [null] } } },
    { tracks: { first: 1.5 } },
  ]);
  assert.throws(() => checkView({ ...VIEW, tracks: { first: null } }), /breaks/);
  assert.throws(() => checkView({ ...VIEW, pieces: { r1arm: { ...VIEW.pieces.r1arm, at: null } } }), /breaks/);
});

test('the schemas reject a wrong request', () => {
  assertStrict(checkRequest, ORDER, [
    { jsonrpc: '1.0' },
    { method: 'cheat' },
    { params: { order: null } },
    { params: { decision: '17' } },
    { params: { dice: [6] } },
  ]);
});

test('the schemas reject a wrong reply, error or notification', () => {
  const check = (message) => checkIncoming(message, 'order');
  assertStrict(check, REPLY, [{ id: null }, { result: { seq: 0 } }, { result: { extra: 1 } }, REFUSAL]);
  assertStrict(check, REFUSAL, [
    { error: { message: '' } },
    { error: { code: -32002 } },
    { error: { data: { rule: null } } },
    { error: { data: { reason: 'because' } } },
  ]);
  assertStrict(check, DIFF, [
    { method: 'gossip' },
    { params: { audience: null } },
    { params: { patch: { state: {} } } },
    { params: { events: [{ kind: 'battle' }] } },
    { params: { events: [{ kind: 'battle', text: 'A seven.', roll: 1, dice: [7] }] } },
  ]);
  assert.throws(() => checkIncoming(REPLY, 'say'), /breaks/);
});

for (const [fault, params, complaint] of [
  ['a message outside the schemas', { extra: true }, /breaks notifications/],
  ['a gap in seq', { seq: 3 }, /diff 3 follows 1/],
  ["another audience's diff", { audience: 'blue' }, /another audience/],
  ['a patch that spoils the view', { patch: { status: 'over' } }, /breaks view/],
]) {
  test(`a connection fails its test on ${fault}`, async (t) => {
    const impostor = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    t.after(() => impostor.close());
    impostor.on('connection', async (socket) => {
      await once(socket, 'message');
      const result = { seq: 1, view: VIEW, audience: 'red', presence: { connected: [], spectators: 0 } };
      socket.send(JSON.stringify({ jsonrpc: '2.0', id: 1, result }));
      socket.send(JSON.stringify(applyPatch(DIFF, { params })));
    });
    await once(impostor, 'listening');

    let endTest;
    const innerTest = { after: (hook) => (endTest = hook) };
    const connection = await Connection.open(innerTest, `ws://127.0.0.1:${impostor.address().port}`);
    await connection.call('watch', { match: 'm' });
    await connection.until(() => connection.notices('diff').length > 0).catch(() => {});
    await assert.rejects(endTest(), complaint);
  });
}

test('each schema is valid JSON Schema', () => {
  const ajv = new Ajv();
  assert.ok(SCHEMAS.length > 0);
  for (const schema of SCHEMAS) assert.ok(ajv.validateSchema(schema), `${schema.$id}: ${ajv.errorsText()}`);
});
