// A database that an earlier build wrote, under rules and data that have changed since.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from './support/cleanup.js';
import { historyOf } from './support/matches.js';
import { addUp } from './support/patches.js';
import { run, SERVER } from './support/programs.js';
import { playOn, reReferee, SCENARIOS } from './support/records.js';
import { Server } from './support/server.js';
import { TeamMatch } from './support/teams.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const { matches, tokens } = JSON.parse(fixture('half-played.json'));
const ORDERS_PLAYED_ON = 3;

const sqlite = (server, input) => execFileSync('sqlite3', ['-bail', server.database], { input }).toString();

/** Not yet started. */
function serverOnFixture(t, options) {
  const server = new Server(t, options);
  sqlite(server, fixture('half-played.sql'));
  return server;
}

/** What the game's first side was sent, as the database has it. */
function storedHistory(server, game) {
  const query = `SELECT first_diff FROM steps JOIN matches ON matches.id = steps.match
    WHERE code = '${matches[game]}' AND first_diff IS NOT NULL ORDER BY number;`;
  return sqlite(server, query).trimEnd().split('\n').map(JSON.parse);
}

/** Checks the history against what was stored, plays on, and gives the match. */
async function assertPlaysOn(server, { game, sides }, stored) {
  const match = Object.assign(new TeamMatch(server), { id: matches[game], sides });
  for (const side of sides) {
    match.players[side] = await server.login({ token: tokens[side] });
    await match.call(side, 'watch');
  }
  const history = await historyOf(match.players[sides[0]], match.id);
  assert.deepEqual(history.slice(0, stored.length), stored);
  assert.deepEqual(addUp(history), match.view(sides[0]));
  assert.equal(match.view(sides[0]).status, 'playing');

  await playOn(match, () => 'auto', (given) => given === ORDERS_PLAYED_ON);
  const later = await historyOf(match.players[sides[0]], match.id);
  assert.ok(later.length > history.length);
  return match;
}

test('a stored match of each game opens, shows its history and plays on', async (t) => {
  const server = serverOnFixture(t);
  const stored = SCENARIOS.map(({ game }) => storedHistory(server, game));
  await server.start();
  for (const [index, terms] of SCENARIOS.entries()) {
    const match = await assertPlaysOn(server, terms, stored[index]);
    const { messages } = await match.call(terms.sides[1], 'messages', { to: 'all', after: 0 });
    assert.equal(messages[0].text, 'Until tomorrow.');
  }
});

// As if an earlier revision had made them: with other orders, other rulings, and another word in its views.
const AGE_THE_RULES = `
  UPDATE steps SET record = json_set(record, '$.revision', 0);
  UPDATE steps SET record = json_set(record, '$.order', 'an order of old') WHERE record LIKE '%"dice":%';
  UPDATE steps SET first_diff = json_set(first_diff, '$.patch.tracks.bygone', 1) WHERE number = 1;
  UPDATE snapshots SET snapshot = json_set(snapshot, '$.audiences."' ||
    (SELECT key FROM json_each(snapshot, '$.audiences') LIMIT 1) || '".view.tracks.bygone', 1);`;

/** A folder for --data in which each game's scenario has another title. */
function retitledData(t) {
  const folder = scratchFolder(t);
  for (const { game, scenario } of SCENARIOS) {
    execFileSync(SERVER, ['data', game, folder]);
    const file = join(folder, game, 'scenarios.json');
    const data = JSON.parse(readFileSync(file, 'utf8'));
    data.scenarios[scenario].title = 'Corrected';
    writeFileSync(file, JSON.stringify(data));
  }
  return folder;
}

test('it does so after its rules and its data have changed, and the later steps are re-refereed', async (t) => {
  const server = serverOnFixture(t, { args: ['--data', retitledData(t)] });
  sqlite(server, AGE_THE_RULES);
  const stored = SCENARIOS.map(({ game }) => storedHistory(server, game));
  await server.start();
  for (const [index, terms] of SCENARIOS.entries()) {
    const [first] = terms.sides;
    const match = await assertPlaysOn(server, terms, stored[index]);
    assert.equal(match.view(first).tracks.bygone, undefined);
    assert.notEqual((await match.call(first, 'board')).scenario.title, 'Corrected');

    await match.call(first, 'order', { order: 'resign' });
    const record = await match.call(first, 'export');
    const older = record.steps.findLast(({ revision }) => revision === 0).number;
    assert.equal(record.steps[older].kind, 'redraw');
    const { code, message, refereed, not_refereed } = await reReferee(t, record);
    assert.equal(code, 0, message);
    assert.deepEqual(
      not_refereed.map(({ from, to }) => [from, to]),
      [[1, older]],
    );
    assert.ok(refereed > ORDERS_PLAYED_ON);
  }
});

test('a database from a newer version is refused, and not a byte of it changes', async (t) => {
  const server = serverOnFixture(t);
  sqlite(server, 'PRAGMA user_version = 9999;');
  const before = readFileSync(server.database);
  const { code, stderr } = await run(t, SERVER, ['serve', '--listen', '127.0.0.1:0', '--db', server.database]);
  assert.equal(code, 1);
  assert.match(stderr, /newer version/);
  assert.ok(readFileSync(server.database).equals(before));
  assert.deepEqual(readdirSync(dirname(server.database)), ['test.db']);
});
