// `sandtable-server data` and `check`, and the guide in docs/data.md.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from './support/cleanup.js';
import { run, SERVER } from './support/programs.js';

const GUIDE = readFileSync('docs/data.md', 'utf8');

async function writtenOut(t, game) {
  const folder = join(scratchFolder(t), 'my data');
  assert.equal((await run(t, SERVER, ['data', game, folder])).code, 0);
  return folder;
}

function edit(path, from, to) {
  const text = readFileSync(path, 'utf8');
  assert.ok(text.includes(from), `${path} lacks ${from}`);
  writeFileSync(path, text.replace(from, to));
}

async function lastAnswer(t, args, input, cwd) {
  const { code, stdout, stderr } = await run(t, SERVER, ['referee', ...args], { input, cwd });
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout.trimEnd().split('\n').pop());
}

test("the guide's commands and edits change a counter and both combat tables", async (t) => {
  const cwd = scratchFolder(t);
  const follow = async (verb) => {
    const commands = [...GUIDE.matchAll(new RegExp(`^sandtable-server (${verb} .*)$`, 'gm'))];
    assert.ok(commands.length);
    for (const [, words] of commands) {
      const { code, stdout, stderr } = await run(t, SERVER, words.split(' '), { cwd });
      assert.equal(code, 0, stderr);
      assert.doesNotMatch(stdout, /warning/);
    }
  };
  await follow('data');
  const edits = [...GUIDE.matchAll(/^```diff (.*)\n-(.*)\n\+(.*)$/gm)];
  assert.equal(edits.length, 3);
  for (const [, path, from, to] of edits) edit(join(cwd, path), from, to);
  await follow('check');

  const position = (name, fields) => {
    writeFileSync(join(cwd, name), JSON.stringify({ only: true, map: { fill: 'clear' }, ...fields }));
    return ['--position', name, '--data', 'my-data'];
  };
  const somme = position('somme.json', {
    active: 'german',
    phase: 'combat',
    pieces: { g33: '21.10', ghq14: '22.10', 'b41-14': '20.10' },
  });
  const attack = await lastAnswer(t, ['operation-michael', 'campaign', ...somme, '--dice', '3,4'], 'german: attack 20.10 g33\n', cwd);
  assert.match(JSON.stringify(attack.diffs.public.events), /4:1.*A1D2r1/, '11 against 3, and a 7');
  assert.equal(attack.diffs.public.patch.pieces.g33.face, '7-4-6');

  const plain = position('plain.json', { phase: 'movement', pieces: { r1arm: '10-10', b1inf: '10-11' } });
  const battle = await lastAnswer(t, ['tactics-ii', 'standard', ...plain, '--dice', '5'], 'red: end\n', cwd);
  assert.match(JSON.stringify(battle.diffs.public.events), /DB2/, '2-1, and a 5');
});

test('data keeps a file that has been edited', async (t) => {
  const folder = await writtenOut(t, 'tactics-ii');
  const charts = join(folder, 'tactics-ii/charts.json');
  writeFileSync(charts, 'mine');
  const { code, stdout } = await run(t, SERVER, ['data', 'Tactics-II', folder]);
  assert.equal(code, 0);
  assert.match(stdout, /kept .*charts\.json/);
  assert.equal(readFileSync(charts, 'utf8'), 'mine');
});

/** As `edit`, and returns the number of the line that it changed. */
function editedLine(path, from, to) {
  const line = readFileSync(path, 'utf8').split(from)[0].split('\n').length;
  edit(path, from, to);
  return line;
}

test('check refuses what cannot be played, naming the file, the line, the place and the cause', async (t) => {
  const cases = [
    ['operation-michael', 'counters.json', '"label": "33", "class": "second-wave"', '"label": "33", "class": "third-wave"', "units.g33.class names 'third-wave', which is not among"],
    ['tactics-ii', 'counters.json', '"label": "3a", "kind"', '"label": "3a", "knid"', 'units\\[15\\].knid is an unknown key'],
    ['tactics-ii', 'charts.json', '"title": "mud"', '"title": 7', 'weather.cards.F2.title must be text'],
  ];
  for (const [game, file, from, to, cause] of cases) {
    const folder = await writtenOut(t, game);
    const line = editedLine(join(folder, game, file), from, to);
    const { code, stderr } = await run(t, SERVER, ['check', folder]);
    assert.equal(code, 1);
    assert.match(stderr, new RegExp(`${game}: error: .*${file}, line ${line}: ${cause}`));
  }
});

test('every game reads its files the same with keys in capitals, saved as UTF-16 with CRLF', async (t) => {
  const scenarios = { 'tactics-ii': 'standard', 'royal-tank-corps': 'campaign', 'red-poppies': 'nery', 'operation-michael': 'campaign' };
  for (const [game, scenario] of Object.entries(scenarios)) {
    const folder = await writtenOut(t, game);
    for (const name of readdirSync(join(folder, game))) {
      const path = join(folder, game, name);
      const shouted = readFileSync(path, 'utf8').replace(/"[a-z][\w-]+":/g, (key) => key.toUpperCase());
      writeFileSync(path, `\uFEFF${shouted.replaceAll('\n', '\r\n\r\n')}`, 'utf16le');
    }
    const [edited, builtIn] = await Promise.all([['--data', folder], []].map((flags) => lastAnswer(t, [game, scenario, ...flags], 'view all\n')));
    assert.ok(Object.keys(builtIn.pieces).length);
    assert.deepEqual(edited, builtIn);
  }
});

test('check only warns of a file that is not read', async (t) => {
  const folder = await writtenOut(t, 'red-poppies');
  writeFileSync(join(folder, 'red-poppies/scenario.json'), '{}');
  const { code, stdout } = await run(t, SERVER, ['check', folder]);
  assert.equal(code, 0);
  assert.match(stdout, /warning: scenario\.json is none of the game's files/);
});

test("check says so when it is given a game's own folder, or none", async (t) => {
  const folder = await writtenOut(t, 'tactics-ii');
  for (const wrong of [join(folder, 'tactics-ii'), join(folder, 'missing')]) {
    const { code, stderr } = await run(t, SERVER, ['check', wrong]);
    assert.equal(code, 1);
    assert.match(stderr, /holds no game's data: name the folder that has one of tactics-ii\//);
  }
});

test('a missing operand or an unknown game is wrong usage', async (t) => {
  for (const args of [['check'], ['data', 'tactics-ii'], ['data', 'chess', scratchFolder(t)]]) {
    assert.equal((await run(t, SERVER, args)).code, 2, args.join(' '));
  }
});
