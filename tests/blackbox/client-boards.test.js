// Every game's real board in the terminal client, which knows none of them.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from './support/cleanup.js';
import { run, SERVER } from './support/programs.js';
import { startServer } from './support/server.js';
import { Terminal } from './support/terminal.js';
import { NEW_SKIRMISH, User } from './support/user.js';

async function solitaire(t, game, scenario) {
  const ann = new User(t, await startServer(t));
  const { match } = await ann.json(['new', game, scenario, '--side', 'both', '--name', 'ann']);
  return { ann, match, ...(await ann.json(['show', match, '--all'])) };
}

test('each stack on a board of hexes is drawn under its column, level with its row', async (t) => {
  const { ann, match, view, board } = await solitaire(t, 'red-poppies', 'gorlice');
  const lines = (await ann.does(['show', match, '--all'])).split('\n');
  const top = lines.findIndex((line) => /^ +A +B +C/.test(line));
  const shown = Object.values(view.pieces).filter(({ at, level = 1 }) => at && level === 1);
  assert.ok(shown.length > 5);
  for (const { at, label, side } of shown) {
    const { row, column } = board.places[at];
    const middle = lines[top].indexOf(board.geometry.column_labels[column - 1]);
    const face = lines[top + 2 * row + (column % 2 ? 0 : 1)].slice(middle - 2, middle + 3);
    assert.ok(face.includes(`${side === board.sides[0].id ? '[' : '('}${label}`), `${label} at ${at}: ${face}`);
  }
  assert.match(await ann.does(['list']), /ann \(solitaire\)/);
});

test('a report marks its places on the map, and standing orders are listed', async (t) => {
  const { ann, match } = await solitaire(t, 'red-poppies', 'nimy');
  const { places, title } = await ann.json(['report', match, 'sight', 'D08']);
  const printed = await ann.does(['report', match, 'sight', 'd8']);
  assert.equal(printed.match(/\*/g).length, places.length);
  assert.ok(printed.includes(title));

  const lines = 'standing\nstanding reaction auto\nstanding all auto\nstanding\n';
  const { stdout, stderr } = await ann.run(['play', match, '--as', 'allied'], lines);
  assert.match(stderr, /'reaction' is not one of the words that fit there\. You may say .*'all'/);
  assert.match(stdout, /There is no standing order[^]*Standing order\n\S+ +all +auto/);
});

test('the whole of a board of areas has every number, and its list every neighbour', async (t) => {
  const { ann, match, view, board } = await solitaire(t, 'royal-tank-corps', 'campaign');
  const map = await ann.does(['show', match, '--all']);
  const list = (await ann.does(['show', match, '--places'])).replace(/[~=+]/g, '');
  for (const [id, { neighbours }] of Object.entries(board.places)) {
    assert.match(map, new RegExp(`(?<!\\d)${id}[Bg]`));
    assert.match(list, new RegExp(`^${id} .* ${neighbours.join(' ')}$`, 'm'));
  }
  assert.match(await ann.failsTo(['show', match, '--units', 'nonesuch']), /No piece fits 'nonesuch'/);

  const terminal = await Terminal.open(t, ann, ['play', match, '--plain']);
  await terminal.answer(/>$/, 'map overview');
  const [overview] = await terminal.shows(/^[^]*An area's number is in/);
  for (const id of Object.keys(board.places)) {
    const side = Object.values(view.pieces).find(({ at }) => at === id)?.side;
    const written = { british: `\\[${id}\\]`, german: `\\(${id}\\)` }[side] ?? `(?<![\\d([])${id}(?!\\d)`;
    assert.match(overview, new RegExp(written));
  }
});

test('a large army is listed by formation or place, and a town is found by its name', async (t) => {
  const { ann, match, audience, view, board } = await solitaire(t, 'operation-michael', 'campaign');
  const listed = async (word) => (await ann.does(['show', match, '--units', word])).match(/^\S+/gm).slice(1).sort();
  const isLowest = ({ id }) => !board.formations.some(({ under }) => under === id);
  const corps = board.formations.find((each) => each.side === audience && each.pieces.length && isLowest(each));
  assert.deepEqual(await listed(corps.id), corps.pieces.filter((id) => view.pieces[id]).sort());
  const { at } = Object.values(view.pieces).find(({ level }) => level > 1);
  assert.deepEqual(await listed(at), Object.keys(view.pieces).filter((id) => view.pieces[id].at === at).sort());
  assert.match(await ann.does(['show', match, 'peronne']), /^\d\d\.\d\d: .*Péronne/m);
});

test('whoever makes, joins or looks at a match with edited data is warned', async (t) => {
  const folder = scratchFolder(t);
  assert.equal((await run(t, SERVER, ['data', 'tactics-ii', folder])).code, 0);
  const file = join(folder, 'tactics-ii', 'scenarios.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('Skirmish on', 'Scuffle on'));
  const server = await startServer(t, { args: ['--data', folder] });
  const [ann, bob] = [0, 1].map(() => new User(t, server));
  const created = await ann.run([...NEW_SKIRMISH, '--name', 'ann', '--json']);
  const { match, invite } = JSON.parse(created.stdout);
  const joined = await bob.run(['join', invite, '--name', 'bob']);
  for (const { stderr } of [created, joined, await bob.run(['show', match])])
    assert.match(stderr, /data differ from the built-in set, in scenarios\.json/);
});
