// `sandtable-server selfplay`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { run, SERVER } from './support/programs.js';

async function selfplay(t, ...args) {
  const { code, stdout, stderr } = await run(t, SERVER, ['selfplay', 'tactics-ii', ...args]);
  assert.equal(code, 0, stdout + stderr);
  const lines = stdout.trimEnd().split('\n');
  return { summary: JSON.parse(lines.pop()), log: lines };
}

test('the summary accounts for every match', async (t) => {
  const { summary, log } = await selfplay(t, 'skirmish', '--matches', '4', '--players', 'random,staff');
  assert.deepEqual(Object.keys(summary), ['matches', 'finished', 'wins', 'draws', 'orders', 'faults']);
  assert.deepEqual([summary.matches, summary.finished, summary.faults], [4, 4, 0]);
  assert.equal(summary.wins.red + summary.wins.blue + summary.draws, 4);
  assert.ok(summary.wins.blue > summary.wins.red, 'the second player named takes the second side');
  assert.deepEqual(log, []);
});

test('a seed repeats its match, and another seed does not', async (t) => {
  const narrated = (seed) => selfplay(t, 'skirmish', '--narrate', '--seed', seed);
  const first = await narrated('5');
  assert.match(first.log.at(-1), /wins|drawn/);
  assert.deepEqual(await narrated('5'), first);
  assert.notDeepEqual((await narrated('6')).log, first.log);
});

test("a seed repeats general's search too", async (t) => {
  const args = ['selfplay', 'red-poppies', 'nimy', '--players', 'staff,general', '--max-turns', '1', '--narrate'];
  const [first, second] = await Promise.all([run(t, SERVER, args), run(t, SERVER, args)]);
  assert.match(first.stdout, /gi\d[^]*"faults":0/);
  assert.equal(second.stdout, first.stdout);
});

test('--max-turns leaves a longer match unfinished', async (t) => {
  const { summary, log } = await selfplay(t, 'standard', '--max-turns', '2', '--narrate');
  assert.deepEqual([summary.finished, summary.draws], [0, 0]);
  assert.match(log.at(-1), /^Turn 3:/);
});

test('--mix-options varies the options that are not set', async (t) => {
  const openings = async (...flags) => (await selfplay(t, 'skirmish', '--max-turns', '1', '--narrate', ...flags)).log;
  const mixed = await openings('--matches', '4', '--mix-options');
  assert.notDeepEqual(mixed, await openings('--matches', '4'));
  assert.deepEqual(mixed, await openings('--matches', '4', '--mix-options'));
});

test('an unknown player is wrong usage', async (t) => {
  const { code, stderr } = await run(t, SERVER, ['selfplay', 'tactics-ii', 'short', '--players', 'staff,genius']);
  assert.equal(code, 2);
  assert.match(stderr, /no computer player 'genius'; there are random, staff/);
});
