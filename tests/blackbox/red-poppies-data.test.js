// Red Poppies' data files against their schemas, and a player's own scenario through `check`.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { scratchFolder } from './support/cleanup.js';
import { applyPatch } from './support/patches.js';
import { run, SERVER } from './support/programs.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const builtIn = (name) => JSON.parse(read(`server/games/red-poppies/data/${name}.json`));
const ajv = new Ajv({ allowUnionTypes: true, strictTypes: true });
const scenarios = ajv.compile(JSON.parse(read('schema/red-poppies/scenarios.json')));
const counters = ajv.compile(JSON.parse(read('schema/red-poppies/counters.json')));

const MANUAL = read('docs/games/red-poppies-scenarios.md');
const EXAMPLE = JSON.parse(MANUAL.match(/```json\n(.*?)```/s)[1]);
const amended = (patch) => applyPatch(EXAMPLE, { scenarios: { ford: patch } });

function check(t, text) {
  const folder = scratchFolder(t);
  mkdirSync(join(folder, 'red-poppies'));
  writeFileSync(join(folder, 'red-poppies', 'scenarios.json'), text);
  return run(t, SERVER, ['check', folder]);
}

test('the built-in files and the example in the manual satisfy the schemas', () => {
  assert.ok(scenarios(builtIn('scenarios')), ajv.errorsText(scenarios.errors));
  assert.ok(counters(builtIn('counters')), ajv.errorsText(counters.errors));
  assert.ok(scenarios(EXAMPLE), ajv.errorsText(scenarios.errors));
});

test('the schemas reject mistakes', () => {
  for (const patch of [
    { turns: 13 },
    { date: null },
    { map: { forest: 'A01' } },
    { map: { woods: 'J01' } },
    { map: { wire: 'A01' } },
    { map: { roads: '5' } },
    { allied: { units: { g1: 'mg' } } },
    { allied: { detachments: { relief: { turn: null } } } },
    { central: { batteries: { ga1: { mode: 'pigeon' } } } },
    { victory: { control: null } },
  ]) {
    assert.ok(!scenarios(amended(patch)), JSON.stringify(patch));
  }
  for (const mg of [{ label: 'Maxim' }, { types: 'horse' }, { formed: { cohesion: null } }]) {
    assert.ok(!counters(applyPatch(builtIn('counters'), { classes: { mg } })), JSON.stringify(mg));
  }
});

test('the example in the manual passes check, as a Windows editor saves it', async (t) => {
  const { code, stdout, stderr } = await check(t, `\uFEFF${JSON.stringify(EXAMPLE, null, 2).replaceAll('\n', '\r\n')}`);
  assert.equal(code, 0, stderr);
  assert.match(stdout, /^red-poppies: every scenario can be played \(1\)\n$/);
});

test('check reports a mistake in the words that the manual shows', async (t) => {
  const text = JSON.stringify(amended({ central: { units: { gi1: 'regular D05' } } }), null, 2);
  const line = text.split('"regular D05"')[0].split('\n').length;
  const { code, stderr } = await check(t, text);
  assert.equal(code, 1);
  assert.equal(stderr, MANUAL.match(/^red-poppies: error: .*\n/m)[0].replace(/line \d+/, `line ${line}`));
});

test('check warns of what is odd, and passes it', async (t) => {
  const { code, stdout } = await check(t, JSON.stringify(amended({ map: { bridges: null } })));
  assert.equal(code, 0);
  assert.match(stdout, /warning: ford: The road crosses the stream at E05\/E06 without a bridge/);
});
