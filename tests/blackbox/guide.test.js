// The games' guides: what the sources cite is explained, and players get the rules and the tips.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fails } from './support/connection.js';
import { startServer } from './support/server.js';
import { annAgainstBob } from './support/user.js';

const GAMES = new URL('../../server/games/', import.meta.url);
const read = (path) => readFileSync(new URL(path, GAMES), 'utf8');
const guideOf = (game) => JSON.parse(read(`${game}/guide.json`));

// The form of each game's rule numbers, and what has that form but is something else.
const NUMBERING = {
  'operation-michael': { form: /S\d+\.\d[a-z]?|[1-7]\.\d[a-z]?|M\d+/, others: /CC BY 4\.0|"label": "\w+"/g },
  'red-poppies': { form: /\d+\.\d+|P\d+/ },
  'royal-tank-corps': { form: /\d{1,2}\.\d\d?|C\d+/, others: /CC BY 4\.0/g },
  'tactics-ii': { form: /[1-4]\.[IVX]+|[TFH]\d+/, others: /"F\d": \{/g },
};
const COMMENT_OR_LITERAL = /\/\*.*?\*\/|\/\/[^\n]*|'(?:[^'\\]|\\.)'|"(?:[^"\\\n]|\\.)*"/gs;

/** Each rule number in a string of the game's code, data or guide, with a file that has it. */
function citationsOf(game) {
  const { form, others } = NUMBERING[game];
  const number = new RegExp(`(?<![\\w.%])(?:${form.source})(?!\\w|\\.\\d)`, 'g');
  const cited = new Map();
  for (const file of readdirSync(new URL(game, GAMES), { recursive: true })) {
    if (!/\.(c|h|json)$/.test(file)) continue;
    const source = others ? read(`${game}/${file}`).replace(others, '') : read(`${game}/${file}`);
    const strings = (source.match(COMMENT_OR_LITERAL) ?? []).filter((token) => token.startsWith('"'));
    for (const rule of strings.join(' ').match(number) ?? []) if (!cited.has(rule)) cited.set(rule, file);
  }
  return cited;
}

for (const folder of readdirSync(GAMES, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
  test(`every rule that ${folder.name} cites is in its guide`, () => {
    const { rules } = guideOf(folder.name);
    const cited = citationsOf(folder.name);
    assert.deepEqual(
      [...cited].filter(([rule]) => !rules[rule]),
      [],
      `explain these in server/games/${folder.name}/guide.json`,
    );
    // The guide's own keys are scanned too, so a number of a form that the scan misses shows here.
    assert.deepEqual(
      Object.keys(rules).filter((rule) => !cited.has(rule)),
      [],
    );
  });
}

test('`rule` takes a citation as it is shown, and needs no login', async (t) => {
  const visitor = await (await startServer(t)).connect();
  const ask = (game, number) => visitor.call('rule', { game, number });
  for (const [game, citation, rule] of [
    ['red-poppies', '6.32', '6.32'],
    ['red-poppies', ' [p19] ', 'P19'],
    ['tactics-ii', 'Rule 1.ix.', '1.IX'],
    ['tactics-ii', 'T20, t20', 'T20'],
    ['operation-michael', '(s8.0A):', 'S8.0a'],
  ]) {
    assert.deepEqual(await ask(game, citation), { rule, text: guideOf(game).rules[rule] });
  }
  for (const [game, citation, numbers] of [
    ['operation-michael', '(5.0d, 5.0e)', ['5.0d', '5.0e']],
    ['operation-michael', '(6.2 to 6.4)', ['6.2', '6.3', '6.4']],
    ['operation-michael', 'rulings M53, M54 and M56', ['M53', 'M54', 'M56']],
    ['royal-tank-corps', '9.3-9.5', ['9.3', '9.31', '9.34', '9.35', '9.4', '9.5']],
    ['royal-tank-corps', '7.7 – 7.9', ['7.7', '7.8', '7.9']],
  ]) {
    const { rules } = guideOf(game);
    assert.deepEqual(await ask(game, citation), {
      rule: numbers.join(', '),
      text: numbers.map((number) => `(${number}) ${rules[number]}`).join(' '),
    });
  }
  for (const [citation, cause] of [
    ['9.3, 99.9', /Royal Tank Corps has no rule '99\.9'/],
    ['9.3-', /no rule '9\.3-'/],
    ['9.5-9.3', /has 9\.3 before 9\.5/],
    ['rule ()', /needs the number/],
    ['1 '.repeat(60), /at most 48/],
  ]) {
    assert.match((await fails('not-found', ask('royal-tank-corps', citation))).text, cause);
  }
});

test("a player looks up the rule of a refusal, and the teaching scenario's board has its tips", async (t) => {
  const { ann, bob, match } = await annAgainstBob(t);
  const { rules, tips } = guideOf('tactics-ii');
  const refusal = await fails('refused', bob.call('order', { match, order: 'move 6inf 24-24' }));
  assert.equal(refusal.rule, '1.IV');
  const shown = await ann.does(['play', match], 'rule (1.IV)\n');
  assert.ok(shown.replace(/\s+/g, ' ').includes(`1.IV: ${rules['1.IV']}`), shown);

  assert.deepEqual((await bob.call('board', { match })).scenario.tips, tips.skirmish);
  const other = await bob.call('create', { game: 'tactics-ii', scenario: 'short', side: 'red' });
  assert.equal((await bob.call('board', { match: other.match })).scenario.tips, undefined);
});
