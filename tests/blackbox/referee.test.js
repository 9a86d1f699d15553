// `sandtable-server referee`, as a rule test or a bug report uses it.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from './support/cleanup.js';
import { applyPatch } from './support/patches.js';
import { run, SERVER } from './support/programs.js';
import { checkView } from './support/schemas.js';

const RIVER = 'tests/positions/tactics-ii/standard/river.json';
const ATTACK = 'red: end\nred: attack b1inf with r1arm\nred: end\n';

const referee = (t, flags, input) => run(t, SERVER, ['referee', 'tactics-ii', 'standard', ...flags], { input });

async function answers(t, flags, input) {
  const { code, stdout, stderr } = await referee(t, flags, input);
  assert.equal(code, 0, stderr);
  return stdout.trimEnd().split('\n').map((line) => JSON.parse(line));
}

function saved(t, name, contents) {
  const path = join(scratchFolder(t), name);
  writeFileSync(path, contents);
  return path;
}

test('each line gets one answer, and the patches add up to the view', async (t) => {
  const lines = 'view public\nred: end\nblue: auto\nred: move r1arm 9-24\nview public\n';
  const [start, ...rest] = await answers(t, ['--dice', '4,4,5,2'], lines);
  const end = rest.pop();
  checkView(end);
  assert.deepEqual(rest.reduce((view, { diffs }) => applyPatch(view, diffs.public.patch), start), end);
  assert.deepEqual(rest[1].diffs.blue.events.flatMap(({ dice }) => dice ?? []), [4, 4, 5, 2]);
  assert.equal(end.pieces.r1arm.at, '9-24');
});

test('a secret order has a diff for its own side alone', async (t) => {
  const [answer] = await answers(t, [], 'red: move r1arm 8-20\n');
  assert.deepEqual(Object.keys(answer.diffs), ['red']);
});

test('a refusal, and a line that is no request, are answers too', async (t) => {
  const [refused, strange, options] = await answers(t, [], 'red: move r1arm 30-30\ngreen: end\noptions red end\n');
  assert.deepEqual(refused, { ok: false, rule: '1.IV', message: '30-30 is outside the area where r1arm sets up.' });
  assert.match(strange.message, /red or blue; this one starts 'green end'/);
  assert.deepEqual(options, { words: [], complete: true });
});

test('lines are read as people type and save them', async (t) => {
  const typed = '\uFEFFRED :\u00A0Move R1ARM, 08\u201320\r\n\r\n# a note\r  View  Red';
  const plain = await answers(t, [], 'red: move r1arm 8-20\nview red\n');
  for (const encoding of ['utf8', 'utf16le']) assert.deepEqual(await answers(t, [], Buffer.from(typed, encoding)), plain);
  const { code, stderr } = await referee(t, [], 'red: end\nred: \0end\n');
  assert.equal(code, 1);
  assert.match(stderr, /line 2: it is not plain text/);
});

test('a position and scripted dice give the river example (T22): 1-1, die 5, AE', async (t) => {
  const typed = `\uFEFF${readFileSync(RIVER, 'utf8').replaceAll('\n', '\r\n\r\n').replace('r1arm', 'R1Arm')}`;
  for (const encoding of ['utf8', 'utf16le']) {
    const position = saved(t, 'river.json', Buffer.from(typed, encoding));
    const view = (await answers(t, ['--position', position, '--dice', '5'], `${ATTACK}view public\n`)).pop();
    assert.deepEqual(view.pieces.r1arm.marks, ['eliminated']);
    assert.equal(view.result.winner, 'blue');
  }
});

test('--data replaces one file, and keeps the others', async (t) => {
  const charts = JSON.parse(readFileSync('server/games/tactics-ii/data/charts.json', 'utf8'));
  charts.combat.results[4][6] = 'DE';
  const folder = scratchFolder(t);
  mkdirSync(join(folder, 'tactics-ii'));
  writeFileSync(join(folder, 'tactics-ii', 'charts.json'), JSON.stringify(charts));
  const flags = ['--position', RIVER, '--dice', '5', '--data', folder];
  const view = (await answers(t, flags, `${ATTACK}view public\n`)).pop();
  assert.deepEqual(view.pieces.b1inf.marks, ['eliminated']);
});

test('values in a file may have any case, stray spaces and a decimal point', async (t) => {
  const units = [{ id: '1arm', name: 'Guards', label: 'G', kind: ' ARMOR ', formation: 'IC' }];
  const position = `{"turn": 3.0, "phase": " Movement ", "pieces": {"R1ARM": " 09-22\u00A0"},
    "counters": {"kinds": {"armor": {"factor": 3.0}}, "units": ${JSON.stringify(units)}}}`;
  const [view] = await answers(t, ['--position', saved(t, 'loose.json', position)], 'view red\n');
  assert.deepEqual([view.turn, view.pieces.r1arm.at, view.pieces.r1arm.face], [3, '9-22', '3-7']);
});

test('keys in a position may have any case', async (t) => {
  const position = `{"About": "", "PHASE": "movement", "Only": true, "Pieces": {"r1arm": "10-10", "b1inf": {"AT": "20-20"}},
    "Options": {"Turn-Limit": 6}, "Counters": {"Kinds": {"ARMOR": {"Factor": 3}}}, "MAP": {"Fill": "clear", "Roads": []}}`;
  const [view, preview] = await answers(t, ['--position', saved(t, 'loud.json', position)], 'view red\npreview red move r1arm 10-18\n');
  assert.deepEqual([view.pieces.r1arm.face, view.pieces.b1inf.at, view.pieces.r1inf?.at ?? null], ['3-7', '20-20', null]);
  assert.equal(preview.ok, false, 'eight clear squares, with no road');
});

test('a faulty file is named with its fault, and exits 1', async (t) => {
  const cases = [
    [saved(t, 'cut.json', '{\n"turn": '), /cut\.json, line 2/],
    [saved(t, 'odd.json', '{"pieces": {"r1arm": "0-0"}}'), /odd\.json, line 1: pieces\.r1arm\.at must name a place/],
    [saved(t, 'deep.json', '{"turn": 2,\r\n"Map": {"roads": [["1-1", "1-2"],\r\n\r\n["1-1",\r\n"1-3"]]}}'),
      /deep\.json, line 5: map\.roads\[1\]\[1\] cannot join 1-1 to 1-3/],
    [saved(t, 'dice.json', '{\n"dice": [0]}'), /dice\.json, line 2: 'dice' must list/],
    [saved(t, 'two.json', '{"phase": "movement", "pieces": {"r1arm": "10-23"}}'), /r1inf: two units share a square/],
    ['no-such-file.json', /no-such-file\.json: No such file/],
  ];
  for (const [path, message] of cases) {
    const { code, stdout, stderr } = await referee(t, ['--position', path], 'view red\n');
    assert.deepEqual([code, stdout], [1, '']);
    assert.match(stderr, message);
  }
});

test('wrong usage says what would be right, and exits 2', async (t) => {
  const cases = [
    [['referee'], /name a game and a scenario/],
    [['referee', 'chess', 'standard'], /this server has tactics-ii/],
    [['referee', 'tactics-ii', 'long'], /it has skirmish, short, standard/],
    [['referee', 'tactics-ii', 'short', '--option', 'turn-limit=7'], /it may be none, 6, 12, 24/],
    [['referee', 'tactics-ii', 'short', '--option', 'fog'], /KEY=VALUE/],
    [['referee', 'tactics-ii', 'short', '--dice', '3,7'], /from 1 to 6/],
    [['referee', 'tactics-ii', 'short', '--seed'], /--seed needs a value/],
    [['referee', 'tactics-ii', 'short', '--fast'], /no flag --fast/],
  ];
  for (const [args, message] of cases) {
    const { code, stderr } = await run(t, SERVER, args);
    assert.equal(code, 2, args.join(' '));
    assert.match(stderr, message);
  }
});
