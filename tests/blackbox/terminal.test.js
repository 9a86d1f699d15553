// The terminal client as a person meets it, in tmux.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startServer } from './support/server.js';
import { Terminal } from './support/terminal.js';
import { annAgainstBob, NEW_SKIRMISH, User } from './support/user.js';

test('the lobby leads a newcomer into a match against the computer, and out by resigning', async (t) => {
  const terminal = await Terminal.open(t, new User(t, await startServer(t)), ['--plain']);
  await terminal.answer(/lobby>$/, 'new');
  await terminal.answer(/Your name:$/, 'ann');
  await terminal.answer(/Game \[[\w-]+\]:$/, 'tactics-ii');
  await terminal.answer(/Scenario \[\w+\]:$/, 'skirmish');
  await terminal.answer(/Your side \[red\]:$/, '2');
  await terminal.answer(/Opponent \[friend\]:$/, 'staff');
  await terminal.answer(/\[no\]:$/, '');
  await terminal.answer(/blue>$/, 'resign');
  await terminal.answer(/\(yes\/no\)$/, 'no');
  await terminal.answer(/\) no\n[^]*blue>$/, 'RESIGN');
  await terminal.answer(/\(yes\/no\)$/, 'yes');
  await terminal.shows(/The match is over\. red wins/i);
  await terminal.exitsCleanly();
});

test('Tab completes an order word by word, and the map fits the screen in colour', async (t) => {
  const ann = new User(t, await startServer(t));
  const { match } = await ann.json([...NEW_SKIRMISH, '--side', 'both', '--name', 'ann']);
  await ann.does(['order', match], 'auto\nauto\n');
  const { audience, view } = await ann.json(['show', match]);
  const [id, { label }] = Object.entries(view.pieces).find(([, p]) => p.side === audience && p.kind === 'armor');

  const terminal = await Terminal.open(t, ann, ['play', match, '--plain']);
  await terminal.answer(/^A teaching game[^]*Press Enter for the map[^]*\w>$/m, '');
  await terminal.shows(/^Turn 1, movement[^]*\w>$/m);
  assert.match(await terminal.screen('-e'), /\[48;5;\d+m/);
  assert.doesNotMatch(await terminal.screen('-J'), /.{81}/);
  await terminal.type('mo\t');
  await terminal.shows(/> move$/);
  await terminal.type(`${label}\t`);
  await terminal.shows(new RegExp(`> move ${id}$`));
  await terminal.press('Tab');
  const [, place] = await terminal.shows(new RegExp(`^(\\d+-\\d+)  \\d[^]*> move ${id}$`, 'm'));
  await terminal.type(`${place}\n`);
  await terminal.shows(new RegExp(`^${place.split('-')[0].padStart(2)} .*${label}[^]*\\w>$`, 'mi'));
  await terminal.press('C-d');
  await terminal.exitsCleanly();
  assert.equal((await ann.json(['show', match])).view.pieces[id].at, place);
});

test('the odds come before a battle, and its roll stays on a small screen until the next order', async (t) => {
  const { ann, bob, match } = await annAgainstBob(t);
  const bobAnswersUntil = async (done) => {
    for (await bob.sync(); !done(bob.view(match)); await bob.sync()) {
      if (bob.view(match).waiting.blue) await bob.call('order', { match, order: 'auto' });
    }
  };
  await ann.does(['order', match, 'end']);
  await bobAnswersUntil(({ phase, waiting }) => phase === 'movement' && waiting.red);

  const terminal = await Terminal.open(t, ann, ['play', match, '--plain']);
  await terminal.answer(/red>$/, 'fly 1p 15-36');
  await terminal.answer(/^If you 'end' now: .*r1para against[^]*\d%[^]*red>$/m, 'odds');
  await terminal.answer(/> odds\n[^]*\d+% +\d\/\d +AE[^]*red>$/, 'end');
  // Whatever the dice leave RED to decide is answered from elsewhere, so that this was her last order.
  await bob.until(() => bob.notices('diff').some(({ events }) => events.some(({ text }) => /RED ends/.test(text))));
  for (;;) {
    await bobAnswersUntil(({ waiting }) => waiting.red);
    if (bob.view(match).phase === 'movement') break;
    await ann.does(['order', match, 'auto']);
  }
  await terminal.shows(/\bdie\s+\d:[^]*Turn 2: move[^]*red>$/);
});

test('what a player has yet to read stands under the map, or else the map waits for Enter', async (t) => {
  const { ann, bob, match } = await annAgainstBob(t);
  const MAP_ROW = /^[ \d]\d [^\n]{60}/gm;
  const terminal = await Terminal.open(t, ann, ['play', match, '--plain']);
  await terminal.answer(/red>$/, 'auto');
  await terminal.answer(/waiting>$/, 'plans');
  await terminal.shows(/no plan mark/);
  await bob.call('say', { match, to: 'all', text: 'nearly done' });
  await terminal.shows(/nearly done/);
  await bob.call('order', { match, order: 'auto' });
  await bob.sync();
  const wasTied = bob.notices('diff').some(({ events }) => events.some(({ text }) => /a tie/.test(text)));
  if (wasTied) { // Its extra lines may not fit.
    const [, waits] = await terminal.shows(/moves first[^]*(Press Enter for the map\.\nTurn 1.*\n\w+>$)|^Turn 1, movement[^]*>$/m);
    if (waits) await terminal.type('\n');
    await terminal.answer(/^Turn 1, movement[^]*>$/m, 'plans');
  } else {
    await terminal.answer(/^Turn 1, movement[^]*<bob> nearly done\nBLUE has set up[^]*>$/m, 'plans');
  }

  await bob.sync();
  if (!bob.view(match).waiting.blue) await terminal.answer(/no plan mark\.\nred>$/, 'end');
  await terminal.answer(/waiting>$/, 'standing');
  await terminal.shows(/no standing order/);
  for (let line = 1; line <= 12; line++) await bob.call('say', { match, to: 'all', text: `line ${line}.` });
  await bob.call('order', { match, order: 'end' });
  await terminal.answer(/<bob> line 1\.[^]*line 12\.[^]*Press Enter for the map\.\nTurn \d: move.*\nred>$/, '');
  await terminal.shows(/^Turn \d, movement[^]*red>$/m);
  assert.ok((await terminal.screen()).match(MAP_ROW).length >= 15);
});

test('news goes above a half-typed line, even one that wraps', async (t) => {
  const { ann, bob, match } = await annAgainstBob(t, { env: { NO_COLOR: '1', LANG: 'C' } });
  const terminal = await Terminal.open(t, ann, ['play', match, '--plain']);
  const words = 'x'.repeat(90);
  await terminal.shows(/red>$/);
  assert.doesNotMatch(await terminal.screen('-e'), /[34]8;[25];|[\u0080-\uffff]/);
  await terminal.type(`say ${words}`);
  await terminal.shows(/\nx+$/);
  await bob.call('say', { match, to: 'all', text: 'your move' });
  await terminal.shows(/<bob> your move\nred> say x+\nx+$/);
  assert.equal((await terminal.screen()).match(/red> say/g).length, 1);
  await terminal.type(' café\n');
  await bob.until(() => bob.notices('chat').some(({ text }) => text === `${words} café`));
  await terminal.press('C-c');
  await terminal.exitsCleanly();
});

test('play outlives a killed server: it sends what was typed meanwhile, and catches up', async (t) => {
  const { server, ann, bob, match } = await annAgainstBob(t);
  const terminal = await Terminal.open(t, ann, ['play', match, '--plain']);
  await terminal.shows(/red>$/);
  await server.kill();
  await terminal.answer(/offline>$/, 'auto');
  await terminal.shows(/will be sent when the server is back/);
  await server.start();
  await terminal.shows(/Connected again[^]*waiting>$/);

  await server.killAndRestart();
  const bobAgain = await server.login(bob);
  await bobAgain.call('say', { match, to: 'all', text: 'still here' });
  await terminal.shows(/<bob> still here/);
  await terminal.answer(/waiting>$/, 'plans');
  await terminal.shows(/no plan mark/);
  await bobAgain.call('order', { match, order: 'auto' });
  await terminal.shows(/Turn 1, movement[^]*(red|waiting)>$/);
  await terminal.type('quit\n');
  await terminal.exitsCleanly();
  assert.equal((await terminal.screen('-S-')).match(/<bob> still here/g).length, 1);
});

test('the prompt comes back online after a line that waited for the server and was refused', async (t) => {
  const { server, ann, match } = await annAgainstBob(t);
  const terminal = await Terminal.open(t, ann, ['play', match, '--plain']);
  await terminal.shows(/red>$/);
  await server.kill();
  await terminal.answer(/offline>$/, 'fight');
  await terminal.shows(/will be sent when the server is back/);
  await server.start();
  await terminal.shows(/Refused[^]*\nred>$/);
  await terminal.type('quit\n');
  await terminal.exitsCleanly();
});

test('a password is asked for without echo', async (t) => {
  const server = await startServer(t);
  const terminal = await Terminal.open(t, new User(t, server), ['login', 'ann']);
  await terminal.answer(/Password.*:$/, 'open sesame');
  await terminal.exitsCleanly();
  assert.doesNotMatch(await terminal.screen(), /sesame/);
  const connection = await server.connect();
  assert.equal((await connection.call('login', { name: 'ann', password: 'open sesame' })).name, 'ann');
});
