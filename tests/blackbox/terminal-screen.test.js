// The full screen as a terminal program: sizes, signals, a lost server, and terminals that have less.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Desk } from './support/desk.js';
import { SKIRMISH } from './support/matches.js';
import { CLIENT } from './support/programs.js';
import { startServer } from './support/server.js';
import { until } from './support/waiting.js';

const NIMY = { game: 'red-poppies', scenario: 'nimy', side: 'both' };
const TAKEN = '#{alternate_on} #{mouse_any_flag}';
const GIVEN_BACK = `${TAKEN} #{cursor_flag}`;

const reaches = (terminal, format, wanted) =>
  until(async () => (await terminal.state(format)) === wanted, `${format} to be ${wanted}`);

test('it fills any size from 20x5 to 500x160, and keeps the line and what is open', async (t) => {
  const desk = await Desk.open(t, await startServer(t), NIMY);
  const { terminal } = desk;
  const usual = await terminal.screen();
  await terminal.type('say hello');
  for (const [columns, rows] of [
    [20, 5],
    [500, 160],
    [20, 160],
    [500, 5],
    [63, 13],
    [160, 50],
  ]) {
    await terminal.resize(columns, rows);
    const keys = rows < 14 ? '' : `\\n.{${columns - 6}}\\? help`;
    await terminal.shows(new RegExp(`^ Turn 1, set-up.*(\\n.*){${rows - (keys ? 3 : 2)}}\\nallied> say hello.*${keys}$`));
    await terminal.press('F1');
    await terminal.shows(/╭ help ─+╮[^]*│ Enter /);
    await terminal.press('Enter');
  }
  await terminal.resize(80, 24);
  await terminal.press('C-u');
  await terminal.shows(/^.{74}\? help$/m);
  await desk.lineShows('move bi1');
  assert.deepEqual((await terminal.screen()).split('\n').slice(-5), usual.split('\n').slice(-5));
  assert.match(await terminal.screen(), />\[bi1\]</);
  await terminal.press('C-d');
  await terminal.exitsCleanly();
  assert.equal(await terminal.state(GIVEN_BACK), '0 0 1');
});

test('the terminal is given back on suspending, taken again, and given back on a signal', async (t) => {
  // A shell with job control that, unlike bash, leaves the terminal's modes as a stopped program left them.
  const script = `set -m; before=$(stty -g); "$@"; [ "$before" = "$(stty -g)" ] && echo "stopped, sane"
    jobs -p >"$HOME/job"; echo "job $(cat "$HOME/job")."; read -r _; fg >/dev/null`;
  const command = (args) => ['-c', script, 'sh', CLIENT, ...args];
  const desk = await Desk.open(t, await startServer(t), NIMY, { program: 'sh', command });
  const { terminal } = desk;
  await terminal.type('say half');
  await desk.lineShows('say half');
  assert.equal(await terminal.state(TAKEN), '1 1');
  await terminal.press('C-z');
  const [, pid] = await terminal.shows(/stopped, sane\njob (\d+)\./);
  assert.equal(await terminal.state(GIVEN_BACK), '0 0 1');

  await terminal.press('Enter');
  await desk.lineShows('say half');
  await reaches(terminal, TAKEN, '1 1');
  process.kill(Number(pid), 'SIGTERM');
  await terminal.exitsCleanly();
  assert.equal(await terminal.state(GIVEN_BACK), '0 0 1');
  assert.match(await terminal.screen(), new RegExp(`To go on: sandtable play ${desk.match}`));
});

test('a lost server is shown, and the line being typed outlives it', async (t) => {
  const server = await startServer(t);
  const desk = await Desk.open(t, server, NIMY);
  const { terminal } = desk;
  await terminal.type('move bi1 ');
  await terminal.shows(/\*/);
  await server.kill();
  await terminal.shows(/OFFLINE[^]*is lost/);
  await terminal.type('E08\r');
  await terminal.shows(/Not sent[^]*> move bi1 E08$/m);
  await server.start();
  await terminal.shows(/^(?![^]*OFFLINE)[^]*> move bi1 E08 +Enter sends/);
  const again = await server.login(desk.connection);
  await again.call('watch', { match: desk.match });
  await terminal.press('Enter');
  await again.until(() => again.view(desk.match).pieces.bi1.at === 'E08');
  await terminal.press('C-c');
  await terminal.exitsCleanly();
});

test('with no colour and no UTF-8, sides, picked pieces and lit places still differ', async (t) => {
  const env = { NO_COLOR: '1', LANG: 'C' };
  const prepare = (desk) => desk.autoUntil(({ phase }) => phase === 'commands');
  const desk = await Desk.open(t, await startServer(t), NIMY, { env, prepare });
  const [, piece] = await desk.lineShows('move (\\w+)');
  await desk.terminal.shows(/\(gi\d[^]*\[b[im]1\]/);
  await desk.terminal.press('Enter');
  await desk.terminal.shows(new RegExp(`>\\{${piece}[}+]<`));
  await desk.terminal.shows(/_\*\//);
  for (const key of ['Escape', 'F7', '-']) {
    assert.doesNotMatch(await desk.terminal.screen('-e'), /\[(\d+;)*([34]\d|9\d|10\d)[;m](?<![34]9m)|[\u0080-\uffff]/);
    const before = await desk.terminal.screen();
    await desk.terminal.press(key);
    await until(async () => (await desk.terminal.screen()) !== before, `a change at ${key}`);
  }
});

test('wide and accented names line up', async (t) => {
  const server = await startServer(t);
  const prepare = async ({ invite, match }) => {
    const other = await server.register('Zoë山田太郎');
    await other.call('join', { invite });
    await other.call('say', { match, to: 'all', text: 'Ne\u0301ry 你好，世界。'.repeat(5) });
  };
  const desk = await Desk.open(t, server, SKIRMISH, { name: '李小龍', prepare });
  await desk.terminal.type('say 橋を渡れ');
  await desk.terminal.press('BSpace');
  await desk.lineShows('say 橋を渡');
  assert.equal(await desk.terminal.state('#{cursor_x}'), `${'red> say '.length + 6}`);
  const widthOf = (row) => row.replace(/\p{M}/gu, '').replace(/[\u3000-\u9fff\uff00-\uff60]/g, '..').length;
  await desk.terminal.press('F2');
  const [frame] = await desk.terminal.shows(/^.*╭ Log[^]*Zoë山田太郎[^]*Esc closes.*╯/m);
  const rightEdges = frame.split('\n').map((row) => row.match(/^.*?(╭ Log.*?╮|╰ Esc.*?╯|│ (?:<| +Ne|.*[界。]|BLUE|RED)[^│]*│)/)?.[0]);
  const edges = rightEdges.filter(Boolean).map(widthOf);
  assert.ok(edges.length >= 4, frame);
  assert.equal(new Set(edges).size, 1, frame);
});
