// Matches that are damaged in the database, each in its own way, trouble no other.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import WebSocket from 'ws';
import { atEnd } from './support/cleanup.js';
import { HOUR, timedMatch } from './support/clock.js';
import { fails } from './support/connection.js';
import { sql, THOROUGH } from './support/faults.js';
import { SKIRMISH } from './support/matches.js';
import { runServerCommand } from './support/programs.js';
import { orHang, until } from './support/waiting.js';

const inRow = (change) => `UPDATE matches SET ${change} WHERE id = ID`;
const inTable = (table, change) => `UPDATE ${table} SET ${change} WHERE match = ID`;

const FATAL = [
  inTable('snapshots', "snapshot = '[1'"),
  inTable('snapshots', "snapshot = '[]'"),
  inTable('steps', "record = '{'"),
  inTable('steps', "record = '[]'"),
  inTable('steps', "public_diff = '{}'"),
  'DELETE FROM steps WHERE match = ID AND number = 2',
  inTable('members', "side = 'green'"),
  inRow("scenario = 'lost'"),
  inRow("scenario = CAST(x'ff' AS TEXT)"),
  inRow("options = '7'"),
  inRow("clock_state = '{}'"),
  inRow("game = 'chess'"),
];

/** What lists are drawn from. Loading the match makes it anew. */
const IN_SUMMARIES = ['{', '{"awaited":[1],"red":{"turn":"x"},"public":7}'].map((text) => inRow(`summaries = '${text}'`));

test('damaged matches are unavailable, and neither start-up, lists, clocks nor play stumble on them', async (t) => {
  const { server, match, time, ann, bob } = await timedMatch(t, { clock: '2h', expiry: 'forfeit' });
  const damage = new Map();
  for (const statement of [...FATAL, ...IN_SUMMARIES]) {
    const { match: code, invite } = await ann.call('create', { ...SKIRMISH, clock: '1h' });
    await bob.call('join', { invite });
    await ann.call('order', { match: code, order: 'auto' });
    damage.set(code, statement);
  }
  const codesOf = (statements) => [...damage.keys()].filter((code) => statements.includes(damage.get(code)));
  await server.stop();
  const aimed = ([code, statement]) => statement.replace('ID', `(SELECT id FROM matches WHERE code = '${code}')`);
  const loadAtStart = `UPDATE matches SET awaits_computer = 1 WHERE code IN ('${codesOf(FATAL).join("','")}')`;
  sql(server, [...[...damage].map(aimed), loadAtStart].join(';'));
  await server.start();
  await match.reconnect(server);

  for (const [viewer, params] of [[match.red, { mine: true }], [await server.connect(), { live: true }]]) {
    const listed = (await viewer.call('matches', params)).matches.map((each) => each.match);
    for (const code of [match.id, ...codesOf(IN_SUMMARIES)]) assert.ok(listed.includes(code), damage.get(code));
  }
  for (const code of codesOf(FATAL)) {
    await fails('unavailable', match.red.call('watch', { match: code })).catch(() => assert.fail(damage.get(code)));
    await until(() => server.log.includes(`event=match_damaged match=${code} why=`), 'the log to name it');
  }
  for (const code of codesOf(IN_SUMMARIES)) await match.blue.call('order', { match: code, order: 'resign' });

  await match.toMovement();
  time.advance(2 * HOUR); // The damaged matches' deadlines come first.
  await match.red.until(() => match.view('red').result);
  const { stdout } = await runServerCommand(t, ['admin', 'check', '--db', server.database]);
  assert.deepEqual(new Set(stdout.match(/(?<=^match )\w+/gm)), new Set(codesOf(FATAL)));
});

const TABLES = ['matches', 'members', 'invitations', 'steps', 'snapshots', 'messages'];
const RUBBISH = ["CAST(x'ff' AS TEXT)", "''", `'{"a":[1]}'`, '-1', '9e15', "printf('%.5000c', 'x')"];

/** What is said of a damaged match need not fit the schemas, so this client asks only that it be JSON. */
async function tolerantClient(t, server, { token }) {
  const socket = new WebSocket(server.url);
  atEnd(t, () => socket.terminate());
  await orHang(once(socket, 'open'), 'a connection');
  const call = (method, params) =>
    new Promise((resolve, reject) => {
      const listen = (text) => 'id' in JSON.parse(text) && resolve(JSON.parse(text));
      socket.removeAllListeners('message').on('message', listen);
      socket.removeAllListeners('close').on('close', () => reject(new Error(`${method} closed the connection`)));
      socket.send(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }));
    });
  await call('login', { token });
  return call;
}

test('rubbish in any one column of a match leaves the server standing', { skip: !THOROUGH }, async (t) => {
  const { server, match, time, ann, bob } = await timedMatch(t, {});
  const columnsOf = (table) => sql(server, `SELECT name FROM pragma_table_info('${table}') WHERE NOT pk`).split('\n');
  const changes = TABLES.flatMap((table) =>
    columnsOf(table).flatMap((column) => RUBBISH.map((value) => [table, `${column} = ${value}`])),
  );
  const codes = [];
  while (codes.length < changes.length) {
    const { match: code, invite } = await ann.call('create', { ...SKIRMISH, clock: '1h' });
    await bob.call('join', { invite });
    await ann.call('say', { match: code, to: 'all', text: 'Hello' });
    codes.push(code);
  }
  await server.stop();
  const idOf = (code) => `(SELECT id FROM matches WHERE code = '${code}')`;
  for (const [index, [table, change]] of changes.entries()) {
    sql(server, `UPDATE OR IGNORE ${table} SET ${change} WHERE ${table === 'matches' ? 'id' : 'match'} = ${idOf(codes[index])}`);
  }
  await server.start();
  await match.reconnect(server);

  const call = await tolerantClient(t, server, ann);
  const requests = Object.entries({
    watch: {},
    terms: {},
    history: { after: 0 },
    messages: { to: 'all', after: 0 },
    catchup: {},
    order: { order: 'auto' },
    say: { to: 'all', text: 'Again' },
    export: {},
    position: { step: 2 },
  });
  for (const [index, code] of codes.entries()) {
    for (const [method, params] of requests) {
      await call(method, { match: code, ...params }).catch((error) => assert.fail(`${changes[index]}: ${error}\n${server.log.slice(-3000)}`));
    }
  }
  time.advance(HOUR);
  const listed = [];
  for (let page = {}; page; ) {
    const { result } = await call('matches', { after: page.next });
    listed.push(...result.matches);
    page = result.next && result;
  }
  assert.equal(listed.at(-1).match, match.id);
  await match.toMovement();
  t.diagnostic(`${changes.length} damaged matches`);
});
