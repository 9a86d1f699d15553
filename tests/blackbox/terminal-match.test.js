// What the full screen does as a match goes on around the player.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Desk } from './support/desk.js';
import { startServer } from './support/server.js';
import { Terminal } from './support/terminal.js';

const NIMY = { game: 'red-poppies', scenario: 'nimy', side: 'allied' };

/** `ann` at the screen as the Allies, and `bob` on a connection, who is to give a command. */
async function atNimy(t, terms = {}) {
  const server = await startServer(t);
  const bob = await server.register('bob');
  const prepare = async (desk) => {
    await bob.call('join', { invite: desk.invite });
    await desk.call('order', { order: 'end' });
    await bob.call('order', { match: desk.match, order: 'end' });
    await desk.connection.sync();
    if (desk.view.waiting.allied) await desk.call('order', { order: 'end' });
  };
  const desk = await Desk.open(t, server, { ...NIMY, ...terms }, { prepare });
  await bob.call('watch', { match: desk.match });
  return { desk, bob, bobOrders: (order) => bob.call('order', { match: desk.match, order }) };
}

test('an interrupt takes the cursor to the spot, and a shot shows its chances before it is sent', async (t) => {
  const { desk, bobOrders } = await atNimy(t);
  const { terminal } = desk;
  await terminal.type('map B11\r');
  await terminal.shows(/^(?![^]*gi3)[^]*─ B11 ─/);
  await bobOrders('move gi3 E04');
  const { prompt } = await desk.sees(({ waiting }) => waiting.allied);
  await terminal.shows(new RegExp(`E04[^]*^${prompt.slice(0, 12)}`, 'm'));
  const [, order] = await desk.lineShows('(\\w+ b[im]1)');
  await terminal.shows(/\(gi3\)/);
  await terminal.press('Enter');
  const [{ chances }] = (await desk.call('preview', { order })).battles;
  await terminal.shows(new RegExp(`${Math.round(100 * chances[0].probability)}% [^]*Enter sends`));
  const rolled = () => desk.connection.notices('diff').some(({ events }) => events.some((e) => /under fire/.test(e.text)));
  await desk.connection.sync();
  assert.ok(!rolled());
  await terminal.press('Enter');
  await desk.connection.until(rolled);
  await terminal.press('F2');
  await terminal.shows(/gi3 checks under fire: roll \d+/);
});

test('clocks run, a proposal is answered from the menu, and a rematch follows the result', async (t) => {
  const { desk, bob, bobOrders } = await atNimy(t, { clock: '20m+10s' });
  const { terminal } = desk;
  await terminal.shows(/^.* Allied \d+:\d\d +>Central \d+:\d\d\n/);
  await bobOrders('pause');
  await terminal.clickOn(/pause accept +pause|pause accept +standing/);
  await desk.lineShows('pause accept');
  await terminal.press('Enter');
  await terminal.shows(/^(?!.*>Central)[^]*The match is paused/);
  await bobOrders('resign');
  await terminal.shows(/Allied wins/);
  const { match: next } = await bob.call('rematch', { match: desk.match });
  await terminal.shows(/bob asks for a rematch/);
  await desk.lineShows('rematch');
  await terminal.press('Enter', 'Enter');
  await terminal.shows(/Briefing/);
  assert.equal((await bob.call('terms', { match: next })).seats.ann.side, 'central');
});

test('a player who returns is told what he missed, once', async (t) => {
  const { desk, bob, bobOrders } = await atNimy(t);
  await desk.terminal.press('C-d');
  await desk.terminal.exitsCleanly();
  await bob.call('say', { match: desk.match, to: 'all', text: 'over to you' });
  await bobOrders('deploy gi3');
  const terminal = await Terminal.open(t, desk.user, ['play', desk.match]);
  await terminal.shows(/Since you last looked[^]*gi3[^]*<bob> over to you[^]*Esc closes/);
  await terminal.press('Enter', 'C-d');
  await terminal.exitsCleanly();
  assert.deepEqual((await desk.call('catchup')).messages, []);
});

test('a hint is put on the line, a refusal keeps the line, and its rule is explained', async (t) => {
  const desk = await Desk.open(t, await startServer(t), { ...NIMY, opponent: 'staff' });
  const { terminal } = desk;
  await terminal.type('BI1 A01\r');
  const [, number] = await terminal.shows(/^Refused \((.+?)\)[^]*> move bi1 A01$/m);
  await terminal.press('C-u');
  await terminal.type('rule\r');
  const { text } = await desk.connection.call('rule', { game: NIMY.game, number });
  await terminal.shows(new RegExp(`${number}: ${text.match(/^[\w ]+/)[0].slice(0, 30)}`));
  await terminal.type('!');
  const [, order] = await terminal.shows(/Hint: '(.+?)'/);
  await desk.lineShows(order);
});

test('reports are chosen from the menu, and the team and its plans have panes on a large screen', async (t) => {
  const server = await startServer(t);
  const prepare = async (desk) => {
    const [{ invite }] = (await desk.call('invitations')).invites;
    const bob = await server.register('bob');
    await bob.call('join', { invite });
    await bob.call('mark', { match: desk.match, place: '48', text: 'tanks here' });
  };
  const terms = { game: 'royal-tank-corps', scenario: 'first-days', side: 'british', opponent: 'staff' };
  const { terminal } = await Desk.open(t, server, terms, { prepare, columns: 160, rows: 50 });
  await terminal.shows(/─ Team ─[^]*bob \(.+?\): to play, away[^]*Plans: 48: tanks here/);
  await terminal.shows(/48g! /);
  await terminal.press('F4', 'Enter');
  await terminal.clickOn(/supply *\n.*> report/);
  await terminal.press('Enter');
  await terminal.shows(/╭ report supply /);
});
